//! Writing files so that nothing of the user's is lost or left half written.

use crate::scan::NormalizingReader;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Writes a file whole or not at all. A device such as `/dev/stdout` is simply written to.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        return fs::write(path, contents);
    }
    check_writable(path)?;
    // Renaming would replace a link instead of its file.
    let path = path.canonicalize().unwrap_or(path.into());
    let (draft, mut file) =
        create_unique(&path, |draft| File::options().write(true).create_new(true).open(draft))?;
    let write = || {
        file.write_all(contents)?;
        if let Some(earlier) = earlier {
            file.set_permissions(earlier.permissions())?;
        }
        drop(file);
        fs::rename(&draft, &path)
    };
    let result = write();
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}

/// Refuses a read-only file, which renaming another over it would not.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|about| about.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// Makes a hidden file or folder beside `path`, under a name that nothing has yet. `create` must
/// fail if its path exists.
pub fn create_unique<T>(
    path: &Path,
    create: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<(PathBuf, T)> {
    let mut number = 0;
    loop {
        let draft = path.with_file_name(format!(".draft-{number}"));
        match create(&draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((draft, created?)),
        }
    }
}

/// Writes `text` and a last line with its checksum, between the marks of a `comment`. Only a file
/// whose own checksum still holds is replaced, as any other has something of the user's in it.
pub fn write_generated(path: &Path, text: &str, comment: [&str; 2]) -> io::Result<()> {
    if path.is_file() {
        let earlier = io::read_to_string(NormalizingReader::new(File::open(path)?));
        let is_untouched = |earlier: String| {
            let body = earlier.trim_end().rsplit_once('\n').map_or("", |(body, _)| body);
            earlier.is_empty()
                || earlier == text
                || earlier.trim_end() == sealed(body, comment).trim_end()
        };
        if !earlier.is_ok_and(is_untouched) {
            let reason = "that would overwrite a file which is yours, or which you have edited; \
                choose another file, or delete it";
            return Err(io::Error::new(ErrorKind::AlreadyExists, reason));
        }
    }
    replace(path, sealed(text.trim_end(), comment).as_bytes())
}

fn sealed(body: &str, [open, close]: [&str; 2]) -> String {
    // This is FNV-1a. The standard library's hash may change from one Rust to the next.
    let mut checksum: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in body.bytes() {
        checksum = (checksum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{body}\n{open}Generated; checksum {checksum:016x}.{close}\n")
}
