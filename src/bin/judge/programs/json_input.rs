//! A LeetCode input as JSON, which is how the driver for Python takes it.

use practice::leetcode::{Arguments, Notation, Value};
use practice::local::message::SEPARATOR;
use practice::scan::Scanner;

/// Each of the inputs between separators as JSON.
pub fn to_json(names: &[String], inputs: &[u8]) -> Vec<u8> {
    let inputs = inputs.split(|&byte| byte == SEPARATOR);
    inputs.map(|input| cases_to_json(names, input)).collect::<Vec<_>>().join(&SEPARATOR)
}

/// The cases in an input, as far as they can be read.
fn cases_to_json(names: &[String], input: &[u8]) -> Vec<u8> {
    let mut scanner = Scanner::new(input);
    let mut cases = Vec::new();
    while let Some(values) = read_case(names, &mut scanner) {
        cases.push(values);
        if names.is_empty() || scanner.at_end().unwrap_or(true) {
            break;
        }
    }
    cases.to_notation().into()
}

fn read_case(names: &[String], scanner: &mut Scanner) -> Option<Vec<Value>> {
    let mut arguments = Arguments::new(scanner);
    let values = names.iter().map(|name| arguments.read(name).ok()).collect::<Option<_>>()?;
    arguments.finish().ok().map(|()| values)
}
