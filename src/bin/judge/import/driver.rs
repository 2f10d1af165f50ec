//! From a stub's signatures to the code that calls them as the site would.

use super::callable::{callable, plain, Argument, Callable, TREE};
use super::class::class;
use super::interface::{Interface, Style};
use crate::error::{ImportError, Result};
use crate::rust::signature::{methods, Method};
use crate::rust::source::Source;
use crate::workspace::Driver;

/// `calls` are the names that a design problem's examples call, as far as they are known.
pub fn understand(source: &Source, calls: &[String]) -> Result<Interface> {
    let all = methods(source);
    let is_constructor = |method: &&Method| {
        let returned = source.compact(method.returned.clone());
        source.text(method.name) == "new" && (returned == "Self" || returned == method.owner)
    };
    let constructors: Vec<_> = all.iter().filter(is_constructor).collect();
    let is_called =
        |method: &&&Method| calls.first().is_some_and(|class| plain(class) == plain(&method.owner));
    let has_solution = all.iter().any(|method| method.owner == "Solution");
    let is_likely = |method: &&&Method| !has_solution || method.owner == "Solution";
    let mut interface =
        match constructors.iter().find(is_called).or(constructors.iter().rfind(is_likely)) {
            Some(constructor) => class(source, constructor, &all, calls)?,
            None => function(source, entry(source, &all)?)?,
        };
    // The site defines the types of the signatures. A solution may have a `TreeNode` of its own.
    let driven = all.iter().filter(|method| method.owner == interface.driver.class);
    let driven = driven.filter(|method| {
        let name = source.text(method.name);
        name == "new" || interface.methods.iter().any(|known| known == name)
    });
    let signatures: String =
        driven.map(|method| source.compact(method.name..method.returned.end)).collect();
    let types = ["ListNode", "TreeNode", "NestedInteger"];
    interface.driver.site.extend(types.into_iter().filter(|name| signatures.contains(name)));
    Ok(interface)
}

/// The one method of `Solution` that is no helper of another.
fn entry<'m>(source: &Source, all: &'m [Method]) -> Result<&'m Method> {
    let mut candidates: Vec<_> = all.iter().filter(|method| method.owner == "Solution").collect();
    let is_helper = |method: &Method| {
        let mut elsewhere = source.all().filter(|token| !method.item.tokens.contains(token));
        elsewhere.any(|token| {
            source.text(token) == source.text(method.name) && source.before(token) == "::"
        })
    };
    if candidates.iter().any(|method| method.item.is_public) {
        candidates.retain(|method| method.item.is_public);
    }
    if candidates.len() > 1 {
        candidates.retain(|method| !is_helper(method));
    }
    match candidates[..] {
        [] => Err(ImportError::NoSignature(source.text.trim().into()).into()),
        [only] => Ok(only),
        _ => Err(ImportError::SeveralMethods(
            candidates.iter().map(|method| source.text(method.name).into()).collect(),
        )
        .into()),
    }
}

fn function(source: &Source, method: &Method) -> Result<Interface> {
    let Callable { name, arguments, returned } = callable(source, method)?;
    let api = if source.text.contains("isBadVersion") || name == "first_bad_version" {
        Some(("isBadVersion", "bad"))
    } else if source.text.contains("fn guess(") || plain(&name) == "guessnumber" {
        Some(("guess", "pick"))
    } else if method.takes_self || source.text.contains("fn rand7(") {
        return Err(ImportError::UnknownApi(name).into());
    } else {
        None
    };
    let mut body = read_arguments(&arguments);
    body.extend(api.map(|(_, secret)| {
        format!("practice::leetcode::set_secret(arguments.read(\"{secret}\")?);")
    }));
    let mutable = if body.is_empty() { "" } else { "mut " };
    body.insert(0, format!("let {mutable}arguments = Arguments::new(input);"));
    body.push("arguments.finish()?;".into());

    let pass = |(index, argument): (usize, &Argument)| match argument.is_borrowed {
        true => format!("&mut {}", variable(index)),
        false => variable(index),
    };
    let passed: Vec<_> = arguments.iter().enumerate().map(pass).collect();
    let mut call = format!(
        "Solution{}{name}({})",
        if method.takes_self { "." } else { "::" },
        passed.join(", ")
    );
    if method.is_unsafe {
        call = format!("unsafe {{ {call} }}");
    }
    let changed = arguments.iter().enumerate().find(|(_, argument)| argument.is_borrowed);
    let is_flat_list = |argument: &Argument| argument.owned_type.matches("Vec<").count() == 1;
    let takes_nodes = arguments.iter().filter(|argument| argument.owned_type == TREE).count() > 1
        && arguments[0].name == "root";
    let (style, result, shown) = match changed {
        None if returned.is_empty() => return Err(ImportError::NoResult.into()),
        Some((index, changed)) if returned.is_empty() => (
            Style::InPlace,
            changed.owned_type.clone(),
            format!("{}.to_notation()", variable(index)),
        ),
        Some((index, changed)) if returned == "i32" && is_flat_list(changed) => {
            let shown = format!(
                "format!(\"{{result}}, {} = {{}}\", {}.to_notation())",
                changed.name,
                variable(index)
            );
            (Style::Counted, changed.owned_type.clone(), shown)
        }
        _ if returned == TREE && takes_nodes => (
            Style::Node,
            returned,
            "result.map_or(\"null\".into(), |node| node.borrow().val.to_notation())".into(),
        ),
        _ => (
            if api.is_some() { Style::Api } else { Style::Function },
            returned,
            "result.to_notation()".into(),
        ),
    };
    body.push(if style == Style::InPlace {
        format!("{call};")
    } else {
        format!("let result = {call};")
    });
    body.push(format!("output.line({shown})"));
    let site = ["Solution"].into_iter().chain(api.map(|(function, _)| function)).collect();
    let driver = Driver { site, class: "Solution".into(), imports: "Arguments, Notation", body };
    Ok(Interface { driver, style, methods: vec![name], result })
}

/// Numbered, so that an argument called `output` cannot hide ours.
fn variable(index: usize) -> String {
    format!("argument_{}", index + 1)
}

/// The types are left to the signature, so that an approach may differ in them.
fn read_arguments(arguments: &[Argument]) -> Vec<String> {
    let root = arguments.iter().position(|argument| argument.owned_type == TREE);
    let read = |(index, Argument { name, owned_type, is_borrowed }): (usize, &Argument)| {
        let pattern = match (is_borrowed, owned_type.starts_with("Vec<")) {
            (true, true) => format!("mut {}: Vec<_>", variable(index)),
            (true, false) => format!("mut {}", variable(index)),
            (false, _) => variable(index),
        };
        match root.filter(|&root| root < index && owned_type == TREE) {
            Some(root) => {
                format!("let {pattern} = arguments.read_node(\"{name}\", &{})?;", variable(root))
            }
            None => format!("let {pattern} = arguments.read(\"{name}\")?;"),
        }
    };
    arguments.iter().enumerate().map(read).collect()
}
