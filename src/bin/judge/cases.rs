//! A problem's cases: `inputs/NAME/CASE.in`, each with its `CASE.out`.

use crate::files::{self, failed};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Cases {
    root: PathBuf,
    pub folder: PathBuf,
    /// In natural order, without `.in`.
    pub names: Vec<String>,
    /// Files that belong to no case, and may be misnamed.
    pub strays: Vec<String>,
}

impl Cases {
    pub fn find(root: &Path, problem: &str) -> Result<Cases, String> {
        let folder = root.join("inputs").join(problem);
        let mut strays = files::names_in(&folder)?;
        let names: Vec<String> =
            strays.iter().filter_map(|file| file.strip_suffix(".in")).map(Into::into).collect();
        strays.retain(|file| {
            !file.ends_with(".in")
                && !file
                    .strip_suffix(".out")
                    .is_some_and(|name| names.iter().any(|case| case == name))
        });
        Ok(Cases { root: root.into(), folder, names, strays })
    }

    fn path(&self, name: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{name}.{extension}"))
    }

    /// The input as a judge would give it, ending in a line break.
    pub fn input(&self, name: &str) -> Result<Vec<u8>, String> {
        files::read_text(&self.root, &self.path(name, "in")).map(with_final_break)
    }

    pub fn expected(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(name, "out");
        path.exists().then(|| files::read_text(&self.root, &path)).transpose()
    }

    /// Saves a case under a new name, unless it is there already. Returns a sentence that says which.
    pub fn save(&self, input: &[u8], expected: Option<&[u8]>) -> Result<String, String> {
        let shown = |name: &str| files::relative(&self.root, &self.path(name, "in"));
        let is_same = |name: &&String| {
            self.input(name).is_ok_and(|saved| saved == input)
                && self.expected(name).is_ok_and(|saved| saved.as_deref() == expected)
        };
        if let Some(name) = self.names.iter().find(is_same) {
            return Ok(format!("It is already saved as {}.", shown(name)));
        }
        let is_free = |name: &String| {
            ["in", "out"]
                .iter()
                .all(|extension| self.path(name, extension).symlink_metadata().is_err())
        };
        let name = (1..)
            .map(|number| format!("stress-{number}"))
            .find(is_free)
            .expect("some number is free");
        fs::create_dir_all(&self.folder).map_err(failed("create", &self.folder))?;
        for (extension, contents) in [("out", expected), ("in", Some(input))] {
            let (path, Some(contents)) = (self.path(&name, extension), contents) else { continue };
            let file = fs::File::options().write(true).create_new(true).open(&path);
            file.and_then(|mut file| file.write_all(contents)).map_err(failed("write", &path))?;
        }
        Ok(format!("Saved as {}.", shown(&name)))
    }
}

pub fn with_final_break(mut text: Vec<u8>) -> Vec<u8> {
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text
}
