//! A pasted page, a browser's message, a folder or a Rust file, each to the same plain description.

pub mod companion;
mod driver;
mod ending;
pub mod examples;
pub mod fit;
mod freedoms;
pub mod http;
mod naming;
pub mod page;
pub mod stdin_page;
pub mod stub;
pub mod testcase_ac;

use crate::error::{failed, Action, ImportError, Result};
use crate::files;
use crate::rust::source::Source;
use crate::workspace::{defines, Description, Limits, OpenEnds, STARTER};
use std::io::Read;
use std::path::Path;

/// No text that is pasted or received may be longer.
pub const MAX_MEGABYTES: usize = 32;

/// The text of a file, or of standard input for `-`.
pub fn read(file: &str) -> Result<String> {
    let path = Path::new(file);
    let most = MAX_MEGABYTES << 20;
    let reader: Box<dyn Read> = match file {
        "-" => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(path).map_err(failed(Action::Read, path))?),
    };
    let mut reader = reader.take(most as u64 + 1);
    let text = files::decode(&mut reader).map_err(failed(Action::Read, path))?;
    if text.starts_with(b"PK\x03\x04") {
        return Err(ImportError::Archive(file.into()).into());
    }
    if reader.limit() == 0 {
        return Err(ImportError::TooLarge { megabytes: MAX_MEGABYTES }.into());
    }
    files::into_string(text, file)
}

/// Whether `text` is a solution to a stdin problem, in either form.
pub fn is_stdin_solution(text: &str) -> bool {
    Source::of("", text).is_ok_and(|source| defines(&source, "main") || defines(&source, "solve"))
}

/// A stdin problem with nothing but a judge and a solution to start from.
pub fn blank(judge: &str, solution: Option<&str>) -> Description {
    Description {
        judge: judge.into(),
        title: None,
        link: None,
        limits: Limits::DEFAULT,
        settings: Vec::new(),
        solution: solution.unwrap_or(STARTER).into(),
        driver: None,
        stub: None,
        samples: Vec::new(),
        open_ends: OpenEnds::new(),
        statement: None,
        constraints: None,
        named_cases: Vec::new(),
        programs: Vec::new(),
        credit: None,
    }
}

/// Whether it stays a link, and nothing more, in a README.
pub fn is_plain_link(link: &str) -> bool {
    let is_web = link.starts_with("https://") || link.starts_with("http://");
    is_web && !link.contains(|c: char| c.is_whitespace() || c.is_control() || c == '<' || c == '>')
}
