//! Edits that make the library's text small, and change only its comments and layout.

use super::edit::{Edit, Replacement};
use crate::rust::modules::Module;
use crate::rust::source::Source;
use std::ops::Range;

pub fn tidying(module: &Module) -> impl Iterator<Item = Edit> + '_ {
    let source = &*module.source;
    let comments = source.comments_in(&module.span).iter();
    let removals = comments.map(|comment| without(source, comment.clone()));
    removals.chain(indents(source, module.span.clone()))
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

/// A tab for every four spaces of indentation, which takes an eighth off a submission's size.
fn indents(source: &Source, span: Range<usize>) -> impl Iterator<Item = Edit> + '_ {
    let breaks = source.text[span.clone()].match_indices("\n    ");
    let starts = breaks.map(move |(offset, _)| span.start + offset + 1);
    let in_token = |&start: &usize| {
        let next = source.tokens.partition_point(|token| token.span.end <= start);
        source.tokens.get(next).is_some_and(|token| token.span.start < start)
    };
    starts.filter(move |start| !in_token(start)).map(|start| {
        let tabs = source.text[start..].bytes().take_while(|&byte| byte == b' ').count() / 4;
        (start..start + 4 * tabs, Replacement::Text("\t".repeat(tabs)))
    })
}
