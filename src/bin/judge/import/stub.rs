//! LeetCode's Rust stub: finding it in a paste, and making it compile.

use crate::error::{ImportError, Result};
use crate::leetcode::Interface;
use crate::rust::signature::{methods, Method};
use crate::rust::source::Source;
use crate::rust::{next_token, TokenKind};
use crate::workspace::{editor_line, with_editor_line, Approach, Problem};
use std::ops::Range;

const ITEM_STARTS: [&str; 14] = [
    "use ",
    "impl",
    "struct ",
    "pub ",
    "#[",
    "fn ",
    "const ",
    "static ",
    "type ",
    "enum ",
    "trait ",
    "mod ",
    "macro_rules!",
    "unsafe ",
];

const HEADER_WORDS: &str =
    "as const dyn enum extern fn for impl mod mut pub static struct trait type unsafe use where";

/// How a stub may start in the middle of a line, when one paste follows another.
const STUB_STARTS: [&str; 5] = ["impl Solution", "// ", "/**", "struct ", "use std::"];

/// The search reads a paste at most about this many times over.
const MAX_REREADING: usize = 8;

/// The first run of Rust comments and items that has a method.
pub fn find(paste: &str) -> Result<Option<Range<usize>>> {
    // Prose that looks like the start of an item is read far ahead, and then read again.
    let mut budget = MAX_REREADING * paste.len() + (1 << 20);
    let mut searched = 0;
    let mut is_at_line_start = true;
    for (start, character) in paste.char_indices() {
        let starts_line = is_at_line_start;
        is_at_line_start = character == '\n' || is_at_line_start && matches!(character, ' ' | '\t');
        let may_start =
            starts_line || STUB_STARTS.iter().any(|text| paste[start..].starts_with(text));
        if start < searched || !may_start || character.is_whitespace() {
            continue;
        }
        let mut end = start;
        let wasted = loop {
            match piece(&paste[end..]) {
                Ok(length) => end += length,
                Err(wasted) => break wasted,
            }
        };
        if end > start
            && Source::of("", &paste[start..end]).is_ok_and(|source| !methods(&source).is_empty())
        {
            return Ok(Some(start..end));
        }
        budget = budget.checked_sub(wasted).ok_or(ImportError::TooManyUnclosed)?;
        searched = end;
    }
    Ok(None)
}

/// The length of the comment or item that comes next, with the blanks before it. If there is none,
/// the error is the number of bytes that it took to tell.
fn piece(text: &str) -> std::result::Result<usize, usize> {
    let mut end = text.len() - text.trim_start().len();
    let rest = &text[end..];
    if rest.starts_with("//") || rest.starts_with("/*") {
        return Ok(end + next_token(rest).ok_or(text.len())?.1);
    }
    if !ITEM_STARTS.iter().any(|start| rest.starts_with(start)) {
        return Err(end);
    }
    let mut was_name = false;
    let mut depth = 0usize;
    while end < text.len() {
        let (kind, length) = next_token(&text[end..]).ok_or(text.len())?;
        let token = &text[end..end + length];
        end += length;
        // Prose may start with a keyword too, but only prose has two names in a row.
        let is_name = kind == TokenKind::Word && !HEADER_WORDS.split(' ').any(|word| word == token);
        if depth == 0 && is_name && was_name {
            return Err(end);
        }
        was_name = is_name || was_name && kind == TokenKind::Blank;
        match kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.checked_sub(1).ok_or(end)?,
            _ => {}
        }
        if depth == 0 && matches!(token, "}" | ";") {
            return Ok(if text[end..].starts_with(';') { end + 1 } else { end });
        }
    }
    Err(end)
}

/// A whole stub from a signature, with or without its braces and the `impl Solution` around it.
pub fn complete(signature: &str) -> Result<String> {
    let signature = signature.trim().trim_end_matches(';');
    let closed = ["", "}", "}\n}"].into_iter().map(|braces| format!("{signature}\n{braces}"));
    let closed = closed.into_iter().find_map(|text| Source::of("", text.trim_end()).ok());
    let source = closed.ok_or(ImportError::NoSignature(signature.into()))?;
    let mut stub = source.text.clone();
    if source.find(source.all(), "impl").is_none() {
        let body = if stub.ends_with('}') { "" } else { " {}" };
        stub = format!("impl Solution {{\n    {stub}{body}\n}}");
    }
    Ok(stub + "\n")
}

/// The stub with a plain comment in place of any `/** … */` at its end, as design stubs have. That
/// documents the site's code which follows, and Cargo refuses a file that ends so.
pub fn with_plain_ending(stub: &Source) -> String {
    let mut text = stub.text.clone();
    for comment in stub.dangling_docs() {
        text.replace_range(comment.start + 2..comment.start + 3, " ");
    }
    text.replace("/* \n", "/*\n")
}

/// Whether no method has been written yet.
pub fn is_unwritten(source: &Source) -> bool {
    methods(source).iter().all(|method| method.is_unwritten(source))
}

