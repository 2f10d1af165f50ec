//! A copy of the workspace without its problems, for a test to change.

use crate::process::{self, run, Finished, ROOT};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Workspace(pub PathBuf);

impl Workspace {
    /// Keeps `target` from the last run, so that unchanged solutions are not compiled again.
    pub fn new(name: &str) -> Workspace {
        let workspace = Workspace(process::scratch(&format!("work space-{name}")));
        for folder in ["src", "problems", "inputs"] {
            let _ = fs::remove_dir_all(workspace.0.join(folder));
        }
        fs::create_dir(workspace.0.join("problems")).unwrap();
        let package = "[package]\nname = \"copy\"\nversion = \"0.0.0\"\nedition = \"2021\"\nrust-version = \"1.75\"\n";
        workspace
            .write("Cargo.toml", format!("{package}[lib]\nname = \"practice\"\n[workspace]\n"));
        workspace.copy("src", "src");
        fs::remove_dir_all(workspace.0.join("src/bin")).unwrap();
        workspace
    }

    /// With a new problem, `sum`, which adds up n numbers and has these settings beyond its limits.
    pub fn with_sum(name: &str, settings: &str) -> Workspace {
        let workspace = Workspace::new(name);
        workspace.judge(&["new", "sum"]).success();
        workspace.edit("problems/sum/main.rs", "256)", &format!("256){settings}"));
        workspace
    }

    /// Copies a folder of the real workspace.
    pub fn copy(&self, from: &str, to: &str) {
        for (path, contents) in files(&Path::new(ROOT).join(from)) {
            self.write(Path::new(to).join(path), contents);
        }
    }

    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{old:?} is not in {path}");
        self.write(path, text.replacen(old, new, 1));
    }

    /// `case` is `PROBLEM/NAME`.
    pub fn case(&self, case: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
        self.write(format!("inputs/{case}.in"), input);
        self.write(format!("inputs/{case}.out"), expected);
    }

    /// Runs in a subfolder, as the tool must work from any.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.join("problems")).env_remove("CARGO_TARGET_DIR");
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Finished {
        run(self.command(env!("CARGO_BIN_EXE_judge")).args(arguments), "")
    }
}

/// Every file below `folder`.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match entry.path().is_dir() {
            true => found.extend(
                files(&entry.path())
                    .into_iter()
                    .map(|(path, contents)| (name.join(path), contents)),
            ),
            false => found.extend([(name, fs::read(entry.path()).unwrap())]),
        }
    }
    found
}
