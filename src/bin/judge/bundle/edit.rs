//! Changes to a file's text, and those that concern only its comments and layout.

use super::source::Source;
use super::tree::{Module, ModuleId, Role};
use std::ops::Range;

/// What takes the place of some bytes.
pub enum With {
    Text(String),
    Nothing,
    /// A module's contents, in braces.
    Module(ModuleId),
}

pub type Edit = (Range<usize>, With);

/// Makes the library's text small, and the user's `//!` plain comments, which may stand anywhere.
pub fn tidying(module: &Module, span: &Range<usize>) -> Vec<Edit> {
    let source = &*module.source;
    let mut edits = Vec::new();
    for comment in source.comments.iter().filter(|comment| span.contains(&comment.start)) {
        if module.role == Role::Library {
            edits.push(without_comment(source, comment));
        } else if source.is_inner_doc(comment) {
            let marker = comment.start + 2..comment.start + 3;
            let is_spaced = source.text[marker.end..].starts_with(char::is_whitespace);
            edits.push((marker, With::Text(if is_spaced { "" } else { " " }.into())));
        }
    }
    if module.role == Role::Library {
        edits.extend(indents(source, span.clone()));
    }
    edits
}

/// The bytes of some tokens, with the comments and blank lines that lead up to them.
pub fn with_comments(source: &Source, tokens: Range<usize>) -> Range<usize> {
    let span = source.span(tokens.clone());
    let gap = tokens.start.checked_sub(1).map_or(0, |previous| source.tokens[previous].span.end);
    // A plain comment on the previous token's line, or a module's own documentation, is not theirs.
    let is_foreign = |comment: &&Range<usize>| {
        let is_plain = source.text[comment.start..].starts_with("// ");
        is_plain && gap > 0 && source.line_at(comment.start) == source.line_at(gap)
            || source.is_inner_doc(comment)
    };
    let comments =
        source.comments.iter().filter(|comment| (gap..span.start).contains(&comment.start));
    comments.rev().find(is_foreign).map_or(gap, |comment| comment.end)..span.end
}

/// Removes a comment, and its line too if nothing else stands there.
fn without_comment(source: &Source, comment: &Range<usize>) -> Edit {
    let before = source.text[..comment.start].trim_end_matches([' ', '\t']);
    if !source.text[comment.end..].starts_with('\n') {
        return (comment.clone(), With::Text(" ".into()));
    }
    let is_alone = before.is_empty() || before.ends_with('\n');
    (before.len()..comment.end + usize::from(is_alone), With::Nothing)
}

/// A tab for every four spaces of indentation, which takes an eighth off a submission's size.
fn indents(source: &Source, span: Range<usize>) -> impl Iterator<Item = Edit> + '_ {
    let starts = source.text[span.clone()]
        .match_indices("\n    ")
        .map(move |(offset, _)| span.start + offset + 1);
    let in_token = |&start: &usize| {
        let next = source.tokens.partition_point(|token| token.span.end <= start);
        source.tokens.get(next).is_some_and(|token| token.span.start < start)
    };
    starts.filter(move |start| !in_token(start)).map(|start| {
        let tabs = source.text[start..].bytes().take_while(|&byte| byte == b' ').count() / 4;
        (start..start + 4 * tabs, With::Text("\t".repeat(tabs)))
    })
}
