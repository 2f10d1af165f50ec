//! Reading files as people save them, and folders for work in progress.

use practice::scan::Decoder;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io};

/// A path as the user knows it: from the workspace's root, with forward slashes.
pub fn relative(root: &Path, path: &Path) -> String {
    path.strip_prefix(root)
        .unwrap_or(path)
        .display()
        .to_string()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// Turns an error into a message that names the file.
pub fn failed<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

/// A file's text with LF line ends and no byte-order mark, converted if it was UTF-16.
pub fn read_text(root: &Path, path: &Path) -> Result<Vec<u8>, String> {
    let mut text = Vec::new();
    let read = fs::File::open(path).and_then(|file| Decoder::new(file).read_to_end(&mut text));
    read.map_err(failed("read", Path::new(&relative(root, path))))?;
    if !text.contains(&b'\n') {
        text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    let ends_line = |index: usize| text[index] == b'\r' && text.get(index + 1) == Some(&b'\n');
    Ok((0..text.len()).filter(|&index| !ends_line(index)).map(|index| text[index]).collect())
}

/// The names in a folder, hidden ones aside, with numbers in order of value. A missing folder is empty.
pub fn names_in(folder: &Path) -> Result<Vec<String>, String> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries
            .and_then(Iterator::collect::<io::Result<Vec<_>>>)
            .map_err(failed("list", folder))?,
    };
    let mut names: Vec<String> =
        entries.iter().map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// Text and numbers in turn, each number as its length and digits.
fn natural_key(name: &str) -> Vec<(String, usize, String)> {
    let mut rest = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut key = Vec::new();
    while !rest.is_empty() {
        let (text, tail) =
            rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        rest = tail.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = tail[..tail.len() - rest.len()].trim_start_matches('0');
        key.push((text.to_lowercase(), number.len(), number.into()));
    }
    key
}

/// Where compiled programs and temporary files go.
pub fn cache_folder(root: &Path) -> PathBuf {
    let chosen = std::env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
    root.join(chosen.unwrap_or("target".into())).join("judge")
}

/// A new folder that is removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(root: &Path) -> Result<Scratch, String> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let path = cache_folder(root).join(format!(
            ".work-{}-{}",
            std::process::id(),
            MADE.fetch_add(1, Relaxed)
        ));
        fs::create_dir_all(&path).map_err(failed("create", &path))?;
        Ok(Scratch(path))
    }

    pub fn write(&self, name: &str, contents: &[u8]) -> Result<PathBuf, String> {
        let path = self.0.join(name);
        fs::write(&path, contents).map_err(failed("write", &path))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
