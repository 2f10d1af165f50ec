//! Writes a tree of modules into one text, as small changes to their own.

use super::program::Program;
use crate::error::Result;
use crate::rust::item::Item;
use crate::rust::modules::{Module, ModuleId, ModuleTree};
use crate::rust::source::Source;
use std::cmp::Reverse;
use std::ops::Range;

/// What takes the place of some bytes.
pub enum Replacement {
    Text(String),
    Nothing,
    /// Only their line breaks stay, so that later lines keep their numbers.
    Gap,
    /// A module's contents, in braces.
    Module(ModuleId),
    Program(Program),
}

/// An edit inside another is void.
pub type Edit = (Range<usize>, Replacement);

pub fn replace(source: &Source, tokens: Range<usize>, text: impl Into<String>) -> Edit {
    (source.span(tokens), Replacement::Text(text.into()))
}

pub fn before(source: &Source, token: usize, text: impl Into<String>) -> Edit {
    let start = source.tokens[token].span.start;
    (start..start, Replacement::Text(text.into()))
}

pub fn after(source: &Source, token: usize, text: impl Into<String>) -> Edit {
    let end = source.tokens[token].span.end;
    (end..end, Replacement::Text(text.into()))
}

/// Writes a module in the place of its `mod` item's `;` or braces.
pub fn inline(source: &Source, item: &Item, child: ModuleId) -> Vec<Edit> {
    let body = source.tokens[item.keyword + 1].span.end..source.span(item.tokens.clone()).end;
    let path = item.attribute(source, "path");
    let mut edits = vec![(body, Replacement::Module(child))];
    edits.extend(path.map(|path| (source.span(path.tokens.clone()), Replacement::Gap)));
    edits
}

/// The bytes of some tokens, with the comments and blank lines that lead up to them.
pub fn with_comments(source: &Source, tokens: Range<usize>) -> Range<usize> {
    let span = source.span(tokens.clone());
    let gap = tokens.start.checked_sub(1).map_or(0, |previous| source.tokens[previous].span.end);
    // A plain comment on the previous token's line, or a module's own documentation, is not theirs.
    let is_foreign = |comment: &&Range<usize>| {
        let is_plain = source.text[comment.start..].starts_with("// ");
        let ends_a_line = gap > 0 && source.line_at(comment.start) == source.line_at(gap);
        is_plain && ends_a_line || source.is_inner_doc(comment)
    };
    let last_foreign = source.comments_in(&(gap..span.start)).iter().rfind(is_foreign);
    last_foreign.map_or(gap, |comment| comment.end)..span.end
}

/// Removes some bytes, and their line too if nothing else stands there.
pub fn without(source: &Source, bytes: Range<usize>) -> Edit {
    let before = source.text[..bytes.start].trim_end_matches([' ', '\t']);
    if !source.text[bytes.end..].starts_with('\n') {
        return (bytes, Replacement::Text(" ".into()));
    }
    let is_alone = before.is_empty() || before.ends_with('\n');
    let end = if is_alone { bytes.end + 1 } else { bytes.end };
    (before.len()..end, Replacement::Nothing)
}

/// Gives the edits for each module.
pub type Editor<'e> = &'e dyn Fn(ModuleId) -> Result<Vec<Edit>>;

pub fn write(tree: &ModuleTree, id: ModuleId, editor: Editor, program: &mut Program) -> Result {
    let Module { source, span, .. } = &tree.modules[id];
    let mut edits = editor(id)?;
    edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
    let mut copied = span.start;
    for (range, with) in edits {
        let range = range.start.max(span.start)..range.end.min(span.end);
        let goes_on_removing =
            range.end > copied && matches!(with, Replacement::Nothing | Replacement::Gap);
        if range.start < copied && !goes_on_removing {
            continue;
        }
        let start = range.start.max(copied);
        program.copy(source, copied..start);
        match with {
            Replacement::Text(text) => program.push(&text),
            Replacement::Nothing => {}
            Replacement::Gap => {
                program.push(&"\n".repeat(source.text[start..range.end].matches('\n').count()))
            }
            Replacement::Program(other) => program.append(&other),
            Replacement::Module(child) if tree.modules[child].is_file() => {
                let mut contents = Program::default();
                write(tree, child, editor, &mut contents)?;
                program.push(" {");
                program.append(contents.trimmed());
                program.push("}");
            }
            Replacement::Module(child) => {
                program.push(" {");
                write(tree, child, editor, program)?;
                program.push("}");
            }
        }
        copied = range.end;
    }
    program.copy(source, copied..span.end);
    Ok(())
}

/// Whether an attribute changes nothing about a program that compiles.
pub fn is_for_readers(attribute: &str) -> bool {
    matches!(attribute, "doc" | "warn" | "deny" | "forbid" | "expect")
}
