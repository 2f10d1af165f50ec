//! The `practice::driver!` call in a new problem's `main.rs`. It spells out the stub's types, so that
//! the compiler holds every solution to them.

use crate::leetcode::{Argument, Callable, Interface, Style, Type};

pub fn driver(interface: &Interface) -> String {
    let site = site(interface);
    let uses =
        if site.is_empty() { String::new() } else { format!("    uses {};\n", site.join(", ")) };
    let body = match interface.style {
        Style::Design => class(interface),
        _ => format!("|{}| {}", values(&interface.parameters), result(interface)),
    };
    format!("practice::driver! {{\n{uses}    {body}\n}}")
}

/// What the site defines. A solution may have a `TreeNode` of its own, if no signature has one.
fn site(interface: &Interface) -> Vec<&'static str> {
    let arguments = interface.methods.iter().flat_map(|method| &method.arguments);
    let arguments = arguments.chain(&interface.parameters).map(|argument| &argument.ty);
    let types: Vec<_> = arguments.chain(interface.results()).map(Type::innermost).collect();
    let mut site = Vec::from_iter((!interface.has_constructor()).then_some("Solution"));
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

/// The values of a case.
fn values(parameters: &[Argument]) -> String {
    let root = parameters.iter().find(|parameter| parameter.ty == Type::Tree);
    let value = |Argument { name, ty, written, .. }: &Argument| match (ty, root) {
        (Type::Tree, Some(root)) if root.name != *name => format!("{name} in {}", root.name),
        _ => format!("{name}: {written}"),
    };
    match parameters {
        // `||` would be one token.
        [] => " ".into(),
        _ => parameters.iter().map(value).collect::<Vec<_>>().join(", "),
    }
}

fn call(name: &str, arguments: &[Argument]) -> String {
    let pass = |argument: &Argument| {
        format!("{}{}", if argument.is_borrowed { "&mut " } else { "" }, argument.name)
    };
    format!("{name}({})", arguments.iter().map(pass).collect::<Vec<_>>().join(", "))
}

/// The expression whose value is judged.
fn result(interface: &Interface) -> String {
    let Interface { style, class, parameters, methods, .. } = interface;
    let Callable { name, arguments, .. } = &methods[0];
    let method = call(name, arguments);
    let mut solve = format!("Solution{}{method}", if interface.takes_self { "." } else { "::" });
    if interface.is_unsafe {
        solve = format!("unsafe {{ {solve} }}");
    }
    let changed = arguments
        .iter()
        .find(|argument| argument.is_borrowed)
        .map_or("", |argument| &argument.name);
    let last = parameters.last().map_or("", |parameter| &parameter.name);
    let block = |lines: &[&str]| format!("{{\n        {}\n    }}", lines.join("\n        "));
    let returning = |method: &Callable, lines: &[&str]| {
        format!("{} {}", arrow(method).trim_start(), block(lines))
    };
    match style {
        Style::Function | Style::Design => returning(&methods[0], &[&solve]),
        Style::InPlace => block(&[&format!("{solve};"), changed]),
        Style::Counted => block(&[&format!("counted({solve}, \"{changed}\", {changed})")]),
        Style::Node => block(&[&format!("node_value({solve})")]),
        Style::Api => returning(&methods[0], &[&format!("set_secret({last});"), &solve]),
        // A URL may be kept by the object that shortened it.
        Style::RoundTrip if last.to_lowercase().contains("url") => returning(&methods[1], &[
            &format!("let mut codec = {class}::new();"),
            &format!("let code: String = codec.{method};"),
            &format!("codec.{}(code)", methods[1].name),
        ]),
        // A second object decodes, so that the first cannot just keep the value.
        Style::RoundTrip => returning(&methods[1], &[
            &format!("let code: String = {class}::new().{method};"),
            &format!("{class}::new().{}(code)", methods[1].name),
        ]),
        Style::Iterator => block(&[
            &format!("let mut iterator = {class}::new({last});"),
            "std::iter::from_fn(|| iterator.has_next().then(|| iterator.next())).collect::<Vec<i32>>()",
        ]),
    }
}

fn arrow(method: &Callable) -> String {
    method.written_result.as_ref().map_or(String::new(), |result| format!(" -> {result}"))
}

fn class(Interface { class, parameters, methods, .. }: &Interface) -> String {
    let signature = |name: &str, arguments: &[Argument]| {
        let typed = |Argument { name, written, is_borrowed, .. }: &Argument| {
            format!("{}{name}: {written}", if *is_borrowed { "&mut " } else { "" })
        };
        format!("{name}({})", arguments.iter().map(typed).collect::<Vec<_>>().join(", "))
    };
    let mut text = format!("class {class} {{\n        {};\n", signature("new", parameters));
    for method in methods {
        text +=
            &format!("        {}{};\n", signature(&method.name, &method.arguments), arrow(method));
    }
    text + "    }"
}
