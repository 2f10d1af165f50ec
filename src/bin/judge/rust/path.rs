//! Paths, and the trees of `use` items.

use super::source::Source;

/// One leaf of a `use` tree.
#[derive(Clone)]
pub struct Leaf {
    /// The tokens of its segments. A glob's last is the `*`.
    pub path: Vec<usize>,
    pub alias: Option<usize>,
    /// Whether it was written as `path::{self}`, which takes only a type or a module.
    pub is_self: bool,
}

impl Leaf {
    /// The name that it binds, or `*`.
    pub fn name<'s>(&self, source: &'s Source) -> &'s str {
        let token = self.alias.or(self.path.last().copied());
        token.map_or("", |token| source.word(token).unwrap_or("*"))
    }

    /// Writes the leaf as it would stand on its own.
    pub fn to_text(&self, source: &Source) -> String {
        let segments: Vec<_> = self.path.iter().map(|&token| source.text(token)).collect();
        let is_absolute = self.path.first().is_some_and(|&first| source.before(first) == "::");
        let path = format!("{}{}", if is_absolute { "::" } else { "" }, segments.join("::"));
        let alias = self.alias.map_or(String::new(), |alias| format!(" as {}", source.text(alias)));
        if self.is_self {
            return format!("{path}::{{self{alias}}}");
        }
        path + &alias
    }
}

/// The leaves of the tree that follows the `use` at `keyword`.
pub fn leaves(source: &Source, keyword: usize) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    add_leaves(source, keyword + 1, Vec::new(), &mut leaves);
    leaves
}

fn add_leaves(source: &Source, start: usize, path: Vec<usize>, leaves: &mut Vec<Leaf>) {
    let mut leaf = Leaf { path, alias: None, is_self: false };
    for token in start.. {
        match source.text(token) {
            "{" => {
                for branch in source.split_commas(source.inside(token)) {
                    add_leaves(source, branch.start, leaf.path.clone(), leaves);
                }
                return;
            }
            "as" => {
                leaf.alias = Some(token + 1);
                break;
            }
            "self" if !leaf.path.is_empty() => leaf.is_self = true,
            "::" => {}
            segment if segment == "*" || source.word(token).is_some() => leaf.path.push(token),
            _ => break,
        }
    }
    leaves.push(leaf);
}

/// Keywords that a path starting with `::` may follow.
const BEFORE_PATHS: [&str; 13] = [
    "use", "as", "in", "for", "impl", "dyn", "mut", "if", "match", "while", "return", "break",
    "const",
];

/// Whether `token` is the first word of a path, counting the `a` of `::a`.
pub fn starts_path(source: &Source, token: usize) -> bool {
    if source.before(token) != "::" {
        return source.word(token).is_some();
    }
    let previous = token.wrapping_sub(2);
    match source.word(previous) {
        Some(word) => BEFORE_PATHS.contains(&word),
        None => source.text(previous) != ">" || matches!(source.before(previous), "-" | "="),
    }
}

/// Whether `token` is a crate's name at the start of a path, or in `use NAME as …`.
pub fn names_crate(source: &Source, token: usize, name: &str) -> bool {
    if source.text(token) != name || !starts_path(source, token) {
        return false;
    }
    let is_imported = source.before(token) == "use" || name == "crate";
    source.text(token + 1) == "::" || source.text(token + 1) == "as" && is_imported
}

/// Whether `token` is the name in a call `name!(…)`, with no path before it.
pub fn calls_macro(source: &Source, token: usize) -> bool {
    source.text(token + 1) == "!"
        && matches!(source.text(token + 2), "(" | "[" | "{")
        && source.word(token).is_some_and(|word| !BEFORE_PATHS.contains(&word))
        && !matches!(source.before(token), "::" | "$")
}

/// The names that a token would capture if it were a format string: `{name}`, `{:width$}`.
pub fn captures(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(|word| word.trim_start_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_falls_into_its_leaves() {
        let source = Source::of("", "use ::a::{self as b, c::{d, e::*}, r#fn};").unwrap();
        let leaves = leaves(&source, 0);
        let texts: Vec<_> = leaves.iter().map(|leaf| leaf.to_text(&source)).collect();
        assert_eq!(texts, ["::a::{self as b}", "::a::c::d", "::a::c::e::*", "::a::r#fn"]);
        let names: Vec<_> = leaves.iter().map(|leaf| leaf.name(&source)).collect();
        assert_eq!(names, ["b", "d", "*", "fn"]);
    }
}
