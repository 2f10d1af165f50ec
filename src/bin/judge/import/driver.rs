//! The code that calls a solution as the site would.

use super::callable::{Argument, Callable};
use super::interface::{Interface, Style};
use super::types::Type;
use crate::workspace::Driver;

pub fn driver(interface: &Interface) -> Driver {
    let (imports, body) = match interface.style {
        Style::Design => ("Calls, Notation", design(interface)),
        _ => (
            "Arguments, Notation",
            [read_arguments(&interface.parameters), call(interface)].concat(),
        ),
    };
    Driver { site: site(interface), class: interface.class.clone(), imports, body }
}

/// What the site defines. A solution may have a `TreeNode` of its own, if no signature has one.
fn site(interface: &Interface) -> Vec<&'static str> {
    let arguments = interface.methods.iter().flat_map(|method| &method.arguments);
    let arguments = arguments.chain(&interface.parameters).map(|argument| &argument.ty);
    let types: Vec<_> = arguments.chain(interface.results()).map(Type::innermost).collect();
    let is_class = matches!(interface.style, Style::Design | Style::RoundTrip | Style::Iterator);
    let mut site = Vec::from_iter((!is_class).then_some("Solution"));
    site.extend(interface.api);
    for (ty, name) in [
        (Type::LinkedList, "ListNode"),
        (Type::Tree, "TreeNode"),
        (Type::NestedInteger, "NestedInteger"),
    ] {
        site.extend(types.contains(&&ty).then_some(name));
    }
    site
}

/// Variables are numbered, so that an argument called `output` cannot hide ours.
fn variable(index: usize) -> String {
    format!("argument_{}", index + 1)
}

/// The types are left to the signature, so that an approach may differ in them.
fn read_arguments(arguments: &[Argument]) -> Vec<String> {
    let root = arguments.iter().position(|argument| argument.ty == Type::Tree);
    let mutable = if arguments.is_empty() { "" } else { "mut " };
    let mut lines = vec![format!("let {mutable}arguments = Arguments::new(input);")];
    for (index, Argument { name, ty, is_borrowed }) in arguments.iter().enumerate() {
        let pattern = match (is_borrowed, ty) {
            (true, Type::List(_)) => format!("mut {}: Vec<_>", variable(index)),
            (true, _) => format!("mut {}", variable(index)),
            (false, _) => variable(index),
        };
        lines.push(match root.filter(|&root| root < index && *ty == Type::Tree) {
            Some(root) => {
                format!("let {pattern} = arguments.read_node(\"{name}\", &{})?;", variable(root))
            }
            None => format!("let {pattern} = arguments.read(\"{name}\")?;"),
        });
    }
    lines.push("arguments.finish()?;".into());
    lines
}

fn call(interface: &Interface) -> Vec<String> {
    let Interface { style, class, parameters, methods, .. } = interface;
    let Callable { name, arguments, .. } = &methods[0];
    let pass = |(index, argument): (usize, &Argument)| {
        format!("{}{}", if argument.is_borrowed { "&mut " } else { "" }, variable(index))
    };
    let passed: Vec<_> = arguments.iter().enumerate().map(pass).collect();
    let separator = if interface.takes_self { "." } else { "::" };
    let mut call = format!("Solution{separator}{name}({})", passed.join(", "));
    if interface.is_unsafe {
        call = format!("unsafe {{ {call} }}");
    }
    let changed = arguments.iter().position(|argument| argument.is_borrowed).unwrap_or(0);
    let object =
        |arguments| format!("#[allow(unused_mut)]\nlet mut object = {class}::new({arguments});");
    let text = match style {
        Style::InPlace => format!("{call};\noutput.line({}.to_notation())", variable(changed)),
        Style::Counted => format!(
            "let result = {call};\noutput.line(format!(\"{{result}}, {} = {{}}\", {}.to_notation()))",
            arguments[changed].name,
            variable(changed)
        ),
        Style::Node => format!(
            "let result = {call};\noutput.line(result.map_or(\"null\".into(), |node| node.borrow().val.to_notation()))"
        ),
        Style::Api => format!(
            "practice::leetcode::set_secret({});\noutput.line({call}.to_notation())",
            variable(arguments.len())
        ),
        Style::RoundTrip => {
            // A second object decodes, so that the first cannot just keep the value. URLs may be kept.
            let is_url = parameters[0].name.to_lowercase().contains("url");
            let second = if is_url { String::new() } else { object("") + "\n" };
            let back = &methods[1].name;
            format!("{}\nlet code = object.{name}(argument_1);\n{second}output.line(object.{back}(code).to_notation())", object(""))
        }
        Style::Iterator => object("argument_1")
            + "\nlet mut values = Vec::new();\nwhile object.has_next() {\n    values.push(object.next());\n}\noutput.line(values.to_notation())",
        Style::Function | Style::Design => format!("let result = {call};\noutput.line(result.to_notation())"),
    };
    text.lines().map(String::from).collect()
}

fn design(Interface { class, parameters, methods, .. }: &Interface) -> Vec<String> {
    let read_all = |arguments: &[Argument]| {
        let read = |argument: &Argument| {
            if argument.is_borrowed {
                "&mut calls.read()?"
            } else {
                "calls.read()?"
            }
        };
        arguments.iter().map(read).collect::<Vec<_>>().join(", ")
    };
    let names: Vec<_> = methods.iter().map(|method| format!("\"{}\"", method.name)).collect();
    let mut lines = vec![
        "let mut calls = Calls::new(input)?;".into(),
        "#[allow(unused_mut)]".into(),
        format!("let mut object = {class}::new({});", read_all(parameters)),
        format!("while let Some(method) = calls.advance(&[{}])? {{", names.join(", ")),
        "    let result = match method {".into(),
    ];
    for Callable { name, arguments, .. } in methods {
        lines.push(format!(
            "        \"{name}\" => object.{name}({}).to_notation(),",
            read_all(arguments)
        ));
    }
    let end = [
        "        _ => unreachable!(\"`advance` gives one of these\"),",
        "    };",
        "    calls.answer(result);",
        "}",
        "output.line(calls.finish()?)",
    ];
    lines.extend(end.map(String::from));
    lines
}
