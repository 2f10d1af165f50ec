//! A problem's `main.rs`.

use super::{CaseWriter, Cases, ProblemKind, Settings, Workspace, STARTER, STATEMENT, STUB};
use crate::error::{Error, Location, Result, SettingError};
use crate::files;
use crate::rust::item::Item;
use crate::rust::modules::ModuleTree;
use crate::rust::path::leaves;
use crate::rust::source::Source;
use std::ops::Range;
use std::path::PathBuf;

pub struct Problem {
    pub workspace: Workspace,
    pub name: String,
    pub settings: Settings,
    /// The tree of `main.rs` leaves out the solution.
    pub main: ModuleTree,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Problem> {
        let folder = workspace.problem_folder(name);
        let source = Source::read(&workspace.root, &folder.join("main.rs"))?;
        let settings = Settings::read(&source)?;
        let main = ModuleTree::load(&workspace.root, source, &folder, Some("solution"));
        Ok(Problem { workspace: workspace.clone(), name: name.into(), settings, main })
    }

    pub fn folder(&self) -> PathBuf {
        self.workspace.problem_folder(&self.name)
    }

    /// The text of its page. A clone has none, as git ignores it.
    pub fn statement(&self) -> Option<String> {
        String::from_utf8(files::read_text(&self.folder().join(STATEMENT)).ok()?).ok()
    }

    /// The site's stub or the exercise's starter, as `solution.rs` first had it.
    pub fn stub(&self) -> Result<Option<Source>> {
        let path = self.folder().join(STUB);
        path.exists().then(|| Source::read(&self.workspace.root, &path)).transpose()
    }

    /// What a stdin solution starts as. An exercise with no copy of its starter gets the course's.
    pub fn starter(&self) -> Result<String> {
        if let Some(stub) = self.stub()? {
            return Ok(stub.text);
        }
        match self.workspace.exercise(&self.name)? {
            Some(exercise) if !exercise.settings.kind.is_leetcode() => exercise.text_of(STUB),
            _ => Ok(STARTER.into()),
        }
    }

    pub fn cases(&self) -> Result<Cases> {
        let mut cases = Cases::find(&self.workspace.cases_folder(&self.name))?;
        cases.share_answers(self.settings.kind.is_leetcode());
        Ok(cases)
    }

    pub fn case_writer(&self) -> Result<CaseWriter> {
        CaseWriter::new(&self.workspace, &self.name, self.settings.kind.is_leetcode())
    }

    /// Whether a LeetCode solution is a module of its own, as opposed to being `include!`d.
    pub fn has_driver_macro(&self) -> bool {
        let root = self.main.root();
        root.enabled().any(|entry| {
            root.source.matches_at(entry.item.keyword, &["practice", "::", "driver", "!"])
        })
    }

    /// The first thing that the user has put beside a LeetCode solution in its module.
    pub fn first_addition(&self) -> Option<Location> {
        let child = self.main.root().find("mod", "solution")?.child.clone()?.ok()?;
        let module = &self.main.modules[child];
        let source = &*module.source;
        let is_ours = |item: &Item| {
            item.is(source, "struct", "Solution")
                || item.is(source, "mod", "driver")
                || source.matches_at(item.keyword, &["practice", "::", "site"])
                || includes_solution(source, item)
        };
        let addition = module.enabled().find(|entry| !is_ours(&entry.item))?;
        Some(source.place(addition.item.keyword))
    }

    /// Makes sure that what Cargo runs is what will be judged. For a stdin problem, returns the
    /// path of that function within the solution.
    pub fn entry(&self) -> Result<String> {
        let root = self.main.root();
        let source = &*root.source;
        let main = root.find("fn", "main").map_or(0..0, |main| main.item.tokens.clone());
        let refusal = Error::Setting(source.place(main.start), SettingError::Entry);
        let runs: Vec<_> = main.filter(|&token| source.matches_at(token, &["run", "("])).collect();
        let [run] = runs[..] else { return Err(refusal) };
        match self.settings.kind {
            ProblemKind::LeetCode if source.before(run) == "." => Ok(String::new()),
            ProblemKind::LeetCode => Err(refusal),
            ProblemKind::Stdin | ProblemKind::Interactive(_) => {
                path_in_solution(source, source.inside(run + 1)).ok_or(refusal)
            }
        }
    }

    /// The words in `main.rs`, which include the names that its driver calls and reads.
    pub fn words_in_main(&self) -> Vec<String> {
        let main = &*self.main.root().source;
        main.all()
            .filter_map(|token| main.word(token).map(String::from).or(main.string(token)))
            .collect()
    }
}

/// The rest of a path that leads into `solution`, directly or by an import.
fn path_in_solution(source: &Source, tokens: Range<usize>) -> Option<String> {
    let is_path = tokens
        .clone()
        .all(|token| source.word(token).is_some() || matches!(source.text(token), "::" | ","));
    let written = source.compact(tokens);
    let written = written.trim_end_matches(',');
    let (first, rest) = written.split_at(written.find("::").unwrap_or(written.len()));
    let uses = source.all().filter(|&token| source.text(token) == "use");
    let imports: Vec<_> = uses.flat_map(|keyword| leaves(source, keyword)).collect();
    let is_defined_here =
        Item::all(source, source.all()).iter().any(|item| item.is(source, "fn", first));
    let mut meanings = vec![written.to_string()];
    for import in imports.iter().filter(|_| !is_defined_here) {
        let segments: Vec<_> = import.path.iter().map(|&token| source.text(token)).collect();
        match import.name(source) {
            "*" => meanings.push(segments.join("::").replace('*', written)),
            name if name == first => meanings.insert(0, segments.join("::") + rest),
            _ => {}
        }
    }
    let within = |path: &String| {
        let path = path.trim_start_matches("crate::").trim_start_matches("self::");
        path.strip_prefix("solution::").map(String::from)
    };
    if !is_path {
        return None;
    }
    meanings.iter().find_map(within)
}

/// Whether an item is `include!("solution.rs");`.
pub fn includes_solution(source: &Source, item: &Item) -> bool {
    source.matches_at(item.keyword, &["include", "!"])
        && source
            .string(item.keyword + 3)
            .is_some_and(|file| file.trim_start_matches("./") == "solution.rs")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(items: &str, argument: &str) -> Option<String> {
        let source = Source::of("", &format!("{items} run({argument})")).unwrap();
        let open = source.all().rfind(|&token| source.text(token) == "run").unwrap() + 1;
        path_in_solution(&source, source.inside(open))
    }

    #[test]
    fn the_entry_is_a_function_of_the_solution_or_nothing() {
        assert_eq!(entry("", "solution::fast").unwrap(), "fast");
        assert_eq!(entry("use crate::solution::{a::slow as solve};", "solve").unwrap(), "a::slow");
        assert_eq!(entry("use solution::*;", "fast").unwrap(), "fast");
        assert_eq!(entry("use solution::*; fn fast() {}", "fast"), None);
        assert_eq!(entry("", "reference"), None);
        assert_eq!(entry("", "|i, o| solution::solve(i, o)"), None);
    }
}
