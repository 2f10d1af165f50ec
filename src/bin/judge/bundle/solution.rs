//! Writes a solution and its own modules, on the lines where the user has them.

use super::edit::is_for_readers;
use super::edit::{self, before, replace, with_comments, without, Edit, Replacement};
use super::{carry, steps, Program, ANNOTATED};
use crate::error::{Location, Result, SourceError};
use crate::rust::item::{around, disabled_within, Item};
use crate::rust::modules::{Entry, Module, ModuleId, ModuleTree, ROOT};
use crate::rust::path::{calls_macro, names_crate};
use crate::rust::recursion::{recursive, Function};
use crate::rust::signature::{methods, Method};
use crate::rust::source::Source;
use crate::workspace::{editor_line, Approach, Form, NamedFiles};
use std::ops::Range;

const MARKS: [&str; 5] = ["step", "found", "prune", "same", "assume"];

/// Where a program's `practice` comes from.
#[derive(Clone, Copy)]
pub enum Library<'l> {
    Pasted(&'l Program),
    /// The annotated crate, to learn what the solution uses.
    Annotated,
    /// The whole crate, as under Cargo.
    Linked,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    Removed,
    Kept,
    /// They are kept, and if none names a step, each recursive call becomes one.
    Completed,
}

pub struct Solution<'s> {
    pub(super) approach: &'s Approach,
    marks: Marks,
}

impl<'s> Solution<'s> {
    pub fn new(approach: &'s Approach) -> Self {
        Solution { approach, marks: Marks::Removed }
    }

    pub fn with_marks(approach: &'s Approach, marks: Marks) -> Self {
        Solution { approach, marks }
    }

    /// The recursive functions that a trace follows by itself. The user's own steps win over them.
    pub fn unmarked_recursion(&self) -> Vec<Function<'s>> {
        if self.called_macros().contains(&"step") {
            return Vec::new();
        }
        recursive(self.approach.tree.files())
    }

    /// Whether a trace may have something to show.
    pub fn has_search(&self) -> bool {
        let names_template =
            |source: &Source| source.all().any(|token| source.text(token) == "Backtrack");
        self.called_macros().contains(&"step")
            || self.approach.tree.files().any(names_template)
            || !self.unmarked_recursion().is_empty()
    }

    /// The tests among `tokens`, and each statement `practice::step!(…);` and its like. Those do
    /// nothing in a paste, so it need not carry their macros.
    fn left_out(&self, source: &Source, tokens: Range<usize>) -> Vec<Range<usize>> {
        let mut left_out = disabled_within(source, tokens.clone());
        for start in
            tokens.filter(|&token| self.marks == Marks::Removed && source.text(token) == "practice")
        {
            let is_mark = MARKS.iter().any(|mark| source.matches_at(start + 1, &["::", mark, "!"]));
            let end = source.after(start + 4);
            if is_mark && matches!(source.before(start), "{" | "}" | ";") && source.text(end) == ";"
            {
                left_out.push(start..end + 1);
            }
        }
        left_out.sort_by_key(|tokens| tokens.start);
        left_out
    }

    pub(super) fn code(&self, source: &Source) -> Vec<usize> {
        around(source.all(), &self.left_out(source, source.all()))
    }

    pub fn uses_library(&self) -> bool {
        let Approach { tree, form, .. } = self.approach;
        // A paste from before may itself be a solution, with its library inside it.
        let has_its_own = tree.root().find("mod", "practice").is_some();
        let names_it = tree.files().any(|source| {
            self.code(source).into_iter().any(|token| names_crate(source, token, "practice"))
        });
        matches!(form, Form::Function { .. }) || names_it && !has_its_own
    }

    pub fn own_macros(&self) -> Vec<&str> {
        let files = self.approach.tree.files();
        let definitions = files.flat_map(|source| source.all().map(move |token| (source, token)));
        let definitions =
            definitions.filter(|(source, token)| source.text(*token) == "macro_rules");
        definitions.filter_map(|(source, token)| source.word(token + 2)).collect()
    }

    pub fn called_macros(&self) -> Vec<&str> {
        let calls = |source: &'s Source| {
            source
                .all()
                .filter(|&token| source.text(token + 1) == "!")
                .filter_map(|token| source.word(token))
        };
        self.approach.tree.files().flat_map(calls).collect()
    }

    /// The calls of macros that were meant for debugging.
    pub fn leftovers(&self) -> Vec<(Location, String)> {
        let mut leftovers = Vec::new();
        for source in self.approach.tree.files() {
            for token in self.code(source) {
                let name = source.text(token);
                let is_call = calls_macro(source, token)
                    || source.matches_at(token.saturating_sub(2), &["std", "::", name, "!"]);
                if matches!(name, "dbg" | "todo" | "unimplemented") && is_call {
                    leftovers.push((source.place(token), name.into()));
                }
            }
        }
        leftovers
    }

    /// The text for the judge: the solution, any `main` that it needs, and the library.
    pub fn paste(&self, library: Library) -> Result<Program> {
        let mut program = self.write(false)?;
        if let Form::Function { entry, stack, files } = &self.approach.form {
            let call = match files {
                Some(NamedFiles { input, output }) => {
                    format!(
                        "practice::harness::run_on_files({entry}, {stack}, {input:?}, {output:?})"
                    )
                }
                None => format!("practice::harness::run_with_stack({entry}, {stack})"),
            };
            program.push(&format!("\nfn main() -> std::process::ExitCode {{\n    {call}\n}}\n"));
        }
        self.add_library(library, &mut program);
        Ok(program)
    }

    /// The solution as the contents of `mod solution`.
    pub(super) fn nested(&self) -> Result<Program> {
        let mut program = self.write(true)?;
        // As on the site, an item follows, which a doc comment at the end of the solution needs.
        let import = if self.uses_library() { "crate::practice" } else { "std as _" };
        program.push(&format!("#[allow(unused)] use {import};\n"));
        Ok(program)
    }

    /// Gives the top of a program its `practice`.
    pub(super) fn add_library(&self, library: Library, program: &mut Program) {
        match library {
            _ if !self.uses_library() => {}
            Library::Pasted(module) => program.append(module),
            Library::Annotated => program.push(&format!("\nuse ::{ANNOTATED} as practice;\n")),
            Library::Linked => program.push("\nuse ::practice;\n"),
        }
    }

    fn write(&self, is_nested: bool) -> Result<Program> {
        let Approach { tree, form, .. } = self.approach;
        let writer = SolutionWriter {
            solution: self,
            tree,
            form,
            is_nested,
            uses_library: self.uses_library(),
        };
        let mut program = Program::default();
        edit::write(tree, ROOT, &|module| writer.edits(module), &mut program)?;
        if !writer.is_verbatim() {
            program.end_line();
        }
        Ok(program)
    }
}

