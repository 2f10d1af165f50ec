//! Reading files as people save them, and writing them whole.

use crate::error::{failed, Action, ImportError, Result};
use crate::os;
use practice::scan::NormalizingReader;
use std::collections::hash_map::DefaultHasher;
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A path as the user knows it: from the workspace's root, with forward slashes.
pub fn relative(root: &Path, path: &Path) -> String {
    let path = path.strip_prefix(root).unwrap_or(path);
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The file of this name in the first of `folders` that has one.
pub fn find(name: impl AsRef<Path>, folders: &[PathBuf]) -> Option<PathBuf> {
    folders.iter().map(|folder| folder.join(&name)).find(|path| path.is_file())
}

pub fn current_folder() -> Result<PathBuf> {
    std::env::current_dir().map_err(failed(Action::Read, Path::new(".")))
}

/// A file's text with LF line ends and no byte-order mark, converted if it was UTF-16.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    File::open(path).and_then(decode).map_err(failed(Action::Read, path))
}

pub fn decode(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    NormalizingReader::new(reader).read_to_end(&mut text)?;
    Ok(text)
}

/// Refuses what is not UTF-8. UTF-16 with no mark may pass for that, but has NUL bytes.
pub fn into_string(text: Vec<u8>, name: &str) -> Result<String> {
    match String::from_utf8(text) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err(ImportError::NotUtf8(name.into()).into()),
    }
}

/// Writes a file whole or not at all.
pub fn write(path: &Path, contents: &[u8]) -> Result {
    practice::cli::replace(path, contents).map_err(failed(Action::Write, path))
}

/// Writes a picture, over nothing but an earlier one that is untouched.
pub fn write_svg(path: &Path, svg: &str) -> Result {
    practice::trace::svg::save(path, svg).map_err(failed(Action::Write, path))
}

/// Gives a source file a new text, and keeps the way in which it was saved.
pub fn rewrite(path: &Path, text: &str) -> Result {
    write(path, &as_saved(path, text)?)
}

/// `text`, with the line ends and the UTF-8 byte-order mark that the file at `path` has.
pub fn as_saved(path: &Path, text: &str) -> Result<Vec<u8>> {
    let saved = fs::read(path).map_err(failed(Action::Read, path))?;
    let mark = if saved.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    let line_end = if saved.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    Ok((mark.to_string() + &text.replace('\n', line_end)).into())
}

/// Refuses early what [`write`] would refuse.
pub fn check_writable(path: &Path) -> Result {
    practice::cli::check_writable(path).map_err(failed(Action::Write, path))
}

/// Makes a folder if need be, and waits for sole use of it. That lasts until the file is closed.
pub fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder).map_err(failed(Action::Create, folder))?;
    os::lock(&folder.join(LOCK), true).map_err(failed(Action::Write, folder))
}

/// The same, unless another has it.
pub fn try_lock(folder: &Path) -> Option<File> {
    os::lock(&folder.join(LOCK), false).ok()
}

const LOCK: &str = ".lock";

/// A hash for the cache. Another Rust may give another, which only costs a new build.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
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
        assert_eq!(plain(b"a\rb\n"), b"a\nb\n");
    }

    #[test]
    fn numbers_sort_by_value() {
        assert!(natural_key("case-2.in") < natural_key("Case-010.in"));
    }
}
