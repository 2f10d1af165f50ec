//! A reference in Python or C++, as it was published. The user's own `python3` or `g++` runs it.

use super::Runnable;
use crate::build::{Builder, CPP_COMPILER};
use crate::error::{Action, Error, ReferenceError, Result};
use crate::files::{self, hash};
use crate::import::{Argument, Callable, Interface, Style, Type};
use crate::workspace::{Language, Problem, REFERENCE};
use practice::leetcode::{Arguments, Notation, Value};
use practice::local::message::SEPARATOR;
use practice::scan::Scanner;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

const PYTHON: &str = "python3";
/// A solution reads and writes UTF-8 on every system, and leaves no compiled files behind.
const PYTHON_FLAGS: [&str; 2] = ["-Xutf8", "-B"];
const DRIVER: &[u8] = include_bytes!("python/leetcode.py");

/// The program that `name` stands for, unless that is in Rust.
pub fn prepare(builder: &Builder, problem: &Problem, name: &str) -> Result<Option<Runnable>> {
    let refusal = |fault| Error::Reference(shown_name(problem, name), fault);
    let file = problem.program_file(name)?;
    let language = Language::of(file.as_deref().unwrap_or(name.as_ref()));
    let runnable = match (language, file) {
        (None | Some(Language::Rust), _) => return Ok(None),
        (_, None) => return Err(refusal(ReferenceError::NoFile)),
        (Some(Language::Python), Some(file)) => {
            in_python(builder, problem, python().map_err(refusal)?, &file)?
        }
        (Some(Language::Cpp), _) if problem.settings.kind.is_leetcode() => {
            return Err(refusal(ReferenceError::CppOnLeetCode))
        }
        (Some(Language::Cpp), Some(file)) => match builder.cpp(problem, &file) {
            Ok((built, key)) => Runnable { key, ..Runnable::other(&[built.into()], &[]) },
            Err(error @ Error::Compile(_)) => {
                return Err(refusal(ReferenceError::Build(error.into())))
            }
            Err(Error::File { action: Action::Run, .. }) => {
                return Err(refusal(ReferenceError::Missing(CPP_COMPILER)))
            }
            Err(error) => return Err(error),
        },
    };
    Ok(Some(runnable))
}

/// What messages call the reference of this name.
pub fn shown_name(problem: &Problem, name: &str) -> String {
    match problem.reference_file() {
        Ok(Some(file)) if name == REFERENCE => problem.workspace.relative(&file),
        _ => name.into(),
    }
}

fn in_python(
    builder: &Builder,
    problem: &Problem,
    mut command: Vec<OsString>,
    file: &Path,
) -> Result<Runnable> {
    let mut json_names = None;
    let mut description = None;
    if problem.settings.kind.is_leetcode() {
        let interface = Interface::load(problem)?;
        command.push(builder.scratch.write("driver.py", DRIVER)?.into());
        description = Some(describe(&interface));
        json_names = Some(value_names(interface));
    }
    let key = hash((files::read_text(file)?, &description, DRIVER));
    command.push(file.into());
    command.extend(description.map(Into::into));
    let folders = std::slice::from_ref(&builder.scratch.folder);
    Ok(Runnable { json_names, key, ..Runnable::other(&command, folders) })
}

/// The command for the interpreter itself. What is called `python3` may be a script that is slow to choose one.
fn python() -> std::result::Result<Vec<OsString>, ReferenceError> {
    let mut asking = Command::new(PYTHON);
    asking.args(PYTHON_FLAGS).args(["-c", "import sys; print(sys.executable)"]);
    let output = asking.output().map_err(|_| ReferenceError::Missing(PYTHON))?;
    let answer = String::from_utf8_lossy(&output.stdout);
    let interpreter = answer.trim();
    if !Path::new(interpreter).is_file() {
        return Err(ReferenceError::Missing(PYTHON));
    }
    Ok([interpreter].into_iter().chain(PYTHON_FLAGS).map(OsString::from).collect())
}

/// What the driver must know of a problem, as JSON. `driver.py` says what each part is.
fn describe(Interface { style, class, parameters, methods, api, .. }: &Interface) -> String {
    let parts = vec![
        Value::Text(format!("{style:?}")),
        Value::Text(class.clone()),
        Value::Text(api.unwrap_or_default().into()),
        describe_types(parameters),
        Value::List(methods.iter().map(describe_method).collect()),
    ];
    Value::List(parts).to_notation()
}

fn describe_method(Callable { name, arguments, result, .. }: &Callable) -> Value {
    let changed = arguments.iter().position(|argument| argument.is_borrowed).unwrap_or(0);
    let changed_name = arguments.get(changed).map_or("", |argument| &argument.name);
    Value::List(vec![
        Value::Text(name.clone()),
        describe_types(arguments),
        result.as_ref().map_or(Value::Text("none".into()), describe_type),
        Value::Word(changed.to_string()),
        Value::Text(changed_name.into()),
    ])
}

fn describe_types(arguments: &[Argument]) -> Value {
    Value::List(arguments.iter().map(|argument| describe_type(&argument.ty)).collect())
}

fn describe_type(ty: &Type) -> Value {
    let name = match ty {
        Type::List(element) => return Value::List(vec![describe_type(element)]),
        Type::Integer { min, max } => {
            return Value::List([min, max].map(|end| Value::Word(end.to_string())).into())
        }
        Type::Float => "float",
        Type::Char | Type::Text => "text",
        Type::Bool => "bool",
        Type::LinkedList => "linked list",
        Type::Tree => "tree",
        Type::NestedInteger => "nested",
    };
    Value::Text(name.into())
}

/// The driver takes each case as a JSON list, with the values of these names.
fn value_names(interface: Interface) -> Vec<String> {
    match interface.style {
        Style::Design => vec!["names".into(), "arguments".into()],
        _ => interface.parameters.into_iter().map(|parameter| parameter.name).collect(),
    }
}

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
