//! A copy of this tool that runs a program once for each of many inputs.
//!
//! One supervisor then watches over them all, so an input costs little more than its own process.
//! It takes inputs and replies as a LeetCode driver does, and stops at the first run that fails.

use crate::os;
use practice::local::message::{Reply, DISCARDED, REPLY_FILE, SEPARATOR};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

/// How the program gets each input.
#[derive(Clone, Copy, PartialEq)]
pub enum Via {
    Stdin,
    Argument,
}

impl Via {
    /// The first argument that makes this tool such a copy.
    pub fn flag(self) -> &'static str {
        match self {
            Via::Stdin => "--each",
            Via::Argument => "--each-argument",
        }
    }
}

pub fn command(via: Via, program: &[OsString]) -> Vec<OsString> {
    [&[os::own_file().into(), via.flag().into()], program].concat()
}

pub fn serve(via: Via, program: &[OsString]) -> io::Result<()> {
    let (program, arguments) = program.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let reply_file = PathBuf::from(std::env::var_os(REPLY_FILE).ok_or(io::ErrorKind::NotFound)?);
    let input_file = reply_file.with_extension("input");
    let mut replies = File::create(reply_file)?;
    let mut inputs = Vec::new();
    io::stdin().read_to_end(&mut inputs)?;
    for input in inputs.split(|&byte| byte == SEPARATOR) {
        let mut command = Command::new(program);
        command.args(arguments);
        match via {
            Via::Stdin => {
                fs::write(&input_file, input)?;
                command.stdin(File::open(&input_file)?)
            }
            Via::Argument => command.arg(&*String::from_utf8_lossy(input)),
        };
        let start = Instant::now();
        let run = command.output()?;
        let reply = match String::from_utf8(run.stdout) {
            _ if String::from_utf8_lossy(&run.stderr).contains(DISCARDED) => Reply::Discarded,
            Ok(answer) if run.status.success() => Reply::Results(answer, start.elapsed()),
            _ => break,
        };
        replies.write_all(&[reply.to_text().as_bytes(), &[SEPARATOR]].concat())?;
    }
    Ok(())
}
