//! What a traced solution prints. Its streams are files, so a trace reads them back between steps.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

/// The environment variables that name the files of stdout and stderr.
pub const STREAMS: [&str; 2] = ["JUDGE_TRACE_STDOUT", "JUDGE_TRACE_STDERR"];

/// Of what one stream has got between two steps, only so much is shown.
const MAX_LINES: usize = 4;
const MAX_BYTES: u64 = 1000;

pub struct Prints(Vec<File>);

impl Prints {
    pub fn open() -> Prints {
        let paths = STREAMS.into_iter().filter_map(std::env::var_os);
        Prints(paths.filter_map(|path| File::open(path).ok()).collect())
    }

    /// The lines since the last call. A last one of `…` stands for any more.
    pub fn take(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        for file in &mut self.0 {
            let mut bytes = Vec::new();
            let _ = Read::by_ref(file).take(MAX_BYTES).read_to_end(&mut bytes);
            let _ = file.seek(SeekFrom::End(0));
            let text = String::from_utf8_lossy(&bytes);
            lines.extend(text.lines().take(MAX_LINES).map(String::from));
            if text.lines().count() > MAX_LINES {
                lines.push("…".into());
            }
        }
        lines
    }
}
