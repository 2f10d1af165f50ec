//! The methods of a file's `impl` blocks.

use super::item::Item;
use super::source::Source;
use std::ops::Range;

pub struct Method {
    /// The type of its `impl`.
    pub owner: String,
    pub item: Item,
    /// The token of its name.
    pub name: usize,
    pub takes_self: bool,
    pub is_unsafe: bool,
    /// A parameter that is not `name: Type` is `None`.
    pub parameters: Vec<Option<Parameter>>,
    /// The tokens of its return type.
    pub returned: Range<usize>,
}

impl Method {
    /// Whether its body is empty, or is one `todo!`.
    pub fn is_unwritten(&self, source: &Source) -> bool {
        let Some(body) = self.item.body(source) else { return true };
        let tokens: Vec<_> =
            source.outermost(source.inside(body)).map(|token| source.text(token)).collect();
        matches!(tokens[..], [] | ["todo", "!", "("] | ["todo", "!", "(", ";"])
    }
}

pub struct Parameter {
    /// The token of its name.
    pub name: usize,
    /// The tokens of its type.
    pub written_type: Range<usize>,
}

/// The methods of all `impl` blocks that are not for a trait.
pub fn methods(source: &Source) -> Vec<Method> {
    let mut methods = Vec::new();
    for block in Item::all(source, source.all()) {
        let is_inherent =
            source.matches_at(block.keyword, &["impl"]) && source.text(block.keyword + 2) == "{";
        if is_inherent && !block.is_disabled {
            let owner = source.text(block.keyword + 1);
            methods.extend(
                block.members(source).into_iter().filter_map(|item| method(source, owner, item)),
            );
        }
    }
    methods
}

fn method(source: &Source, owner: &str, item: Item) -> Option<Method> {
    let name = item.keyword + 1;
    let open = source.after_generics(name + 1);
    if source.text(item.keyword) != "fn" || source.text(open) != "(" {
        return None;
    }
    let mut parameters = source.split_parameters(source.inside(open));
    let takes_self = parameters.first().is_some_and(|first| source.text(first.end - 1) == "self");
    if takes_self {
        parameters.remove(0);
    }
    let parameter = |tokens: Range<usize>| {
        let name = if source.text(tokens.start) == "mut" { tokens.start + 1 } else { tokens.start };
        (source.text(name + 1) == ":")
            .then_some(Parameter { name, written_type: name + 2..tokens.end })
    };
    let arrow = source.after(open);
    let end =
        item.body(source).or(source.find(arrow..item.tokens.end, ";")).unwrap_or(item.tokens.end);
    let has_result =
        source.matches_at(arrow, &["-", ">"]) && source.compact(arrow + 2..end) != "()";
    Some(Method {
        owner: owner.into(),
        name,
        takes_self,
        is_unsafe: source.before(item.keyword) == "unsafe",
        parameters: parameters.into_iter().map(parameter).collect(),
        returned: if has_result { arrow + 2..end } else { end..end },
        item,
    })
}

/// The names in the pattern of `pattern: Type`.
pub fn bound_names(source: &Source, tokens: Range<usize>) -> Vec<&str> {
    // A field or a parameter that some builds lack is left out.
    let colon =
        if source.text(tokens.start) == "#" { None } else { source.find(tokens.clone(), ":") };
    let mut names = Vec::new();
    for token in tokens.start..colon.unwrap_or(tokens.start) {
        let Some(word) = source.word(token) else { continue };
        let is_variable = !word.starts_with(char::is_uppercase)
            && !word.starts_with('_')
            && !super::is_reserved(source.text(token));
        if is_variable
            && (Some(token + 1) == colon || matches!(source.text(token + 1), "," | ")" | "]" | "}"))
        {
            names.push(source.text(token));
        }
    }
    names
}
