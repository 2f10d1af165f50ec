//! The functions that call themselves, directly or through others.
//!
//! Calls are matched by name. To take a function for recursive that is not only adds a step to a trace.

use super::item::Item;
use super::signature::bound_names;
use super::source::Source;
use std::ops::Range;

pub struct Function<'s> {
    pub source: &'s Source,
    pub name: &'s str,
    /// The type of its `impl`, or its trait.
    pub owner: Option<&'s str>,
    /// The trait that its `impl` is for.
    implements: Option<&'s str>,
    takes_self: bool,
    pub parameters: Range<usize>,
    /// The tokens of its return type.
    pub returned: Range<usize>,
    /// The brace that opens its body.
    pub body: usize,
    /// A `const fn` or an `async fn` cannot be given a step.
    pub is_plain: bool,
}

/// Tells whether the solution has an item with a keyword, such as `mod`, and a name.
type IsDeclared<'d> = &'d dyn Fn(&str, &str) -> bool;

pub fn recursive<'s>(files: impl Iterator<Item = &'s Source>) -> Vec<Function<'s>> {
    let files: Vec<_> = files.collect();
    let is_declared = |keyword: &str, name: &str| {
        files
            .iter()
            .any(|source| source.all().any(|token| source.matches_at(token, &[keyword, name])))
    };
    let all: Vec<_> = files
        .iter()
        .flat_map(|source| source.all().filter_map(move |token| Function::at(source, token)))
        .collect();
    let callees: Vec<Vec<usize>> =
        all.iter().map(|caller| caller.callees(&all, &is_declared)).collect();
    let reaches_itself = |start: usize| {
        let mut is_reached = vec![false; callees.len()];
        let mut unvisited = callees[start].clone();
        while let Some(function) = unvisited.pop() {
            if !std::mem::replace(&mut is_reached[function], true) {
                unvisited.extend(&callees[function]);
            }
        }
        is_reached[start]
    };
    all.into_iter()
        .enumerate()
        .filter(|&(index, _)| reaches_itself(index))
        .map(|(_, function)| function)
        .collect()
}

impl<'s> Function<'s> {
    fn at(source: &'s Source, keyword: usize) -> Option<Self> {
        if source.text(keyword) != "fn" {
            return None;
        }
        let name = source.word(keyword + 1)?;
        let open = source.after_generics(keyword + 2);
        if source.text(open) != "(" {
            return None;
        }
        let body = Item::at(source, keyword, source.tokens.len()).body(source)?;
        let arrow = source.after(open);
        let end = source.find(arrow..body, "where").unwrap_or(body);
        let parameters = source.inside(open);
        let first = source.split_commas(parameters.clone()).into_iter().next().unwrap_or(0..0);
        let mut qualifiers = (keyword.saturating_sub(2)..keyword).map(|token| source.text(token));
        let (owner, implements) = owner(source, keyword).unzip();
        Some(Function {
            source,
            name,
            owner,
            implements: implements.flatten(),
            takes_self: source.find(first, "self").is_some(),
            parameters,
            returned: (arrow + 2).min(end)..end,
            body,
            is_plain: !qualifiers.any(|word| matches!(word, "const" | "async")),
        })
    }

    /// The positions among `all` of those that it may call, or pass on to be called.
    fn callees(&self, all: &[Function], is_declared: IsDeclared) -> Vec<usize> {
        let source = self.source;
        let body = source.inside(self.body);
        let is_nested =
            |other: &&Function| std::ptr::eq(other.source, source) && body.contains(&other.body);
        let nested: Vec<_> =
            all.iter().filter(is_nested).map(|other| source.inside(other.body)).collect();
        let mut callees = Vec::new();
        for token in body.clone().filter(|token| !nested.iter().any(|inner| inner.contains(token)))
        {
            let Some(word) = source.word(token) else { continue };
            callees.extend((0..all.len()).filter(|&index| {
                all[index].name == word && self.may_mean(token, &all[index], is_declared)
            }));
        }
        callees
    }

