//! Items and their attributes.

use super::condition::{holds, on_any_judge, BuildOptions};
use super::source::Source;
use std::ops::Range;

/// The tokens of `#[…]` or `#![…]`.
#[derive(Clone)]
pub struct Attribute {
    pub tokens: Range<usize>,
    /// The first token inside the brackets.
    pub name: usize,
}

impl Attribute {
    /// All that stand in a row from `start`, and begin with these marks.
    fn all_at(source: &Source, mut start: usize, marks: &[&str]) -> Vec<Attribute> {
        let mut attributes = Vec::new();
        while source.matches_at(start, marks) {
            let name = start + marks.len();
            let end = source.after(name - 1);
            attributes.push(Attribute { tokens: start..end, name });
            start = end;
        }
        attributes
    }

    pub fn outer(source: &Source, start: usize) -> Vec<Attribute> {
        Attribute::all_at(source, start, &["#", "["])
    }

    pub fn inner(source: &Source, start: usize) -> Vec<Attribute> {
        Attribute::all_at(source, start, &["#", "!", "["])
    }

    /// Whether a build with these options has the attribute's item, if the attribute tells.
    pub fn keeps_item(&self, source: &Source, options: BuildOptions) -> Option<bool> {
        match source.text(self.name) {
            "test" | "bench" => Some(false),
            "cfg" => holds(source, self.name + 2, options),
            _ => None,
        }
    }

    /// Whether it keeps its item out of every build that a judge makes.
    pub fn disables(&self, source: &Source) -> bool {
        self.keeps_item(source, &on_any_judge) == Some(false)
    }
}

#[derive(Clone)]
pub struct Item {
    pub attributes: Vec<Attribute>,
    /// The tokens include the attributes.
    pub tokens: Range<usize>,
    /// `fn`, `mod`, `use` and so on, or the start of a macro call.
    pub keyword: usize,
    pub is_public: bool,
    pub is_disabled: bool,
}

const NAMED: [&str; 10] =
    ["fn", "mod", "struct", "enum", "union", "trait", "type", "const", "static", "crate"];

impl Item {
    /// The item that starts at `start`, and ends by `limit`.
    pub fn at(source: &Source, start: usize, limit: usize) -> Item {
        let attributes = Attribute::outer(source, start);
        let mut keyword = attributes.last().map_or(start, |attribute| attribute.tokens.end);
        let is_public = source.text(keyword) == "pub";
        if source.matches_at(keyword, &["pub", "("]) {
            keyword = source.after(keyword + 1);
        } else if is_public {
            keyword += 1;
        }
        while is_qualifier(source, keyword) {
            keyword += 1;
        }
        let may_have_body =
            !matches!(source.text(keyword), "use" | "const" | "static" | "type" | "let");
        let ends_item = |&token: &usize| match source.text(token) {
            ";" => true,
            // Braces before `>` or `,` hold a const argument, as in `Grid<{ N + 1 }>`.
            "{" => may_have_body && !matches!(source.text(source.after(token)), ">" | ","),
            _ => false,
        };
        let last = source.outermost(keyword..limit).find(ends_item);
        let tokens = start..last.map_or(limit, |last| source.after(last));
        let is_disabled = attributes.iter().any(|attribute| attribute.disables(source));
        Item { attributes, tokens, keyword, is_public, is_disabled }
    }

    /// The items that make up `tokens`, after any inner attributes.
    pub fn all(source: &Source, tokens: Range<usize>) -> Vec<Item> {
        let inner = Attribute::inner(source, tokens.start);
        let mut next = inner.last().map_or(tokens.start, |last| last.tokens.end);
        let mut items = Vec::new();
        while next < tokens.end {
            let item = Item::at(source, next, tokens.end);
            next = item.tokens.end;
            items.push(item);
        }
        items
    }

    pub fn name<'s>(&self, source: &'s Source) -> Option<&'s str> {
        match source.text(self.keyword) {
            "macro_rules" => source.word(self.keyword + 2),
            "static" if source.text(self.keyword + 1) == "mut" => source.word(self.keyword + 2),
            keyword if NAMED.contains(&keyword) => source.word(self.keyword + 1),
            _ => None,
        }
    }

    pub fn is(&self, source: &Source, keyword: &str, name: &str) -> bool {
        source.text(self.keyword) == keyword && self.name(source) == Some(name)
    }

    /// False for a macro call, and for a statement or a field that was taken for an item.
    pub fn is_declaration(&self, source: &Source) -> bool {
        self.name(source).is_some() || matches!(source.text(self.keyword), "use" | "impl")
    }

    pub fn attribute(&self, source: &Source, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| source.text(attribute.name) == name)
    }

    /// The opening brace of a body that ends the item.
    pub fn body(&self, source: &Source) -> Option<usize> {
        let last = source.outermost(self.keyword..self.tokens.end).last()?;
        (source.text(last) == "{").then_some(last)
    }

    /// The items in its body.
    pub fn members(&self, source: &Source) -> Vec<Item> {
        self.body(source).map_or(Vec::new(), |body| Item::all(source, source.inside(body)))
    }
}

fn is_qualifier(source: &Source, token: usize) -> bool {
    match source.text(token) {
        "unsafe" | "async" | "extern" => true,
        "const" => matches!(source.text(token + 1), "fn" | "unsafe" | "async" | "extern"),
        text => text.starts_with('"'),
    }
}

/// The items and `let`s within `tokens`, at any depth, that no judge compiles.
pub fn disabled_within(source: &Source, tokens: Range<usize>) -> Vec<Range<usize>> {
    within(source, tokens, |item| item.is_disabled)
}

/// The items and `let`s within `tokens`, at any depth, that have attributes and are `wanted`.
pub fn within(
    source: &Source,
    tokens: Range<usize>,
    wanted: impl Fn(&Item) -> bool,
) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut token = tokens.start;
    while token < tokens.end {
        if source.text(token) == "#" && source.text(token + 1) == "[" {
            let item = Item::at(source, token, tokens.end);
            let is_whole = item.is_declaration(source) || source.text(item.keyword) == "let";
            if is_whole && wanted(&item) {
                token = item.tokens.end;
                found.push(item.tokens);
                continue;
            }
        }
        token += 1;
    }
    found
}

/// The tokens of `range` that are in none of `holes`, which come in order.
pub fn around(range: Range<usize>, holes: &[Range<usize>]) -> Vec<usize> {
    let mut tokens = Vec::new();
    let mut start = range.start;
    for hole in holes {
        tokens.extend(start..hole.start);
        start = start.max(hole.end);
    }
    tokens.extend(start..range.end);
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_end_where_the_compiler_ends_them() {
        let text = "#![allow(a)] pub(crate) const unsafe fn f() {} const G: S = S { a: 1 };
            impl T for Grid<{ 1 }> { fn m() {} } #[cfg(test)] mod tests; m!(x);";
        let source = Source::of("", text).unwrap();
        let items = Item::all(&source, source.all());
        let names: Vec<_> = items.iter().map(|item| item.name(&source)).collect();
        assert_eq!(names, [Some("f"), Some("G"), None, Some("tests"), None]);
        assert_eq!(items[2].members(&source).len(), 1);
        assert_eq!(disabled_within(&source, source.all()), [items[3].tokens.clone()]);
    }
}
