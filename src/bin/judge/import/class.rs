//! The driver of a problem that asks for a class.

use super::callable::{callable, callable_but_for_result, plain, Argument, Callable};
use super::interface::{Interface, Style};
use crate::error::{ImportError, Result};
use crate::rust::signature::Method;
use crate::rust::source::Source;
use crate::workspace::Driver;

pub fn class(
    source: &Source,
    constructor: &Method,
    all: &[Method],
    calls: &[String],
) -> Result<Interface> {
    let class = constructor.owner.clone();
    let new = callable_but_for_result(source, constructor)?;
    let mut offered = Vec::new();
    for method in all.iter().filter(|method| method.owner == class && method.takes_self) {
        let is_called = calls.iter().any(|call| plain(call) == plain(source.text(method.name)));
        match callable(source, method) {
            Ok(callable) => offered.push(callable),
            // A finished solution has helpers, of any types.
            Err(_) if !is_called && !calls.is_empty() => {}
            Err(error) => return Err(error),
        }
    }
    let read_all = |method: &Callable| {
        let read = |argument: &Argument| {
            if argument.is_borrowed {
                "&mut calls.read()?"
            } else {
                "calls.read()?"
            }
        };
        method.arguments.iter().map(read).collect::<Vec<_>>().join(", ")
    };
    let read_one = |argument: &Argument| {
        let read = format!("let value = arguments.read(\"{}\")?;", argument.name);
        vec![
            "let mut arguments = Arguments::new(input);".into(),
            read,
            "arguments.finish()?;".into(),
        ]
    };
    // The stub's methods take `&self`, which the user may change.
    let object = |arguments: &str| {
        ["#[allow(unused_mut)]".into(), format!("let mut object = {class}::new({arguments});")]
    };
    let undoes =
        |there: &Callable, back: &Callable| match (&there.arguments[..], &back.arguments[..]) {
            ([value], [code]) => {
                there.returned == "String"
                    && code.owned_type == "String"
                    && back.returned == value.owned_type
            }
            _ => false,
        };
    let mut body: Vec<String>;
    let (style, result) = match (&new.arguments[..], &offered[..]) {
        (_, []) => return Err(ImportError::NoResult.into()),
        ([], [there, back]) if calls.is_empty() && undoes(there, back) => {
            body = read_one(&there.arguments[0]);
            body.extend(object(""));
            body.push(format!("let code = object.{}(value);", there.name));
            // A second object, so that the first cannot just keep the value. Only URLs may be kept.
            if !there.arguments[0].name.to_lowercase().contains("url") {
                body.extend(object(""));
            }
            body.push(format!("output.line(object.{}(code).to_notation())", back.name));
            (Style::RoundTrip, back.returned.clone())
        }
        ([list], _) if list.owned_type == "Vec<NestedInteger>" => {
            body = read_one(list);
            body.extend(object("value"));
            let drain = [
                "let mut values = Vec::new();",
                "while object.has_next() {",
                "    values.push(object.next());",
                "}",
            ];
            body.extend(drain.map(String::from));
            body.push("output.line(values.to_notation())".into());
            (Style::Iterator, String::new())
        }
        _ => {
            let names: Vec<_> =
                offered.iter().map(|method| format!("\"{}\"", method.name)).collect();
            body = vec!["let mut calls = Calls::new(input)?;".into()];
            body.extend(object(&read_all(&new)));
            body.push(format!(
                "while let Some(method) = calls.advance(&[{}])? {{",
                names.join(", ")
            ));
            body.push("    let result = match method {".into());
            for (name, method) in names.iter().zip(&offered) {
                body.push(format!(
                    "        {name} => object.{}({}).to_notation(),",
                    method.name,
                    read_all(method)
                ));
            }
            let end = [
                "        _ => unreachable!(\"`advance` gives one of these\"),",
                "    };",
                "    calls.answer(result);",
                "}",
            ];
            body.extend(end.map(String::from));
            body.push("output.line(calls.finish()?)".into());
            (Style::Design, offered.iter().map(|method| method.returned.as_str()).collect())
        }
    };
    let imports = if style == Style::Design { "Calls, Notation" } else { "Arguments, Notation" };
    let methods = offered.into_iter().map(|method| method.name).collect();
    Ok(Interface {
        driver: Driver { site: Vec::new(), class, imports, body },
        style,
        methods,
        result,
    })
}
