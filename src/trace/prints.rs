//! What a traced solution prints. Its streams are files, so a trace reads them back between steps.

use super::log::NoteKind;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

/// The environment variables that name the files of stdout and stderr.
pub const STREAMS: [&str; 2] = ["JUDGE_TRACE_STDOUT", "JUDGE_TRACE_STDERR"];

/// Of what one stream has got between two steps, only so much is read.
const MAX_BYTES: u64 = 10_000;

struct Stream {
    kind: NoteKind,
    file: File,
    /// The start of a line that has not ended yet.
    pending: Vec<u8>,
}

pub struct Prints(Vec<Stream>);

impl Prints {
    pub fn open() -> Prints {
        let open = |(variable, kind)| {
            let file = File::open(std::env::var_os(variable)?).ok()?;
            Some(Stream { kind, file, pending: Vec::new() })
        };
        let kinds = [NoteKind::Stdout, NoteKind::Stderr];
        Prints(STREAMS.into_iter().zip(kinds).filter_map(open).collect())
    }

    /// Gives `see` each line that has ended since the last call.
    pub fn take(&mut self, mut see: impl FnMut(NoteKind, &str)) {
        for Stream { kind, file, pending } in &mut self.0 {
            let read = Read::by_ref(file).take(MAX_BYTES).read_to_end(pending).unwrap_or(0);
            if read == 0 {
                continue;
            }
            if pending.len() as u64 >= MAX_BYTES {
                let _ = file.seek(SeekFrom::End(0));
                pending.extend("…\n".bytes());
            }
            let end = pending.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
            for line in String::from_utf8_lossy(&pending[..end]).lines() {
                see(*kind, line);
            }
            pending.drain(..end);
        }
    }
}
