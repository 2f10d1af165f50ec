//! A case of a design problem: a list of names, and then a list with the arguments of each call.

use crate::error::Misfit;
use practice::leetcode::{Arguments, Value};

/// The names of a case's two values.
pub const DESIGN_VALUES: [&str; 2] = ["names", "arguments"];

pub struct Call {
    pub name: String,
    pub arguments: Vec<Value>,
}

/// Reads the calls of one case. The first is the constructor, whose name the site may spell otherwise than the stub.
pub fn read_calls(case: &mut Arguments) -> Result<Vec<Call>, Misfit> {
    let names: Vec<String> = case.read(DESIGN_VALUES[0])?;
    let lists: Vec<Vec<Value>> = case.read(DESIGN_VALUES[1])?;
    if names.len() != lists.len() {
        return Err(Misfit::CallCount);
    }
    Ok(names.into_iter().zip(lists).map(|(name, arguments)| Call { name, arguments }).collect())
}
