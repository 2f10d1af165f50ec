//! A case as LeetCode's examples have it.

use super::push_number;
use crate::constraints::input::{
    camel_case, levels, Datum, Input, Kind, Schema, Variable, FLOAT_SCALE,
};
use crate::leetcode::{read_calls, Call};
use practice::leetcode::{normalize_name, Arguments, Notation, Value};
use practice::scan::Scanner;

/// Reads the first case of a file.
pub fn read(schema: &Schema, text: &[u8]) -> Option<Input> {
    let mut scanner = Scanner::new(text);
    let mut arguments = Arguments::new(&mut scanner);
    let mut input = Input { values: Vec::new(), calls: Vec::new() };
    if schema.class.is_none() {
        for Variable { name, kind, .. } in &schema.variables {
            input.values.push(read_part(kind, &arguments.read(name).ok()?)?);
        }
        return Some(input);
    }
    let calls = read_calls(&mut arguments).ok()?;
    for (index, variable) in schema.variables.iter().enumerate() {
        input.values.push(match variable.arguments {
            Some(_) => Datum::List(Vec::new()),
            None => read_part(&variable.kind, calls.first()?.arguments.get(index)?)?,
        });
    }
    for Call { name, arguments: values } in calls.into_iter().skip(1) {
        let is_it = |&method: &usize| {
            normalize_name(&schema.variables[method].name) == normalize_name(&name)
        };
        let method = schema.methods().find(is_it)?;
        let call = read_part(&schema.variables[method].kind.element(0)?, &Value::List(values))?;
        let Datum::List(calls) = &mut input.values[method] else { return None };
        calls.push(call);
        input.calls.push(method);
    }
    Some(input)
}

fn read_part(kind: &Kind, value: &Value) -> Option<Datum> {
    Some(match (kind, value) {
        (Kind::Integer(..), Value::Word(word)) => Datum::Number(word.parse().ok()?),
        (Kind::Float, Value::Word(word)) => {
            Datum::Number((word.parse::<f64>().ok()? * FLOAT_SCALE as f64).round() as i64)
        }
        (Kind::Bool, Value::Word(word)) => Datum::Number(word.parse::<bool>().ok()?.into()),
        (Kind::Char, Value::Text(text)) => Datum::Number(text.parse::<char>().ok()? as i64),
        (Kind::Text, Value::Text(text)) => Datum::of_text(text),
        (Kind::Tree, Value::List(values)) => read_tree(values)?,
        // Some examples write no arguments as `[null]`.
        (Kind::Tuple(columns), _) if columns.is_empty() => Datum::List(Vec::new()),
        (Kind::List(_) | Kind::Tuple(_), Value::List(values)) => {
            let element = |(index, value)| read_part(&kind.element(index)?, value);
            Datum::List(values.iter().enumerate().map(element).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

/// Each node gets its depth for a rank.
fn read_tree(values: &[Value]) -> Option<Datum> {
    fn list(
        nodes: &[(usize, &Value)],
        position: usize,
        depth: i64,
        all: &mut Vec<Datum>,
    ) -> Option<()> {
        let Ok(node) = nodes.binary_search_by_key(&position, |node| node.0) else {
            return Some(());
        };
        let Value::Word(word) = nodes[node].1 else { return None };
        // Only nodes have children, so those of the k-th stand at 2k + 1 and 2k + 2.
        list(nodes, 2 * node + 1, depth + 1, all)?;
        all.push(Datum::of_numbers([word.parse().ok()?, depth]));
        list(nodes, 2 * node + 2, depth + 1, all)
    }
    let null = Value::Word("null".into());
    let nodes: Vec<_> = values.iter().enumerate().filter(|(_, value)| **value != null).collect();
    let mut all = Vec::new();
    list(&nodes, 0, 0, &mut all)?;
    Some(Datum::List(all))
}

pub fn write(schema: &Schema, input: &Input) -> String {
    let arguments =
        schema.variables.iter().zip(&input.values).filter(|(one, _)| one.arguments.is_none());
    let arguments = arguments.map(|(one, datum)| (&one.name, write_part(&one.kind, datum)));
    let Some(class) = &schema.class else {
        let named: Vec<_> =
            arguments.map(|(name, value)| format!("{} = {value}", camel_case(name))).collect();
        return named.join(", ") + "\n";
    };
    let mut names = vec![class.clone()];
    let mut lists = vec![bracketed(arguments.map(|(_, value)| value))];
    for (method, call) in input.calls_in_turn() {
        let Variable { name, kind: Kind::List(tuple), .. } = &schema.variables[method] else {
            continue;
        };
        names.push(camel_case(name));
        lists.push(write_part(tuple, call));
    }
    format!("{}\n{}\n", names.to_notation(), bracketed(lists.into_iter()))
}

pub fn write_part(kind: &Kind, datum: &Datum) -> String {
    let mut text = String::new();
    push_part(kind, datum, &mut text);
    text
}

/// A large input has millions of parts, so they all go into one string.
fn push_part(kind: &Kind, datum: &Datum, text: &mut String) {
    let character = |datum: &Datum| char::from_u32(datum.measure() as u32).unwrap_or('?');
    let number = datum.measure();
    let elements = datum.elements();
    match kind {
        Kind::Integer(..) | Kind::Rank => push_number(number, text),
        Kind::Float if i128::from(number) % FLOAT_SCALE == 0 => {
            *text += &format!("{}.0", i128::from(number) / FLOAT_SCALE)
        }
        Kind::Float => *text += &(number as f64 / FLOAT_SCALE as f64).to_string(),
        Kind::Bool => *text += &(number != 0).to_notation(),
        Kind::Char => *text += &character(datum).to_notation(),
        Kind::Text => *text += &elements.iter().map(character).collect::<String>().to_notation(),
        Kind::List(element) => {
            push_list(elements, text, |_, datum, text| push_part(element, datum, text))
        }
        Kind::Tuple(columns) => {
            push_list(elements, text, |index, datum, text| push_part(&columns[index], datum, text))
        }
        Kind::Tree => push_list(&levels(elements), text, |_, node, text| match node {
            Some(node) => push_number(node.elements()[0].measure(), text),
            None => *text += "null",
        }),
    }
}

fn push_list<T>(items: &[T], text: &mut String, push_item: impl Fn(usize, &T, &mut String)) {
    text.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text.push(',');
        }
        push_item(index, item, text);
    }
    text.push(']');
}

fn bracketed(texts: impl Iterator<Item = String>) -> String {
    let mut list = String::from("[");
    for text in texts {
        list += if list.len() > 1 { "," } else { "" };
        list += &text;
    }
    list + "]"
}
