//! The functions that call themselves, directly or through others.
//!
//! Calls are matched by name. To take a function for recursive that is not only adds a step to a trace.

use super::item::Item;
use super::source::Source;
use std::ops::Range;

pub struct Function<'s> {
    pub source: &'s Source,
    pub name: &'s str,
    /// The type of its `impl`, or its trait.
    owner: Option<&'s str>,
    takes_self: bool,
    parameters: Range<usize>,
    /// The tokens of its return type.
    pub returned: Range<usize>,
    /// The brace that opens its body.
    pub body: usize,
    /// A `const fn` or an `async fn` cannot be given a step.
    pub is_plain: bool,
}

pub fn recursive<'s>(files: impl Iterator<Item = &'s Source>) -> Vec<Function<'s>> {
    let all: Vec<_> = files
        .flat_map(|source| source.all().filter_map(move |token| Function::at(source, token)))
        .collect();
    let callees: Vec<Vec<usize>> = all.iter().map(|caller| caller.callees(&all)).collect();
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
        let name = source.word(keyword + 1).filter(|_| source.text(keyword) == "fn")?;
        let open = source.after_generics(keyword + 2);
        let body = Item::at(source, keyword, source.tokens.len())
            .body(source)
            .filter(|_| source.text(open) == "(")?;
        let arrow = source.after(open);
        let end = source.find(arrow..body, "where").unwrap_or(body);
        let parameters = source.inside(open);
        let first = source.split_commas(parameters.clone()).into_iter().next().unwrap_or(0..0);
        let mut qualifiers = (keyword.saturating_sub(2)..keyword).map(|token| source.text(token));
        Some(Function {
            source,
            name,
            owner: owner(source, keyword),
            takes_self: source.find(first, "self").is_some(),
            parameters,
            returned: (arrow + 2).min(end)..end,
            body,
            is_plain: !qualifiers.any(|word| matches!(word, "const" | "async")),
        })
    }

    /// The positions among `all` of those that it may call, or pass on to be called.
    fn callees(&self, all: &[Function]) -> Vec<usize> {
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
            callees.extend(
                (0..all.len())
                    .filter(|&index| all[index].name == word && self.may_mean(token, &all[index])),
            );
        }
        callees
    }

    fn may_mean(&self, token: usize, other: &Function) -> bool {
        let source = self.source;
        let is_call = source.text(token + 1) == "(" || source.matches_at(token + 1, &["::", "<"]);
        let is_passed = source.before(token) == "(" && source.text(token + 1) == ")";
        let is_local = self.arguments().iter().any(|argument| argument == other.name);
        match (source.before(token), source.text(token.wrapping_sub(2))) {
            ("fn", _) => false,
            // A struct cannot hold its own type, so `self.stack.push(…)` is another type's method.
            (".", _) if source.matches_at(token.saturating_sub(4), &["self", "."]) => {
                is_call && other.takes_self && other.owner != self.owner
            }
            (".", receiver) if receiver != "." => is_call && other.takes_self,
            ("::", "Self") => other.owner.is_some(),
            ("::", path) => other
                .owner
                .map_or(path.starts_with(char::is_lowercase), |owner| owner == path || path == ">"),
            _ => other.owner.is_none() && (is_call || is_passed && !is_local),
        }
    }

    /// The variables that its parameters bind. For `self`, they are its fields, if its file defines it.
    pub fn arguments(&self) -> Vec<String> {
        let source = self.source;
        let mut arguments = Vec::new();
        if self.takes_self {
            let is_its_struct = |&token: &usize| {
                source.matches_at(token, &["struct", self.owner.unwrap_or_default()])
            };
            let fields = source
                .all()
                .find(is_its_struct)
                .and_then(|token| Item::at(source, token, source.tokens.len()).body(source));
            let names = fields.map(|fields| bound_names(source, source.inside(fields)));
            arguments = names.map_or(vec!["self".into()], |names| {
                names.iter().map(|name| format!("self.{name}")).collect()
            });
        }
        arguments
            .extend(bound_names(source, self.parameters.clone()).into_iter().map(String::from));
        arguments
    }
}

/// The names in each `pattern: Type` of a list.
fn bound_names(source: &Source, list: Range<usize>) -> Vec<&str> {
    let mut names = Vec::new();
    for part in source.split_commas(list) {
        // A part with no colon is the rest of a type such as `HashMap<K, V>`.
        let Some(colon) = source.find(part.clone(), ":") else { continue };
        let is_name = |&token: &usize| {
            source
                .word(token)
                .is_some_and(|word| !word.starts_with(char::is_uppercase) && !word.starts_with('_'))
                && !super::is_reserved(source.text(token))
                && (token + 1 == colon || matches!(source.text(token + 1), "," | ")" | "]" | "}"))
        };
        // A field or a parameter that some builds lack is left out.
        names.extend(
            (part.start..colon)
                .filter(is_name)
                .filter(|_| source.text(part.start) != "#")
                .map(|token| source.text(token)),
        );
    }
    names
}

/// The type or the trait whose block a function stands in.
fn owner(source: &Source, function: usize) -> Option<&str> {
    let brace = (0..function)
        .rev()
        .find(|&token| source.text(token) == "{" && source.after(token) > function)?;
    let start = (0..brace)
        .rev()
        .find(|&token| matches!(source.text(token), ";" | "{" | "}"))
        .map_or(0, |token| token + 1);
    let keyword = Item::at(source, start, brace).keyword;
    let header = source.after_generics(keyword + 1);
    match source.text(keyword) {
        "trait" => source.word(keyword + 1),
        "impl" => {
            let end = source.find(header..brace, "where").unwrap_or(brace);
            let start = source.find(header..end, "for").map_or(header, |token| token + 1);
            let name = (start..end).find(|&token| {
                source.word(token).is_some()
                    && source.text(token + 1) != "::"
                    && source.text(token) != "mut"
            });
            Some(name.map_or("", |token| source.text(token)))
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
            fn sum(sum: u8) -> u8 { f(sum) }";
        let source = Source::of("", text).unwrap();
        let found: Vec<_> = recursive([&source].into_iter())
            .iter()
            .map(|one| format!("{}({})", one.name, one.arguments().join(" ")))
            .collect();
        assert_eq!(
            found,
            [
                "size(self.next self.map)",
                "depth(self.next self.map at)",
                "nested(a b)",
                "even(n)",
                "odd(n)"
            ]
        );
    }
}
