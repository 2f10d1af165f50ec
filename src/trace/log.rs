//! The log of a search's first steps, with the values of their variables, their marks and what they
//! print. A traced solution writes it, and `cargo judge trace` draws the tree and its conclusions from it.
//!
//! Each text and each variable is written once, and from then on goes by its number:
//!
//! ```text
//! variable own other n       n is variable 0
//! text 2                     "2" is text 0
//! call ways 0:0              ways(n = 2) starts
//! ```

/// The name under which a call's result is logged.
pub const RESULT: &str = "return";

/// What a step says or prints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteKind {
    Pruned,
    Found,
    Stdout,
    Stderr,
}

#[derive(Debug, PartialEq)]
pub enum Entry<'e> {
    Text(&'e str),
    Variable {
        name: &'e str,
        is_mutable: bool,
        is_bytes: bool,
    },
    Call(&'e str, Vec<Reading>),
    /// A step that a mark has named starts. It ends as a call does.
    Step(&'e str),
    Note(NoteKind, &'e str),
    /// The innermost open call returns. It has its result, and what it may have changed.
    Return(Vec<Reading>),
    /// A panic leaves the innermost open call.
    Panic,
    /// All calls so far are logged. Of later ones, only those that are drawn will be.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub variable: usize,
    /// There is none if the value is not `Debug`, or is too long.
    pub text: Option<usize>,
    /// Whether it is not the very object that the caller has under this name.
    pub has_moved: bool,
}

impl<'e> Entry<'e> {
    /// A text holds no line break.
    pub fn to_line(&self) -> String {
        match self {
            Entry::Text(text) => format!("text {text}"),
            Entry::Variable { name, is_mutable, is_bytes } => {
                let access = if *is_mutable { "mutable" } else { "own" };
                format!("variable {access} {} {name}", if *is_bytes { "bytes" } else { "other" })
            }
            Entry::Call(function, readings) => format!("call {function} {}", join(readings)),
            Entry::Step(label) => format!("step {label}"),
            Entry::Note(NoteKind::Pruned, label) => format!("pruned {label}"),
            Entry::Note(NoteKind::Found, label) => format!("found {label}"),
            Entry::Note(NoteKind::Stdout, line) => format!("stdout {line}"),
            Entry::Note(NoteKind::Stderr, line) => format!("stderr {line}"),
            Entry::Return(readings) => format!("return {}", join(readings)),
            Entry::Panic => "panic ".into(),
            Entry::Full => "full ".into(),
        }
    }

    pub fn from_line(line: &'e str) -> Option<Entry<'e>> {
        let (kind, rest) = line.split_once(' ')?;
        Some(match kind {
            "text" => Entry::Text(rest),
            "variable" => {
                let [access, elements, name] = rest.split(' ').collect::<Vec<_>>()[..] else {
                    return None;
                };
                Entry::Variable {
                    name,
                    is_mutable: access == "mutable",
                    is_bytes: elements == "bytes",
                }
            }
            "call" => {
                let (function, readings) = rest.split_once(' ')?;
                Entry::Call(function, split(readings)?)
            }
            "step" => Entry::Step(rest),
            "pruned" => Entry::Note(NoteKind::Pruned, rest),
            "found" => Entry::Note(NoteKind::Found, rest),
            "stdout" => Entry::Note(NoteKind::Stdout, rest),
            "stderr" => Entry::Note(NoteKind::Stderr, rest),
            "return" => Entry::Return(split(rest)?),
            "panic" => Entry::Panic,
            "full" => Entry::Full,
            _ => return None,
        })
    }
}

/// A reading is `variable=text`, with `:` for `=` if it has moved, and nothing for no text.
fn join(readings: &[Reading]) -> String {
    let mut line = String::new();
    for Reading { variable, text, has_moved } in readings {
        line += &variable.to_string();
        line.push(if *has_moved { ':' } else { '=' });
        line += &text.map_or(String::new(), |text| text.to_string());
        line.push(' ');
    }
    line
}

fn split(line: &str) -> Option<Vec<Reading>> {
    let mut readings = Vec::new();
    let mut number = None;
    // A log has a million of these, and the judge that reads them is not optimised.
    for &byte in line.as_bytes() {
        match byte {
            b'0'..=b'9' => number = Some(number.unwrap_or(0) * 10 + usize::from(byte - b'0')),
            b' ' => readings.last_mut().map(|last: &mut Reading| last.text = number.take())?,
            _ => readings.push(Reading {
                variable: number.take()?,
                text: None,
                has_moved: byte == b':',
            }),
        }
    }
    Some(readings)
}
