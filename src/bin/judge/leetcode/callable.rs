//! A method whose names and types all suit a driver.

use super::types::Type;
use crate::error::{ImportError, Result};
use crate::rust::is_reserved;
use crate::rust::signature::Method;
use crate::rust::source::Source;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub name: String,
    /// The type is given without any `&mut`.
    pub ty: Type,
    /// It is as the stub writes it, and again without any `&mut`.
    pub written: String,
    pub is_borrowed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Callable {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub result: Option<Type>,
    pub written_result: Option<String>,
}

impl Callable {
    pub fn new(source: &Source, method: &Method) -> Result<Callable> {
        let returned = Some(method.returned.clone()).filter(|tokens| !tokens.is_empty());
        Ok(Callable {
            arguments: arguments(source, method)?,
            name: identifier(source, method.name)?,
            written_result: returned.clone().map(|tokens| source.compact(tokens)),
            result: returned.map(|tokens| supported_type(source, tokens)).transpose()?,
        })
    }
}

pub fn arguments(source: &Source, method: &Method) -> Result<Vec<Argument>> {
    let mut arguments: Vec<Argument> = Vec::new();
    for parameter in &method.parameters {
        let parameter = parameter.as_ref().ok_or(ImportError::UnnamedArgument)?;
        let name = identifier(source, parameter.name)?;
        if arguments.iter().any(|earlier| earlier.name == name) {
            return Err(ImportError::TwoArguments(name).into());
        }
        let Range { start, end } = parameter.written_type;
        let is_borrowed = source.matches_at(start, &["&", "mut"]);
        let tokens = if is_borrowed { start + 2..end } else { start..end };
        let ty = supported_type(source, tokens.clone())?;
        arguments.push(Argument { name, ty, written: source.compact(tokens), is_borrowed });
    }
    Ok(arguments)
}

fn identifier(source: &Source, token: usize) -> Result<String> {
    let name = source.text(token);
    let is_word = source.word(token).is_some_and(str::is_ascii);
    if !is_word || is_reserved(name) {
        return Err(ImportError::InvalidIdentifier(name.into()).into());
    }
    Ok(name.into())
}

fn supported_type(source: &Source, tokens: Range<usize>) -> Result<Type> {
    if tokens.is_empty() {
        return Err(ImportError::MissingType.into());
    }
    let unsupported =
        || ImportError::UnsupportedType(source.text[source.span(tokens.clone())].into());
    Ok(Type::parse(&source.compact(tokens.clone())).ok_or_else(unsupported)?)
}
