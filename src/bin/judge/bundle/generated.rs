//! Exported macros that another macro defines.
//!
//! No path may lead to such a macro within its own crate. So in a paste it is not exported. Each
//! module around it has `#[macro_use]` instead, and the top of the library imports it by name.

use super::parts::{PartId, PartKind, Parts};
use crate::rust::source::Source;

pub struct Export<'p> {
    pub name: &'p str,
    /// This call of a macro defines it.
    pub call: PartId,
}

/// Whether `#[macro_export]` starts at `token`, on the definition of a macro.
pub fn is_export(source: &Source, token: usize) -> bool {
    let mut next = token;
    while source.text(next) == "#" {
        next = source.after(next + 1);
    }
    source.matches_at(token, &["#", "[", "macro_export"]) && source.text(next) == "macro_rules"
}

/// Those that the needed parts call, or that are among `called`.
pub fn exports<'p>(parts: &'p Parts, is_needed: &[bool], called: &[&str]) -> Vec<Export<'p>> {
    let needed = || (0..parts.all.len()).filter(|&id| is_needed[id]);
    let has_export = |&id: &PartId| {
        let item = &parts.all[id].item;
        (item.keyword..item.tokens.end).any(|token| is_export(parts.source(id), token))
    };
    let is_called = |name: &str| {
        let calls = |id| {
            parts.code(id).into_iter().any(|token| parts.source(id).matches_at(token, &[name, "!"]))
        };
        called.contains(&name) || needed().any(calls)
    };
    let mut exports: Vec<Export> = Vec::new();
    for definer in needed().filter(has_export) {
        let calls_it = |&id: &PartId| {
            let named = [&*parts.all[definer].name, "!"];
            matches!(parts.all[id].kind, PartKind::Call)
                && parts
                    .code(id)
                    .into_iter()
                    .any(|token| parts.source(id).matches_at(token, &named))
        };
        for call in needed().filter(calls_it) {
            // The new macro's name is an argument of the call, or else stands in the definer.
            let arguments = words(parts, call).filter(|(_, _, after)| *after != "!");
            let fixed = words(parts, definer).filter(|(before, ..)| *before == "!");
            for (_, name, _) in arguments.chain(fixed) {
                let is_new = !parts
                    .all
                    .iter()
                    .any(|part| matches!(part.kind, PartKind::Macro) && part.name == name)
                    && !exports.iter().any(|export| export.name == name);
                if is_new && is_called(name) {
                    exports.push(Export { name, call });
                }
            }
        }
    }
    exports
}

/// Each word of a part, between the tokens before and after it.
fn words(parts: &Parts, id: PartId) -> impl Iterator<Item = (&str, &str, &str)> {
    let source = parts.source(id);
    let with_neighbours =
        |token| Some((source.before(token), source.word(token)?, source.text(token + 1)));
    parts.code(id).into_iter().filter_map(with_neighbours)
}
