//! Whether a pasted case fits a LeetCode problem's signature.

use crate::error::Misfit;
use crate::leetcode::{read_answers, Argument, Interface, Style, Type};
use crate::leetcode::{read_calls, Call};
use crate::workspace::Sample;
use practice::leetcode::{normalize_name, Arguments, Value};
use practice::scan::Scanner;

/// Checks the input, and returns the names in it that the signature does not have.
pub fn check_input(interface: &Interface, sample: &Sample) -> Result<Vec<String>, Misfit> {
    let mut input = Scanner::new(&sample.input[..]);
    let mut foreign = Vec::new();
    loop {
        let mut arguments = Arguments::new(&mut input);
        if interface.style == Style::Design {
            check_calls(interface, &mut arguments)?;
        } else {
            for parameter in &interface.parameters {
                check_argument(parameter, &arguments.read(&parameter.name)?)?;
            }
            foreign.extend(arguments.foreign_names().map(String::from));
        }
        arguments.finish()?;
        // An input may hold several cases in a row.
        if input.at_end()? || interface.parameters.is_empty() {
            return Ok(foreign);
        }
    }
}

fn check_argument(parameter: &Argument, value: &Value) -> Result<(), Misfit> {
    if !parameter.ty.admits(value) {
        return Err(Misfit::Type(parameter.name.clone()));
    }
    Ok(())
}

fn check_calls(interface: &Interface, arguments: &mut Arguments) -> Result<(), Misfit> {
    for Call { name, arguments: values } in read_calls(arguments)?.iter().skip(1) {
        let mut methods = interface.methods.iter();
        let method = methods.find(|method| normalize_name(&method.name) == normalize_name(name));
        let method = method.ok_or(Misfit::Name(name.clone()))?;
        for (parameter, value) in method.arguments.iter().zip(values) {
            check_argument(parameter, value)?;
        }
    }
    Ok(())
}

pub fn check_output(interface: &Interface, sample: &Sample) -> Result<(), Misfit> {
    let Some(expected) = &sample.expected else { return Ok(()) };
    let fits = |value: &Value| match (&interface.result, interface.style) {
        (Some(list), Style::Counted) => list.admits(value) || Type::I32.admits(value),
        // A whole number may be written as `2.0`, since results are compared as values.
        (Some(Type::Integer { .. }), _) => Type::Float.admits(value),
        (Some(result), _) => result.admits(value),
        (None, _) => matches!(value, Value::List(_)),
    };
    if !read_answers(expected)?.iter().all(|answer| fits(&answer.value)) {
        return Err(Misfit::Result);
    }
    Ok(())
}
