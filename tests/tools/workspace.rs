//! A workspace with the library and no problems, for a test to change.

use crate::process::{self, run, Finished, ROOT};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

/// The first line of a stdin solution, and of its function.
pub const SOLVE: &str = "use practice::harness::{Output, Result, Scanner};
    pub fn solve(input: &mut Scanner, output: &mut Output) -> Result";

pub struct Workspace(pub PathBuf);

impl Workspace {
    /// Keeps `target` from the last run, so that unchanged solutions are not compiled again.
    pub fn new(name: &str) -> Workspace {
        const BUILT_LIBRARY: &str = "target/judge/.library";
        // Most tests leave the library as it is, so it is compiled once for them all.
        static FIRST: OnceLock<Workspace> = OnceLock::new();
        let first = FIRST.get_or_init(|| {
            let first = Workspace::empty("first");
            first.judge("new stdin").success();
            first.judge_with("new leetcode --leetcode", &["fn f() -> i32"], "").success();
            first.judge("bundle stdin").says(0, &[]);
            first.judge("bundle leetcode").says(0, &[]);
            first.case("stdin/1", "1 5", "5");
            first.judge("trace stdin").says(2, &["no search to show"]);
            first
        });
        let workspace = Workspace::empty(name);
        let copies = workspace.0.join(BUILT_LIBRARY);
        fs::create_dir_all(&copies).unwrap();
        for file in fs::read_dir(first.0.join(BUILT_LIBRARY)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copies.join(file.file_name())).unwrap();
        }
        workspace
    }

    fn empty(name: &str) -> Workspace {
        let workspace = Workspace(process::scratch(&format!("work space-{name}")));
        for entry in fs::read_dir(&workspace.0).unwrap().map(|entry| entry.unwrap().path()) {
            if !entry.ends_with("target") {
                fs::remove_dir_all(&entry).or_else(|_| fs::remove_file(&entry)).unwrap();
            }
        }
        fs::create_dir(workspace.0.join("problems")).unwrap();
        workspace.write("Cargo.toml", manifest());
        workspace.copy("src", "src");
        fs::remove_dir_all(workspace.0.join("src/bin")).unwrap();
        workspace
    }

    /// With a new problem, `sum`, which adds up n numbers and has these settings beyond its limits.
    pub fn with_sum(name: &str, settings: &str) -> Workspace {
        let workspace = Workspace::new(name);
        workspace.judge("new sum").success();
        workspace.set("sum", settings);
        // The starter adds up too, but counts as not started.
        workspace.edit("problems/sum/solution.rs", "iter()", "into_iter()");
        workspace
    }

    /// Makes a LeetCode problem from a page and the signature of its stub.
    pub fn page(&self, name: &str, page: &str, signature: &str) -> String {
        let paste = format!("{page}\nimpl Solution {{\n    pub fn {signature} {{\n\n    }}\n}}\n");
        self.judge_with(&format!("new {name} --from -"), &[], &paste).success()
    }

    /// Solves a LeetCode problem with one method.
    pub fn method(&self, problem: &str, signature: &str, body: &str) {
        self.solve(problem, format!("impl Solution {{ pub fn {signature} {{ {body} }} }}"));
    }

    /// Asserts what `list` says of a problem.
    #[track_caller]
    pub fn assert_state(&self, problem: &str, state: &str) {
        let table = self.judge("list").success();
        let row = table.lines().find(|row| row.split(' ').next() == Some(problem));
        assert!(row.is_some_and(|row| row.contains(state)), "{table}");
    }

    /// Adds the tools' sources, so that `cargo judge` works here as in a clone.
    pub fn add_tools(&self) {
        self.copy("src/bin", "src/bin");
        self.copy(".cargo", ".cargo");
        self.edit("Cargo.toml", "[workspace]\n", "[workspace]\nmembers = [\".cargo/judge\"]\n");
        // The real dependency may be out of reach.
        self.edit(".cargo/judge/Cargo.toml", "pretty_assertions =", "# ");
    }

    /// Adds a crate of our own, from a path, as no registry may be in reach.
    pub fn add_crate(&self, name: &str, version: &str, code: &str) {
        let manifest = format!("[package]\nname = \"{name}\"\nversion = \"{version}\"\n");
        self.write(format!("crates/{name}/Cargo.toml"), manifest);
        self.write(format!("crates/{name}/src/lib.rs"), code);
        self.cargo(&format!("add --offline --path ../crates/{name}"), "").says(0, &[]);
    }

    pub fn set(&self, problem: &str, settings: &str) {
        self.edit(&format!("problems/{problem}/main.rs"), "256)", &format!("256){settings}"));
    }

    pub fn solve(&self, problem: &str, solution: impl AsRef<[u8]>) {
        self.write(format!("problems/{problem}/solution.rs"), solution);
    }

    /// Compiles a program that stands in for a user's own tool, and gives its path.
    pub fn program(&self, name: &str, source: &str) -> String {
        let file = self.0.join(format!("{name}.rs"));
        let built = self.0.join(format!("{name}.exe"));
        fs::write(&file, source).unwrap();
        run(self.command("rustc").arg("--edition=2021").arg(file).arg("-o").arg(&built), "")
            .says(0, &[]);
        built.to_str().unwrap().into()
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

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path).replace("\r\n", "\n");
        assert!(text.contains(old), "{old:?} is not in {path}");
        self.write(path, text.replacen(old, new, 1));
    }

    pub fn append(&self, path: &str, more: &str) {
        self.write(path, self.read(path) + more);
    }

    /// `case` is `PROBLEM/NAME`.
    pub fn case(&self, case: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
        self.write(format!("inputs/{case}.in"), input);
        self.write(format!("inputs/{case}.out"), expected);
    }

    /// Runs in a subfolder, as the tool must work from any.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.join("problems"));
        // An installed `judge` runs without the variables that Cargo gives a test.
        for (name, _) in std::env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO") && name != "CARGO_HOME" {
                command.env_remove(name);
            }
        }
        command
    }

    pub fn judge(&self, line: &str) -> Finished {
        self.judge_with(line, &[], "")
    }

    /// The words of `line`, and then `more`, each of which stays one word.
    pub fn judge_with(&self, line: &str, more: &[&str], input: &str) -> Finished {
        run(self.command(JUDGE).args(line.split_whitespace()).args(more), input)
    }

    pub fn cargo(&self, line: &str, input: impl AsRef<[u8]>) -> Finished {
        run(
            self.command(env!("CARGO"))
                .env("CARGO_TERM_QUIET", "true")
                .args(line.split_whitespace()),
            input,
        )
    }

    /// All that the user could lose.
    pub fn users_files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files(&self.0)
    }
}

/// The real manifest's settings, without its targets and dependencies.
fn manifest() -> String {
    let tables = include_str!("../../Cargo.toml").replace("\r\n", "\n").replace("\n[", "\n\0[");
    let is_kept = |table: &&str| {
        !table.starts_with("[[")
            && !table.starts_with("[workspace]")
            && !table.contains("dependencies]")
    };
    tables.split('\0').filter(is_kept).collect::<String>() + "[workspace]\n"
}

/// Every file below `folder`, but for what is built.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if !entry.path().is_dir() {
            found.insert(name, fs::read(entry.path()).unwrap());
        } else if name != Path::new("target") {
            found.extend(
                files(&entry.path())
                    .into_iter()
                    .map(|(path, contents)| (name.join(path), contents)),
            );
        }
    }
    found
}