struct SolutionWriter<'w> {
    solution: &'w Solution<'w>,
    tree: &'w ModuleTree,
    form: &'w Form,
    /// Whether it stays in `mod solution`, as opposed to moving to the top of a file.
    is_nested: bool,
    uses_library: bool,
}

impl SolutionWriter<'_> {
    fn is_program(&self) -> bool {
        *self.form == Form::Program && !self.is_nested
    }

    fn is_verbatim(&self) -> bool {
        let source = &*self.tree.root().source;
        let has_marks =
            self.solution.left_out(source, source.all()) != disabled_within(source, source.all());
        self.is_program()
            && self.solution.marks == Marks::Removed
            && !self.uses_library
            && !has_marks
            && self.tree.files().count() == 1
    }

    fn edits(&self, id: ModuleId) -> Result<Vec<Edit>> {
        let module = &self.tree.modules[id];
        let source = &*module.source;
        let remove = |tokens| (with_comments(source, tokens), Replacement::Gap);
        let mut edits = if self.is_program() { Vec::new() } else { inner_edits(module)? };
        let editor_line = if *self.form == Form::LeetCode { editor_line(source) } else { None };
        for Entry { item, child } in &module.entries {
            if Some(&item.tokens) == editor_line.as_ref() {
                let line = source.span(item.tokens.clone());
                let line_break = usize::from(source.text[line.end..].starts_with('\n'));
                edits.push((line.start..line.end + line_break, Replacement::Nothing));
                continue;
            }
            if item.is_disabled {
                edits.push(remove(item.tokens.clone()));
                continue;
            }
            if id == ROOT && *self.form == Form::LeetCode {
                if let Some(clash) = clash_with_site(source, item) {
                    if !self.solution.approach.is_published {
                        return Err(source.error(item.keyword, clash));
                    }
                    edits.push(remove(item.tokens.clone()));
                    continue;
                }
            }
            let own =
                if child.is_some() { item.tokens.start..item.keyword } else { item.tokens.clone() };
            let disabled = self.solution.left_out(source, own.clone());
            let code = around(own, &disabled);
            // A program from elsewhere may tell a judge from its own machine in these ways.
            let is_usual = |fault: &SourceError| {
                matches!(fault, SourceError::NeedsFeature | SourceError::NeedsEnvironment(_))
            };
            carry::check(module, &code, if self.is_program() { is_usual } else { |_| false })?;
            for &token in &code {
                edits.extend(self.path_edit(id, item, token)?);
            }
            edits.extend(disabled.into_iter().map(|tokens| without_statement(source, tokens)));
            if let Some(child) = child {
                edits.extend(edit::inline(source, item, child.clone()?));
            }
        }
        if self.solution.marks == Marks::Completed {
            // An edit that lies in an inner module is made with that module.
            let is_here = |one: &Function| {
                let is_in =
                    |entry: &Entry| entry.child.is_none() && entry.item.tokens.contains(&one.body);
                one.is_plain && one.source.path == source.path && module.entries.iter().any(is_in)
            };
            edits.extend(
                self.solution
                    .unmarked_recursion()
                    .iter()
                    .filter(|one| is_here(one))
                    .flat_map(steps::edits),
            );
        }
        if self.is_verbatim() {
            // Its modules are still followed, to be checked.
            edits.retain(|(_, with)| matches!(with, Replacement::Module(_)));
        }
        Ok(edits)
    }

    /// Mends a path that starts at a crate's root, as every root moves.
    fn path_edit(&self, id: ModuleId, item: &Item, token: usize) -> Result<Option<Edit>> {
        let source = &*self.tree.modules[id].source;
        let may_leave_scope =
            || item.tokens.clone().any(|token| matches!(source.text(token), "macro_rules" | "mod"));
        let leaves_solution = Err(source.error(token, SourceError::ReachesIntoMain));
        let (tokens, text) = match source.text(token) {
            "practice" if self.uses_library && names_crate(source, token, "practice") => {
                if source.before(token) == "::" {
                    (token - 1..token + 1, "crate::practice")
                } else if id != ROOT || may_leave_scope() {
                    (token..token + 1, "crate::practice")
                } else {
                    return Ok(None);
                }
            }
            _ if *self.form == Form::Program => return Ok(None),
            "crate" if names_crate(source, token, "crate") => {
                if !source.matches_at(token + 1, &["::", "solution"]) {
                    return leaves_solution;
                }
                (token..token + 3, "crate")
            }
            "super"
                if id == ROOT
                    && source.matches_at(token.saturating_sub(2), &["pub", "("])
                    && !may_leave_scope() =>
            {
                (token..token + 1, "crate")
            }
            "super" if id == ROOT && !may_leave_scope() => return leaves_solution,
            _ => return Ok(None),
        };
        let stays = self.is_nested && text == "crate";
        Ok((!stays).then(|| replace(source, tokens, text)))
    }
}

