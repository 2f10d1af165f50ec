//! The workspace's problems, and the settings in their `main.rs`.

use crate::bundle::source::Source;
use crate::files;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
pub const MEGABYTES: RangeInclusive<u64> = 1..=1 << 20;

const LEETCODE: &str = "LeetCode";

/// The nearest folder, from the current one up, that is a workspace.
pub fn find_root() -> Result<PathBuf, String> {
    let here = std::env::current_dir()
        .map_err(|error| format!("cannot find the current folder: {error}"))?;
    let is_root = |folder: &&Path| {
        ["Cargo.toml", "src/lib.rs", "problems"].iter().all(|part| folder.join(part).exists())
    };
    let root = here.ancestors().find(is_root).map(Path::to_path_buf);
    root.ok_or_else(|| "this is not inside a practice workspace (a folder with Cargo.toml, src/lib.rs and problems)".into())
}

/// Every folder of `problems`.
pub fn names(root: &Path) -> Result<Vec<String>, String> {
    let mut names = files::names_in(&root.join("problems"))?;
    names.retain(|name| root.join("problems").join(name).is_dir());
    Ok(names)
}

/// `name`, if there is such a problem. A shell's completion may have added a slash.
pub fn existing(root: &Path, name: &str) -> Result<String, String> {
    let names = names(root)?;
    let found = names.iter().find(|known| *known == name.trim_end_matches('/')).cloned();
    found.ok_or_else(|| {
        format!("there is no problem {name:?}; the problems are {}", names.join(", "))
    })
}

#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

/// The settings of [`practice::local::Problem`].
#[derive(Default)]
pub struct Problem {
    pub root: PathBuf,
    pub name: String,
    pub judge: String,
    pub limits: Limits,
    pub tolerance: Option<f64>,
    pub any_order: bool,
    pub has_checker: bool,
    pub has_generator: bool,
    pub has_reference: bool,
}

impl Problem {
    pub fn load(root: &Path, name: &str) -> Result<Problem, String> {
        let mut problem = Problem { root: root.into(), name: name.into(), ..Problem::default() };
        let source = Source::read(root, &problem.folder().join("main.rs"))?;
        let mut tokens = source.outermost(0..source.tokens.len());
        let start = tokens
            .find(|&token| source.text(token) == "PROBLEM" && source.before(token) == "const");
        let start =
            start.ok_or_else(|| source.error(0, "`const PROBLEM: Problem = …` is missing"))?;
        for open in tokens
            .take_while(|&token| source.text(token) != ";")
            .filter(|&token| source.text(token) == "(")
        {
            problem
                .apply(&source, open)
                .map_err(|expected| source.error(open, &format!("expected {expected}")))?;
        }
        if problem.judge.is_empty() || problem.limits.megabytes == 0 {
            return Err(source.error(start, "expected `Problem::stdin(JUDGE)` or `Problem::leetcode()`, and `.limits(SECONDS, MB)`"));
        }
        Ok(problem)
    }

    /// Applies the call whose arguments start at `open`, or says what it should look like.
    fn apply(&mut self, source: &Source, open: usize) -> Result<(), String> {
        let arguments = source.split_commas(source.inside(open));
        let argument = |index: usize| {
            arguments.get(index).map_or("", |tokens| &source.text[source.span(tokens.clone())])
        };
        let number = |index| {
            argument(index)
                .replace('_', "")
                .trim_end_matches("f64")
                .trim_end_matches("u64")
                .to_string()
        };
        match source.before(open) {
            "leetcode" => self.judge = LEETCODE.into(),
            "stdin" => {
                let name = argument(0).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                self.judge = name
                    .filter(|&name| name != LEETCODE)
                    .ok_or("a judge other than LeetCode, in quotes")?
                    .into();
            }
            "limits" => {
                let seconds = number(0).parse().ok().filter(|seconds| SECONDS.contains(seconds));
                let megabytes =
                    number(1).parse().ok().filter(|megabytes| MEGABYTES.contains(megabytes));
                let expected =
                    || format!("literal limits: {SECONDS:?} seconds and {MEGABYTES:?} MB");
                let (seconds, megabytes) = seconds.zip(megabytes).ok_or_else(expected)?;
                self.limits = Limits { seconds, megabytes };
            }
            "tolerance" => {
                let tolerance = number(0).parse().ok().filter(|tolerance: &f64| *tolerance >= 0.0);
                self.tolerance = Some(tolerance.ok_or("a literal tolerance such as 1e-6")?);
            }
            "any_order" => self.any_order = true,
            "checker" => self.has_checker = true,
            "generator" => self.has_generator = true,
            "reference" => self.has_reference = true,
            _ => return Err("limits, tolerance, any_order, checker, generator or reference".into()),
        }
        Ok(())
    }

    pub fn is_leetcode(&self) -> bool {
        self.judge == LEETCODE
    }

    pub fn folder(&self) -> PathBuf {
        self.root.join("problems").join(&self.name)
    }
}
