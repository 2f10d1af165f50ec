//! Finding the names of an input: its arguments, and whatever a line defines.

use super::expression::Reader;
use super::names::{values_of, Names, NODE_COUNT, NODE_VALUE};
use super::tokens::{is_any, split};
use crate::constraints::input::{Kind, Schema};
use crate::constraints::rule::{Expr, Index, Operator, Path, Step};

pub fn read_names(schema: &Schema, lines: &[Vec<String>]) -> Names {
    let mut names = Names::default();
    for (index, variable) in schema.variables.iter().enumerate() {
        let mut path = Path::of(index);
        let Some(arguments) = &variable.arguments else {
            names.add(&variable.name, Expr::Value(path.clone()));
            if variable.has_nodes {
                while matches!(schema.kind(&path.each()), Some(Kind::List(_) | Kind::Tree)) {
                    path = path.each();
                }
                names.add(NODE_VALUE, Expr::Value(values_of(schema, &path)));
                names.add(NODE_COUNT, Expr::Length(path));
            }
            continue;
        };
        // Each method's calls have an index of their own.
        let call = path.then(Step::Each(Index::Row(index), 0));
        for (column, argument) in arguments.iter().enumerate() {
            names.add(argument, Expr::Value(call.then(Step::Column(column))));
        }
    }
    if !schema.parts.is_empty() {
        // A layout's blocks are variables too, but only what is in them has a name.
        names = Names::default();
    }
    for (name, path) in &schema.parts {
        names.add(name, Expr::Value(path.clone()));
    }
    let arguments = names.clone();
    // A definition may use a name that a later line defines.
    for line in lines.iter().chain(lines) {
        let reader = Reader::new(schema, &names, 0);
        let mut found = columns(&reader, line).unwrap_or_default();
        found.retain(|(name, _)| !arguments.has(name));
        found.extend(aliases(&reader, line));
        for (name, meaning) in found {
            names.add(&name, meaning);
        }
    }
    for line in lines {
        let found = solved(&Reader::new(schema, &names, 0), line);
        found.into_iter().for_each(|(name, meaning)| names.add(&name, meaning));
    }
    names
}

/// The columns that a line such as `edges[i] = [ui, vi]` names.
pub fn columns(reader: &Reader, line: &[String]) -> Option<Vec<(String, Expr)>> {
    let [row, [open, names @ .., close]] = split(line, "=|==")[..] else { return None };
    let row = reader.path(row).filter(|row| reader.schema.kind(&row.each()).is_some())?;
    let column = |(column, name): (usize, &[String])| match name {
        [name]
            if name.starts_with(char::is_alphabetic)
                && is_any(open, "[|(")
                && is_any(close, "]|)") =>
        {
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
            .find(|term| term.leaves().next().is_some())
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
                let is_indexed = meaning
                    .indices()
                    .iter()
                    .any(|(index, _)| name.chars().last().map(Index::Named) == Some(*index));
                aliases.push((
                    name.clone(),
                    if is_indexed { meaning.clone() } else { meaning.at_first() },
                ));
            }
        }
    }
    aliases
}

/// A name that is no argument, from a line such as `nums.length == 2 * n`. Here it is half that
/// length, and the line itself then says that the length is even.
fn solved(reader: &Reader, line: &[String]) -> Option<(String, Expr)> {
    let [one, other] = split(line, "=|==")[..] else { return None };
    let (known, unknown) = if reader.number(one).is_some() { (one, other) } else { (other, one) };
    let (name, operator, number) = match unknown {
        [name, mark, number] if mark == "+" => (name, Operator::Subtract, number),
        [name, mark, number] if mark == "-" => (name, Operator::Add, number),
        [name, mark, number] | [number, mark, name]
            if mark == "*" && number.parse::<u32>().is_ok() =>
        {
            (name, Operator::Divide, number)
        }
        _ => return None,
    };
    let meaning = Expr::binary(
        operator,
        reader.number(known)?.at_first(),
        Expr::Number(number.parse().ok()?),
    );
    let is_new = name.starts_with(char::is_alphabetic) && reader.names.meanings(name).is_empty();
    is_new.then(|| (name.clone(), meaning))
}