/// The error for an item that LeetCode defines too. A published file has these so as to compile alone.
fn clash_with_site(source: &Source, item: &Item) -> Option<SourceError> {
    if item.is(source, "fn", "main") {
        return Some(SourceError::OwnMain);
    }
    // A few design problems call their own struct so, and give it a constructor.
    let is_constructor =
        |method: &Method| method.owner == "Solution" && source.text(method.name) == "new";
    if item.is(source, "struct", "Solution") && !methods(source).iter().any(is_constructor) {
        return Some(SourceError::OwnSolutionStruct);
    }
    None
}

/// Keeps the comments before it, which may be about what follows.
fn without_statement(source: &Source, tokens: Range<usize>) -> Edit {
    if source.text(tokens.start) == "#" {
        return (with_comments(source, tokens), Replacement::Gap);
    }
    without(source, source.span(tokens))
}

/// A judge may put code before the solution, so nothing in it may have to come first.
fn inner_edits(module: &Module) -> Result<Vec<Edit>> {
    let source = &*module.source;
    let mut edits = Vec::new();
    for comment in
        source.comments_in(&module.span).iter().filter(|comment| source.is_inner_doc(comment))
    {
        let mark = comment.start + 2..comment.start + 3;
        let is_spaced = source.text[mark.end..].starts_with(char::is_whitespace);
        edits.push((mark, Replacement::Text(if is_spaced { "" } else { " " }.into())));
    }
    for attribute in &module.inner_attributes {
        let name = source.text(attribute.name);
        if !is_for_readers(name) {
            carry::check(module, &attribute.tokens.clone().collect::<Vec<_>>(), |_| false)?;
            if module.parent.is_some() {
                continue;
            }
            if name != "allow" {
                return Err(source.error(attribute.name, SourceError::InnerAttribute(name.into())));
            }
            let outer = format!("#[{} ", source.compact(attribute.name..attribute.tokens.end));
            let items = module.enabled().filter(|entry| entry.item.is_declaration(source));
            edits.extend(items.map(|entry| before(source, entry.item.tokens.start, &outer)));
        }
        edits.push((source.span(attribute.tokens.clone()), Replacement::Gap));
    }
    Ok(edits)
}
