//! As much of Rust's grammar as bundling needs: items, attributes, imports and paths.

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
    pub fn at(source: &Source, token: usize, inner: bool) -> Option<Attribute> {
        let open = token + 1 + usize::from(inner);
        let found = source.text(token) == "#"
            && source.text(open) == "["
            && (!inner || source.text(token + 1) == "!");
        found.then(|| Attribute { tokens: token..source.after(open), name: open + 1 })
    }

    /// All that stand in a row from `token`.
    pub fn all_at(source: &Source, token: usize, inner: bool) -> Vec<Attribute> {
        let next = |previous: &Attribute| Attribute::at(source, previous.tokens.end, inner);
        std::iter::successors(Attribute::at(source, token, inner), next).collect()
    }

    /// Whether it keeps its item out of every build that a judge makes.
    pub fn disables(&self, source: &Source) -> bool {
        match source.text(self.name) {
            "test" | "bench" => true,
            "cfg" => holds(source, self.name + 2) == Some(false),
            _ => false,
        }
    }
}

/// The value of a `cfg` condition on a judge, unless it depends on the judge's machine.
fn holds(source: &Source, condition: usize) -> Option<bool> {
    let parts = || {
        source
            .split_commas(source.inside(condition + 1))
            .into_iter()
            .map(|part| holds(source, part.start))
    };
    let decided_by = |value| match parts().any(|part| part == Some(value)) {
        true => Some(value),
        false => parts().all(|part| part.is_some()).then_some(!value),
    };
    match source.text(condition) {
        "test" | "doc" | "doctest" | "clippy" | "miri" | "false" => Some(false),
        "not" => parts().next()?.map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        _ => None,
    }
}

pub struct Item {
    pub attributes: Vec<Attribute>,
    /// Attributes included.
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
        let attributes = Attribute::all_at(source, start, false);
        let mut keyword = attributes.last().map_or(start, |attribute| attribute.tokens.end);
        let is_public = source.text(keyword) == "pub";
        if is_public {
            keyword = if source.text(keyword + 1) == "(" {
                source.after(keyword + 1)
            } else {
                keyword + 1
            };
        }
        while matches!(source.text(keyword), "unsafe" | "async" | "extern")
            || source.text(keyword).starts_with('"')
            || source.text(keyword) == "const"
                && matches!(source.text(keyword + 1), "fn" | "unsafe" | "async" | "extern")
        {
            keyword += 1;
        }
        let may_have_body = !matches!(source.text(keyword), "use" | "const" | "static" | "type");
        // Braces before `>` or `,` hold a const argument, as in `Grid<{ N + 1 }>`.
        let is_body = |token| {
            source.text(token) == "{" && !matches!(source.text(source.after(token)), ">" | ",")
        };
        let last = source
            .outermost(keyword..limit)
            .find(|&token| source.text(token) == ";" || may_have_body && is_body(token));
        let is_disabled = attributes.iter().any(|attribute| attribute.disables(source));
        Item {
            attributes,
            tokens: start..last.map_or(limit, |last| source.after(last)),
            keyword,
            is_public,
            is_disabled,
        }
    }

    pub fn name<'s>(&self, source: &'s Source) -> Option<&'s str> {
        match source.text(self.keyword) {
            "macro_rules" => source.word(self.keyword + 2),
            "static" if source.text(self.keyword + 1) == "mut" => source.word(self.keyword + 2),
            keyword if NAMED.contains(&keyword) => source.word(self.keyword + 1),
            _ => None,
        }
    }

    /// False for a macro call, and for a statement or a field that was taken for an item.
    pub fn is_declaration(&self, source: &Source) -> bool {
        self.name(source).is_some() || matches!(source.text(self.keyword), "use" | "impl")
    }

    pub fn attribute(&self, source: &Source, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| source.text(attribute.name) == name)
    }
}

/// One leaf of a `use` tree.
#[derive(Clone)]
pub struct Import {
    pub path: Vec<String>,
    /// The name it binds. A glob has none.
    pub name: Option<String>,
    /// As it would be written on its own.
    pub text: String,
}

/// The leaves of the tree that follows the `use` at `keyword`.
pub fn imports(source: &Source, keyword: usize) -> Vec<Import> {
    let mut leaves = Vec::new();
    add_leaves(source, keyword + 1, Vec::new(), &mut leaves);
    leaves
}

fn add_leaves<'s>(
    source: &'s Source,
    mut token: usize,
    mut path: Vec<&'s str>,
    leaves: &mut Vec<Import>,
) {
    let mut alias = None;
    loop {
        match (source.text(token), source.word(token)) {
            ("{", _) => {
                let branches = source.split_commas(source.inside(token));
                return branches
                    .iter()
                    .for_each(|branch| add_leaves(source, branch.start, path.clone(), leaves));
            }
            ("as", _) => {
                alias = Some(source.text(token + 1));
                break;
            }
            ("self", _) if !path.is_empty() => {}
            (segment, Some(_)) | (segment @ "*", _) => path.push(segment),
            ("::" | "$", _) => {}
            _ => break,
        }
        token += 1;
    }
    let text = path.join("::") + &alias.map_or(String::new(), |alias| format!(" as {alias}"));
    let plain = |word: &str| word.trim_start_matches("r#").to_string();
    let name = alias.or(path.last().copied()).filter(|&name| name != "*").map(plain);
    leaves.push(Import {
        path: path.into_iter().filter(|&segment| segment != "*").map(plain).collect(),
        name,
        text,
    });
}

/// Whether `token` is the first word of a path, counting the `a` of `::a`.
pub fn starts_path(source: &Source, token: usize) -> bool {
    let colons = token.wrapping_sub(1);
    let continues = match source.word(colons.wrapping_sub(1)) {
        Some(word) => !matches!(
            word,
            "use"
                | "as"
                | "in"
                | "for"
                | "impl"
                | "dyn"
                | "mut"
                | "if"
                | "match"
                | "while"
                | "return"
        ),
        None => {
            source.before(colons) == ">"
                && !matches!(source.text(colons.wrapping_sub(2)), "-" | "=")
        }
    };
    source.word(token).is_some() && !(source.text(colons) == "::" && continues)
}

/// The words of the path that starts at `token`.
pub fn path_at(source: &Source, token: usize) -> Vec<&str> {
    let tokens = std::iter::successors(Some(token), |&token| {
        (source.text(token + 1) == "::").then_some(token + 2)
    });
    tokens.map_while(|token| source.word(token)).collect()
}

/// The names that a token would capture if it were a format string: `{name}`, `{:width$}`.
pub fn captures(source: &Source, token: usize) -> impl Iterator<Item = &str> {
    let fields =
        source.text(token).split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields
        .flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|word| word.trim_start_matches('0'))
}

/// Splits `tokens` into those that a judge compiles, and the disabled items among them.
pub fn enabled(source: &Source, tokens: Range<usize>) -> (Vec<usize>, Vec<Range<usize>>) {
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    let mut token = tokens.start;
    while token < tokens.end {
        let item = Attribute::at(source, token, false).map(|_| Item::at(source, token, tokens.end));
        match item.filter(|item| item.is_disabled && item.is_declaration(source)) {
            Some(item) => {
                token = item.tokens.end;
                dropped.push(item.tokens);
            }
            None => {
                kept.push(token);
                token += 1;
            }
        }
    }
    (kept, dropped)
}
