//! What the names in constraints stand for: the arguments, and whatever a line defines.

use super::expression::Reader;
use super::input::{Layout, Schema};
use super::rule::{Expr, Path, Step};
use super::tokens::split;
use practice::leetcode::normalize_name;
use std::collections::HashMap;

/// A name may have several meanings, as `key` has in two methods. A line then holds for each.
pub struct Names(HashMap<String, Vec<Expr>>);

/// No line can spell these names. They stand for the nodes' values, and for their number.
pub const NODE_VALUE: &str = "node value";
pub const NODE_COUNT: &str = "node count";

impl Names {
    pub fn new(schema: &Schema, lines: &[Vec<String>]) -> Names {
        let mut names = Names(HashMap::new());
        for (index, variable) in schema.variables.iter().enumerate() {
            let mut path = Path::of(index);
            let Some(arguments) = &variable.arguments else {
                names.add(&variable.name, Expr::Value(path.clone()));
                if variable.has_nodes {
                    while matches!(
                        schema.layout(&path.each()),
                        Some(Layout::List(_) | Layout::Tree)
                    ) {
                        path = path.each();
                    }
                    names.add(NODE_VALUE, Expr::Value(values_of(schema, &path)));
                    names.add(NODE_COUNT, Expr::Length(path));
                }
                continue;
            };
            // Each method's calls have an index of their own.
            let call = path.then(Step::Each(char::from(b'A' + index as u8 % 26), 0));
            for (column, argument) in arguments.iter().enumerate() {
                names.add(argument, Expr::Value(call.then(Step::Column(column))));
            }
        }
        let arguments: Vec<_> = names.0.keys().cloned().collect();
        // A definition may use a name that a later line defines.
        for line in lines.iter().chain(lines) {
            let reader = Reader::new(schema, &names, 0);
            let mut found = columns(&reader, line).unwrap_or_default();
            found.retain(|(name, _)| !arguments.contains(&normalize_name(name)));
            found.extend(aliases(&reader, line));
            for (name, meaning) in found {
                names.add(&name, meaning);
            }
        }
        names
    }

    fn add(&mut self, name: &str, meaning: Expr) {
        let meanings = self.0.entry(normalize_name(name)).or_default();
        if !meanings.contains(&meaning) {
            meanings.push(meaning);
        }
    }

    /// A copy of the page flattens subscripts, so `pricei` may be `price[i]`, and `uj` another `ui`.
    pub fn meanings(&self, name: &str) -> Vec<Expr> {
        let name = normalize_name(name);
        if let Some(meanings) = self.0.get(&name) {
            return meanings.clone();
        }
        let Some(stem) = name.strip_suffix(['i', 'j']) else { return Vec::new() };
        let (index, other) = if name.ends_with('i') { ('i', 'j') } else { ('j', 'i') };
        let known = |name: String| self.0.get(&name).into_iter().flatten();
        let renamed = known(format!("{stem}{other}")).map(|meaning| {
            meaning.with_steps(&|old| (old == other).then_some(Step::Each(index, 0)))
        });
        let lists = known(stem.into()).chain(known(format!("{stem}s"))).filter_map(Expr::path);
        let element = |path: &Path| {
            Expr::Value(if path.steps.is_empty() {
                path.then(Step::Each(index, 0))
            } else {
                path.clone()
            })
        };
        let renamed: Vec<_> = renamed.collect();
        if renamed.is_empty() {
            lists.map(element).collect()
        } else {
            renamed
        }
    }
}

/// The path to each value of a list or a tree.
pub fn values_of(schema: &Schema, list: &Path) -> Path {
    match schema.layout(list) {
        Some(Layout::Tree) => list.each().then(Step::Column(0)),
        _ => list.each(),
    }
}

/// The columns that a line such as `edges[i] = [ui, vi]` names.
pub fn columns(reader: &Reader, line: &[String]) -> Option<Vec<(String, Expr)>> {
    let [row, [open, names @ .., close]] = split(line, "=|==")[..] else { return None };
    let row = reader.path(row).filter(|row| reader.schema.layout(&row.each()).is_some())?;
    let column = |(column, name): (usize, &[String])| match name {
        [name] if name.starts_with(char::is_alphabetic) && open == "[" && close == "]" => {
            Some((name.clone(), Expr::Value(row.then(Step::Column(column)))))
        }
        _ => None,
    };
    split(names, ",").into_iter().enumerate().map(column).collect()
}

/// The new names in a line such as `1 <= n == nums.length <= 100`.
fn aliases(reader: &Reader, line: &[String]) -> Vec<(String, Expr)> {
    let mut aliases = Vec::new();
    for run in split(line, "<|<=|>|>=|!=") {
        let terms = split(run, "=|==|is");
        let Some(meaning) = terms
            .iter()
            .filter_map(|term| reader.number(term))
            .find(|term| !term.leaves(true).is_empty())
        else {
            continue;
        };
        for term in terms {
            let [name] = term else { continue };
            // "The number of nodes is n" defines a name, but "n is even" does not.
            let is_adjective = name.len() > 2 && run.iter().any(|token| token == "is");
            if name.starts_with(char::is_alphabetic)
                && reader.names.meanings(name).is_empty()
                && !is_adjective
            {
                // `n == grid[i].length` is one number, but `yi == points[i][1]` is one for each i.
                let is_indexed = meaning.indices().iter().any(|(index, _)| name.ends_with(*index));
                aliases.push((
                    name.clone(),
                    if is_indexed { meaning.clone() } else { meaning.at_first() },
                ));
            }
        }
    }
    aliases
}
