//! The `practice::driver!` call in a new problem's `main.rs`.

use super::callable::{Argument, Callable};
use super::interface::{Interface, Style};
use super::types::Type;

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

/// The values of a case. Their types are left to the signature, so that an approach may differ.
fn values(parameters: &[Argument]) -> String {
    let root = parameters.iter().find(|parameter| parameter.ty == Type::Tree);
    let value = |Argument { name, ty, is_borrowed }: &Argument| match (ty, root) {
        (Type::Tree, Some(root)) if root.name != *name => format!("{name} in {}", root.name),
        (Type::List(_), _) if *is_borrowed => format!("{name}: Vec<_>"),
        _ => name.clone(),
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
    match style {
        Style::Function | Style::Design => solve,
        Style::InPlace => block(&[&format!("{solve};"), changed]),
        Style::Counted => format!("counted({solve}, \"{changed}\", {changed})"),
        Style::Node => format!("node_value({solve})"),
        Style::Api => block(&[&format!("set_secret({last});"), &solve]),
        // A URL may be kept by the object that shortened it.
        Style::RoundTrip if last.to_lowercase().contains("url") => block(&[
            &format!("let mut codec = {class}::new();"),
            &format!("let code = codec.{method};"),
            &format!("codec.{}(code)", methods[1].name),
        ]),
        // A second object decodes, so that the first cannot just keep the value.
        Style::RoundTrip => format!("{class}::new().{}({class}::new().{method})", methods[1].name),
        Style::Iterator => block(&[
            &format!("let mut iterator = {class}::new({last});"),
            "std::iter::from_fn(|| iterator.has_next().then(|| iterator.next())).collect::<Vec<_>>()",
        ]),
    }
}

fn class(Interface { class, parameters, methods, .. }: &Interface) -> String {
    let mut text = format!("class {class} {{\n        {};\n", call("new", parameters));
    for Callable { name, arguments, .. } in methods {
        text += &format!("        {};\n", call(name, arguments));
    }
    text + "    }"
}
