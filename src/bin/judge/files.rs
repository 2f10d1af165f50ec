//! Reading files as people save them.

use crate::error::{failed, Action, Result};
use practice::scan::Decoder;
use std::io::Read;
use std::path::Path;
use std::{fs, io};

/// A path as the user knows it: from the workspace's root, with forward slashes.
pub fn relative(root: &Path, path: &Path) -> String {
    let path = path.strip_prefix(root).unwrap_or(path);
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A file's text with LF line ends and no byte-order mark, converted if it was UTF-16.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    fs::File::open(path).and_then(decode).map_err(failed(Action::Read, path))
}

pub fn decode(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    Decoder::new(reader).read_to_end(&mut text)?;
    if !text.contains(&b'\r') {
        return Ok(text);
    }
    // A lone CR ends a line only in a file that has no other line ends.
    let lone_return = if text.contains(&b'\n') { b'\r' } else { b'\n' };
    let mut pieces = text.split(|&byte| byte == b'\r');
    let mut plain = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        if !piece.starts_with(b"\n") {
            plain.push(lone_return);
        }
        plain.extend_from_slice(piece);
    }
    Ok(plain)
}

pub fn with_final_break(mut text: Vec<u8>) -> Vec<u8> {
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text
}

/// The names in a folder, hidden ones aside, with numbers in order of value. A missing folder is empty.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let entries = entries.map_err(failed(Action::Read, folder))?;
    let mut names: Vec<String> =
        entries.iter().map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// Links can lead in circles.
const MAX_FOLDER_DEPTH: usize = 8;

/// The files in a folder and below it, each as its path from there.
pub fn files_below(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    let mut unlisted = std::collections::VecDeque::from([String::new()]);
    while let Some(prefix) = unlisted.pop_front() {
        for name in names_in(&folder.join(&prefix))? {
            let path = format!("{prefix}{name}");
            if folder.join(&path).is_dir() && path.matches('/').count() < MAX_FOLDER_DEPTH {
                unlisted.push_back(path + "/");
            } else {
                files.push(path);
            }
        }
    }
    Ok(files)
}

/// Text and numbers in turn, each number as its length and digits.
fn natural_key(name: &str) -> Vec<(String, usize, String)> {
    let mut rest = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut key = Vec::new();
    while !rest.is_empty() {
        let text_end = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
        let (text, tail) = rest.split_at(text_end);
        rest = tail.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = tail[..tail.len() - rest.len()].trim_start_matches('0');
        key.push((text.to_lowercase(), number.len(), number.into()));
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_become_line_feeds() {
        let plain = |text: &[u8]| decode(text).unwrap();
        assert_eq!(plain(b"\xef\xbb\xbfa\r\n\r\nb"), b"a\n\nb");
        assert_eq!(plain(b"a\rb\r"), b"a\nb\n");
        assert_eq!(plain(b"a\rb\n"), b"a\rb\n");
    }

    #[test]
    fn numbers_sort_by_value() {
        assert!(natural_key("case-2.in") < natural_key("Case-010.in"));
    }
}
