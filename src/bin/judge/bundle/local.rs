//! A problem's `main.rs` as a whole program, laid out as under Cargo. These never leave this
//! machine, and link the library instead of holding it.

use super::edit::{self, replace, with_comments, Edit, Replacement};
use super::solution::{Library, Solution};
use super::{carry, Program};
use crate::error::Result;
use crate::rust::item::{around, disabled_within, Item};
use crate::rust::modules::{Entry, Module, ModuleId, ModuleTree, ROOT};
use crate::rust::path::names_crate;
use crate::workspace::{includes_solution, Problem};

/// A LeetCode paste, with `main.rs` standing in for the site's own code.
pub fn driver(problem: &Problem, solution: &Solution, library: Library) -> Result<Program> {
    LocalWriter { problem, solution: Some(solution), left_out: &[] }.write(library)
}

/// The program that serves the generator, the reference, the checker and the interactor.
pub fn helper(problem: &Problem, solution: Option<&Solution>) -> Result<Program> {
    let mut left_out = unused_by_helper(&problem.main);
    left_out.extend(solution.is_none().then_some("solution"));
    let mut program =
        LocalWriter { problem, solution, left_out: &left_out }.write(Library::Linked)?;
    program.push("\nfn main() -> std::process::ExitCode { PROBLEM.serve() }\n");
    Ok(program)
}

/// Unless the helper calls the solution it is left out, so that it works while that does not
/// compile, and is not compiled again when that changes.
pub fn helper_needs_solution(main: &ModuleTree) -> bool {
    let mut left_out = unused_by_helper(main);
    left_out.push("solution");
    mentions(main, &left_out, &["solution", "::"])
        || main.root().enabled().any(|entry| includes_solution(&main.root().source, &entry.item))
}

fn unused_by_helper(main: &ModuleTree) -> Vec<&'static str> {
    let is_called = mentions(main, &["main", "solve", "solution"], &["solve"]);
    if is_called {
        vec!["main"]
    } else {
        vec!["main", "solve"]
    }
}

/// Whether `texts` come in a row anywhere outside the top items of these names.
fn mentions(main: &ModuleTree, left_out: &[&str], texts: &[&str]) -> bool {
    let Module { source, entries, .. } = main.root();
    let is_left_out = |item: &Item| {
        item.is_disabled || item.name(source).is_some_and(|name| left_out.contains(&name))
    };
    let kept = entries.iter().filter(|entry| !is_left_out(&entry.item));
    let mut tokens = kept.flat_map(|entry| entry.item.tokens.clone());
    let mut other_files = main.files().skip(1);
    tokens.any(|token| source.matches_at(token, texts))
        || other_files.any(|source| source.all().any(|token| source.matches_at(token, texts)))
}

struct LocalWriter<'w> {
    problem: &'w Problem,
    solution: Option<&'w Solution<'w>>,
    /// The names of top items.
    left_out: &'w [&'w str],
}

impl LocalWriter<'_> {
    fn write(&self, library: Library) -> Result<Program> {
        let mut program = Program::default();
        edit::write(&self.problem.main, ROOT, &|module| self.edits(module), &mut program)?;
        if let Some(solution) = self.solution {
            solution.add_library(library, &mut program);
        }
        Ok(program)
    }

    fn edits(&self, id: ModuleId) -> Result<Vec<Edit>> {
        let module = &self.problem.main.modules[id];
        let source = &*module.source;
        let is_name_taken = self.solution.is_some_and(Solution::uses_library);
        let mut edits = Vec::new();
        for Entry { item, child } in module.enabled() {
            let span = source.span(item.tokens.clone());
            match (child, self.solution) {
                _ if id == ROOT
                    && item.name(source).is_some_and(|name| self.left_out.contains(&name)) =>
                {
                    edits.push((with_comments(source, item.tokens.clone()), Replacement::Gap))
                }
                (Some(child), _) => edits.extend(edit::inline(source, item, child.clone()?)),
                (None, Some(solution)) if includes_solution(source, item) => {
                    edits.push((span, Replacement::Program(solution.nested()?)))
                }
                (None, Some(solution)) if item.is(source, "mod", "solution") => {
                    let mut braced = Program::default();
                    braced.push("{");
                    braced.append(&solution.nested()?);
                    if self.problem.has_driver_macro() {
                        // The paste has lost the line that calls this, or never had it.
                        braced.push("crate::site!();\n");
                    }
                    braced.push("}");
                    edits.push((span.end - 1..span.end, Replacement::Program(braced)));
                }
                _ => {
                    let code =
                        around(item.tokens.clone(), &disabled_within(source, item.tokens.clone()));
                    carry::check(module, &code, |_| false)?;
                    // The solution's `practice` may be its own pasted part. Ours is always the crate.
                    let paths = code.into_iter().filter(|&token| {
                        is_name_taken
                            && names_crate(source, token, "practice")
                            && source.before(token) != "::"
                    });
                    edits
                        .extend(paths.map(|token| replace(source, token..token + 1, "::practice")));
                }
            }
        }
        Ok(edits)
    }
}
