//! What cannot move into one file on another machine and still mean the same.

use super::syntax::starts_path;
use super::tree::{Module, Role};

/// Refuses the first of `tokens` that a bundle cannot carry.
pub fn check(module: &Module, mut tokens: impl Iterator<Item = usize>) -> Result<(), String> {
    tokens.try_for_each(|token| {
        obstacle(module, token).map_or(Ok(()), |reason| Err(module.source.error(token, &reason)))
    })
}

fn obstacle(module: &Module, token: usize) -> Option<String> {
    let source = &*module.source;
    let [word, next, third] = [0, 1, 2].map(|ahead| source.text(token + ahead));
    let is_call = next == "!" && matches!(third, "(" | "[" | "{");
    let mentions = |open: usize, name: &str| {
        source.inside(open).any(|token| source.text(token) == name && source.text(token + 1) == "=")
    };
    let arguments = if is_call { token + 2 } else { token + 1 };
    let is_condition =
        matches!(word, "cfg" | "cfg_attr") && (is_call || source.before(token) == "[");
    let is_top_item = || module.entries.iter().any(|entry| entry.item.keyword == token);
    Some(match word {
        "include" | "include_str" | "include_bytes" if is_call => {
            format!("a judge has no file for `{word}!`; paste its contents here")
        }
        "env" | "option_env" | "module_path" if is_call => {
            format!("`{word}!` would have another value on a judge; write the value here")
        }
        _ if is_condition && mentions(arguments, "feature") => {
            "a judge sets no Cargo features".into()
        }
        "cfg_attr" if is_condition && mentions(arguments, "path") => {
            "a conditional `path` cannot be followed; use `cfg` on two `mod` items".into()
        }
        "mod" if source.word(token + 1).is_some() && third == ";" && !is_top_item() => {
            "a module in a file must be declared at the top level of a module".into()
        }
        "extern" if next == "crate" && !matches!(third, "std" | "core" | "alloc") => {
            "`extern crate` cannot be carried; write `use practice::…`".into()
        }
        "crate"
            if module.role == Role::Solution
                && starts_path(source, token)
                && matches!(next, "::" | "as")
                && (next, third) != ("::", "solution") =>
        {
            "only `crate::solution::…` goes to the judge; move this from main.rs to solution.rs"
                .into()
        }
        _ => return None,
    })
}