    fn may_mean(&self, token: usize, other: &Function, is_declared: IsDeclared) -> bool {
        let source = self.source;
        let is_call = source.text(token + 1) == "(" || source.matches_at(token + 1, &["::", "<"]);
        let is_passed = source.before(token) == "(" && source.text(token + 1) == ")";
        let mut parameters = source.split_parameters(self.parameters.clone()).into_iter();
        let is_local = parameters.any(|one| bound_names(source, one).contains(&other.name));
        let is_method_call = is_call && other.takes_self;
        // Nearly every type has `fmt`, `cmp` and their like, and ours mostly call those of their fields.
        let is_common = other.implements.is_some_and(|name| !is_declared("trait", name));
        match (source.before(token), source.text(token.wrapping_sub(2))) {
            ("fn", _) => false,
            (".", "self") => is_method_call && (other.owner == self.owner || !is_common),
            // A struct cannot hold its own type, so `self.stack.push(…)` is another type's method.
            (".", _) if source.matches_at(token.saturating_sub(4), &["self", "."]) => {
                is_method_call && !is_common && other.owner != self.owner
            }
            (".", receiver) if receiver != "." => is_method_call && !is_common,
            ("::", "Self") => other.owner.is_some(),
            ("::", path) => match other.owner {
                Some(owner) => owner == path || path == ">",
                None => {
                    matches!(path, "self" | "super" | "crate" | "solution")
                        || is_declared("mod", path)
                }
            },
            _ => other.owner.is_none() && (is_call || is_passed && !is_local),
        }
    }
}

/// The type or the trait whose block a function stands in, and any trait that this block is for.
fn owner(source: &Source, function: usize) -> Option<(&str, Option<&str>)> {
    let brace = source.enclosing(function)?;
    let start = (0..brace)
        .rev()
        .find(|&token| matches!(source.text(token), ";" | "{" | "}"))
        .map_or(0, |token| token + 1);
    let keyword = Item::at(source, start, brace).keyword;
    let header = source.after_generics(keyword + 1);
    match source.text(keyword) {
        "trait" => Some((source.word(keyword + 1)?, None)),
        "impl" => {
            let end = source.find(header..brace, "where").unwrap_or(brace);
            let name_from = |start: usize| {
                let is_last_word = |&token: &usize| {
                    source.word(token).is_some()
                        && source.text(token + 1) != "::"
                        && source.text(token) != "mut"
                };
                (start..end).find(is_last_word).map_or("", |token| source.text(token))
            };
            Some(match source.find(header..end, "for") {
                Some(keyword) => (name_from(keyword + 1), Some(name_from(header))),
                None => (name_from(header), None),
            })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn every_form_of_recursion_is_found_and_a_namesake_is_not() {
        let text = "struct Node { next: Vec<Node>, pub(crate) map: HashMap<u8, u8> }
            impl Node {
                fn new() -> Node { Node { next: Vec::new() } }
                fn len(&self) -> usize { self.next.len() }
                fn size(&self) -> usize { self.next.iter().map(Node::size).sum() }
                fn depth(&self, mut at: u8) { self.next[0].depth(at) }
            }
            fn outer() { fn nested<T>((a, b): (T, u8), _: u8) where T: Eq { nested::<T>() } nested() }
            fn even(n: u8) -> bool { odd(n) }
            fn odd(n: u8) -> bool { n > 0 && even(n - 1) }
            fn sum(sum: u8) -> u8 { f(sum) }
            impl Ord for Node { fn cmp(&self, other: &Node) -> Ordering { other.cost.cmp(&self.cost) } }
            impl fmt::Debug for A { fn fmt(&self, f: F) -> R { self.0.fmt(f) } }
            impl fmt::Debug for B { fn fmt(&self, f: F) -> R { self.0.fmt(f) } }
            impl Iterator for A { fn next(&mut self) -> Option<u8> { self.next() } }
            trait Walk {}
            impl Walk for A { fn walk(&self) { self.all[0].walk() } }
            fn max(a: u8, b: u8) -> u8 { std::cmp::max(a, b) }
            mod own { fn down() { own::down() } }";
        let source = Source::of("", text).unwrap();
        let found: Vec<_> = recursive([&source].into_iter()).iter().map(|one| one.name).collect();
        assert_eq!(found, ["size", "depth", "nested", "even", "odd", "next", "walk", "down"]);
    }
}