/// What a problem's solution was before the user began: the starter, or its stub.
pub fn fresh_start(problem: &Problem) -> Result<String> {
    if !problem.settings.kind.is_leetcode() {
        let entry = problem.entry()?;
        let name = entry.rsplit("::").next().unwrap_or(&entry);
        return Ok(problem.starter()?.replace("fn solve", &format!("fn {name}")));
    }
    if let Some(stub) = problem.stub()? {
        return Ok(stub.text);
    }
    let solution = problem.approach(Approach::SOLUTION)?;
    let stub = of_solution(&solution.tree.root().source, &Interface::load(problem)?)?;
    Ok(if problem.has_driver_macro() { with_editor_line(&stub) } else { stub.text })
}

/// A stub of the methods that the site calls in a solution.
pub fn of_solution(source: &Source, interface: &Interface) -> Result<Source> {
    let class = &interface.class;
    let is_called = |method: &Method| {
        let name = source.text(method.name);
        let is_constructor = name == "new" && interface.has_constructor();
        is_constructor || interface.methods.iter().any(|called| called.name == name)
    };
    let mut signatures = Vec::new();
    for method in
        methods(source).iter().filter(|method| method.owner == *class && is_called(method))
    {
        let end = method.item.body(source).unwrap_or(method.item.tokens.end);
        signatures.push(format!(
            "    {} {{}}\n",
            &source.text[source.span(method.item.tokens.start..end)]
        ));
    }
    let declaration = if interface.has_constructor() {
        format!("struct {class} {{}}\n\n")
    } else {
        String::new()
    };
    let stub = format!("{declaration}impl {class} {{\n{}}}\n", signatures.join("\n"));
    let (stub, _) = with_imports(&Source::of("", &stub)?);
    Source::of("", &with_todos(&Source::of("", &stub)?))
}

/// The stub with the imports that its trees need, and the names of those that it lacked.
pub fn with_imports(stub: &Source) -> (String, Vec<&'static str>) {
    let has = |word| stub.all().any(|token| stub.text(token) == word);
    let missing = [("cell", "RefCell"), ("rc", "Rc")].into_iter();
    let missing: Vec<_> = missing.filter(|&(module, name)| has(name) && !has(module)).collect();
    let lines: Vec<_> =
        missing.iter().map(|(module, name)| format!("use std::{module}::{name};\n")).collect();
    // Attributes and comments that are about the whole file must stay at its start.
    let start = editor_line(stub).map_or(0, |line| stub.span(line).end + 1);
    let (head, rest) = stub.text.split_at(start.min(stub.text.len()));
    let gap = if missing.is_empty() { "" } else { "\n" };
    (
        format!("{head}{}{gap}{rest}", lines.concat()),
        missing.iter().map(|(_, name)| *name).collect(),
    )
}

/// The stub with a `todo!` in each empty method, so that it compiles.
pub fn with_todos(source: &Source) -> String {
    let mut text = source.text.clone();
    for method in methods(source).iter().rev().filter(|method| method.is_unwritten(source)) {
        let Some(body) = method.item.body(source) else { continue };
        let parameters: Vec<_> = method.parameters.iter().flatten().collect();
        let shown = parameters
            .iter()
            .map(|parameter| format!("{0} = {{{0}:?}}", source.text(parameter.name)));
        let shown = shown.collect::<Vec<_>>().join(", ");
        let message = if shown.is_empty() { shown } else { format!("\"{shown}\"") };
        text.replace_range(
            source.span(body..method.item.tokens.end),
            &format!("{{\n        todo!({message})\n    }}"),
        );
        for parameter in
            parameters.iter().rev().filter(|parameter| source.before(parameter.name) == "mut")
        {
            text.replace_range(
                source.span(parameter.name - 1..parameter.name + 1),
                source.text(parameter.name),
            );
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const STUB: &str = "// Definition.\n// pub struct TreeNode {\nuse std::rc::Rc;\nimpl Solution {\n    pub fn f(a: i32) -> i32 {\n        \n    }\n}";

    #[test]
    fn the_stub_is_found_whole_wherever_it_stands() {
        let page = "Don't (ever) nest\nuse them well.\nimplement it {soon\nconstruct a list ans[i]\nobj.put(1); // no \"more\nThe end";
        for paste in [
            format!("{page}\n{STUB}\n"),
            format!("{STUB}\n\n{page}"),
            format!("{page}{STUB}"),
            format!("{STUB}{page}"),
        ] {
            assert_eq!(&paste[find(&paste).unwrap().unwrap()], STUB);
        }
        assert_eq!(find(page), Ok(None));
    }

    #[test]
    fn the_search_is_linear_or_gives_up() {
        assert!(find(&(" ".repeat(500_000) + STUB)).unwrap().is_some());
        assert_eq!(find(&"use (\n".repeat(20_000)), Err(ImportError::TooManyUnclosed.into()));
    }

    #[test]
    fn a_bare_signature_becomes_a_draft() {
        let stub = complete("pub fn f(mut a: i32) -> i32 {").unwrap();
        let draft = "impl Solution {\n    pub fn f(a: i32) -> i32 {\n        todo!(\"a = {a:?}\")\n    }\n}\n";
        assert_eq!(with_todos(&Source::of("", &stub).unwrap()), draft);
    }
}
