//! A method whose names and types are all fit for a driver.

use crate::error::{ImportError, Result};
use crate::rust::signature::Method;
use crate::rust::source::Source;
use std::ops::Range;

const SCALARS: [&str; 17] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64", "bool", "char", "String",
];
const LIST: &str = "Option<Box<ListNode>>";
pub const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

/// Words that cannot name a function or an argument, in edition 2021 or 2024.
const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield Some None Ok Err";

pub struct Argument {
    pub name: String,
    /// Without `&mut`.
    pub owned_type: String,
    pub is_borrowed: bool,
}

pub struct Callable {
    pub name: String,
    pub arguments: Vec<Argument>,
    /// Empty if it returns nothing.
    pub returned: String,
}

pub fn callable(source: &Source, method: &Method) -> Result<Callable> {
    let callable = callable_but_for_result(source, method)?;
    if method.returned.is_empty() {
        return Ok(callable);
    }
    Ok(Callable { returned: supported_type(source, method.returned.clone())?, ..callable })
}

pub fn callable_but_for_result(source: &Source, method: &Method) -> Result<Callable> {
    let mut arguments: Vec<Argument> = Vec::new();
    for parameter in &method.parameters {
        let parameter = parameter.as_ref().ok_or(ImportError::UnnamedArgument)?;
        let name = identifier(source, parameter.name)?;
        if arguments.iter().any(|earlier| earlier.name == name) {
            return Err(ImportError::TwoArguments(name).into());
        }
        let Range { start, end } = parameter.written_type;
        let is_borrowed = source.matches_at(start, &["&", "mut"]);
        let owned_type =
            supported_type(source, if is_borrowed { start + 2..end } else { start..end })?;
        arguments.push(Argument { name, owned_type, is_borrowed });
    }
    Ok(Callable { name: identifier(source, method.name)?, arguments, returned: String::new() })
}

fn identifier(source: &Source, token: usize) -> Result<String> {
    let name = source.text(token);
    let is_word = source.word(token).is_some_and(str::is_ascii);
    if !is_word || KEYWORDS.split_whitespace().any(|keyword| keyword == name) {
        return Err(ImportError::InvalidIdentifier(name.into()).into());
    }
    Ok(name.into())
}

fn supported_type(source: &Source, tokens: Range<usize>) -> Result<String> {
    if tokens.is_empty() {
        return Err(ImportError::MissingType.into());
    }
    let written =
        source.compact(tokens.clone()).replace("std::rc::", "").replace("std::cell::", "");
    let mut element = written.as_str();
    while let Some(inner) = element.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
        element = inner;
    }
    if SCALARS.contains(&element) || [LIST, TREE, "NestedInteger"].contains(&element) {
        return Ok(written);
    }
    Err(ImportError::UnsupportedType(source.text[source.span(tokens)].into()).into())
}

/// A name as snake case and camel case share it.
pub fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}
