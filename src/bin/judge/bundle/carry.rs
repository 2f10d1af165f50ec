//! What cannot move into one file on another machine and still mean the same.

use crate::error::{Result, SourceError};
use crate::rust::modules::Module;

/// Refuses the first of `tokens` that a bundle cannot carry, unless `is_harmless`.
pub fn check(module: &Module, tokens: &[usize], is_harmless: fn(&SourceError) -> bool) -> Result {
    for &token in tokens {
        if let Some(fault) = obstacle(module, token).filter(|fault| !is_harmless(fault)) {
            return Err(module.source.error(token, fault));
        }
    }
    Ok(())
}

fn obstacle(module: &Module, token: usize) -> Option<SourceError> {
    let source = &*module.source;
    let word = source.text(token);
    let is_call =
        || source.text(token + 1) == "!" && matches!(source.text(token + 2), "(" | "[" | "{");
    let is_condition_on = |key: &str| {
        let open = if is_call() { token + 2 } else { token + 1 };
        let is_condition = is_call() || source.before(token) == "[";
        is_condition && source.inside(open).any(|token| source.matches_at(token, &[key, "="]))
    };
    let is_buried = || !module.entries.iter().any(|entry| entry.item.keyword == token);
    match word {
        "include" | "include_str" | "include_bytes" if is_call() => {
            Some(SourceError::NeedsFile(word.into()))
        }
        "env" | "option_env" | "module_path" if is_call() => {
            Some(SourceError::NeedsEnvironment(word.into()))
        }
        "cfg" | "cfg_attr" if is_condition_on("feature") => Some(SourceError::NeedsFeature),
        "cfg_attr" if is_condition_on("path") => Some(SourceError::ConditionalPath),
        "mod"
            if source.word(token + 1).is_some() && source.text(token + 2) == ";" && is_buried() =>
        {
            Some(SourceError::NestedFileModule)
        }
        "extern" if source.text(token + 1) == "crate" => {
            matches!(source.text(token + 2), "practice" | "self")
                .then_some(SourceError::ExternCrate)
        }
        _ => None,
    }
}
