//! What can be told of code from its words alone.

use crate::rust::condition::holds;
use crate::rust::item::Item;
use crate::rust::path::captures;
use crate::rust::source::Source;
use crate::rust::TokenKind;
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Default)]
pub struct Mentions<'s> {
    pub words: BTreeSet<&'s str>,
    /// Those that may name a module.
    pub paths: BTreeSet<&'s str>,
    /// Those in code that the compiler has not told us about, which may mean anything of that name.
    pub unresolved: BTreeSet<&'s str>,
    /// Those that follow `fn` or `const`, and so may override what a trait provides.
    pub defined: BTreeSet<&'s str>,
}

impl<'s> Mentions<'s> {
    /// Adds some code, which the compiler saw under `options`, or not at all.
    pub fn read(&mut self, source: &'s Source, tokens: &[usize], options: Option<&[String]>) {
        let mut unseen = 0..if options.is_some() { 0 } else { usize::MAX };
        let mut in_import = false;
        for &token in tokens {
            let text = source.text(token);
            match (text, options) {
                ("#", Some(options)) if token >= unseen.end => {
                    unseen = skipped_at(source, token, options)
                }
                ("use", _) => in_import = true,
                (";", _) => in_import = false,
                _ => {}
            }
            let mut add = |word: &'s str| {
                self.words.insert(word);
                if unseen.contains(&token) {
                    self.unresolved.insert(word);
                }
            };
            if source.tokens[token].kind == TokenKind::Literal {
                captures(text).for_each(&mut add);
            }
            let Some(word) = source.word(token) else { continue };
            add(word);
            if in_import || source.text(token + 1) == "::" {
                self.paths.insert(word);
            }
            if matches!(source.before(token), "fn" | "const") {
                self.defined.insert(word);
            }
        }
    }
}

/// Whether the `cfg` whose name is at `token` fails under `options`.
pub fn is_failing_cfg(source: &Source, token: usize, options: &[String]) -> bool {
    let is_set = |option: &str| Some(option == "true" || options.iter().any(|set| set == option));
    source.text(token) == "cfg" && holds(source, token + 2, &is_set) == Some(false)
}

/// The tokens that an attribute at `start` may keep from the compiler, or a few more.
fn skipped_at(source: &Source, start: usize, options: &[String]) -> Range<usize> {
    let is_inner = source.text(start + 1) == "!";
    if !is_failing_cfg(source, if is_inner { start + 3 } else { start + 2 }, options) {
        return start..start;
    }
    let item = Item::at(source, start, source.tokens.len());
    if item.is_declaration(source) {
        return item.tokens;
    }
    let ends = |&token: &usize| {
        source.tokens[token].kind == TokenKind::Close || !is_inner && source.text(token) == ";"
    };
    start..source.outermost(start..source.tokens.len()).find(ends).unwrap_or(source.tokens.len())
}

/// Whether `token` may start an `impl` item, as opposed to an `impl Trait` type.
pub fn declares_impl(source: &Source, token: usize) -> bool {
    source.text(token) == "impl"
        && !matches!(source.before(token), ":" | "&" | "mut" | "<" | "=")
        && !source.matches_at(token.saturating_sub(2), &["-", ">"])
}

/// The stretches of a type whose names it is sure to be made of. The rest may stand for a type that
/// it does not name: `<A as B>::C`, `T::C`, a macro or a block.
pub fn definite_spans(source: &Source, tokens: Range<usize>) -> Vec<Range<usize>> {
    let mut stretches = Vec::new();
    let mut start = tokens.start;
    let mut token = tokens.start;
    while token < tokens.end {
        let takes_arguments = source.before(token) == "::"
            || source.word(token - 1).is_some_and(|word| word != "for");
        let mut end = match (source.text(token), source.text(token + 1)) {
            ("<", _) if !takes_arguments || token == tokens.start => {
                source.after_generics(token).max(token + 1)
            }
            ("{", _) => source.after(token),
            (_, "!") => source.after(token + 2),
            (name, "::") if name.starts_with(char::is_uppercase) => token + 1,
            _ => {
                token += 1;
                continue;
            }
        };
        while source.text(end) == "::" {
            end = source.after_generics(end + 2);
        }
        stretches.push(start..token);
        start = end;
        token = end;
    }
    stretches.push(start..tokens.end);
    stretches.retain(|stretch| !stretch.is_empty());
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_projection_says_nothing_sure_about_a_type() {
        let source =
            Source::of("", "impl From<Vec<<F::M as Monoid>::S>> for a::Tree<T::Item, m!(X)>")
                .unwrap();
        let stretches = definite_spans(&source, 1..source.tokens.len());
        let texts: Vec<_> = stretches.into_iter().map(|stretch| source.compact(stretch)).collect();
        assert_eq!(texts, ["From<Vec<", ">>fora::Tree<", ",", ">"]);
    }
}
