//! A program in Python, which runs under the drivers in `python/`.

use super::Runnable;
use crate::build::Builder;
use crate::error::{ProgramError, Result};
use crate::files::{self, hash};
use crate::leetcode::{Argument, Callable, Interface, Style, Type, DESIGN_VALUES};
use crate::run::Home;
use crate::workspace::Problem;
use practice::leetcode::{Notation, Value};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// The commands that may start Python 3. The last is Windows's launcher.
const PYTHONS: [&str; 3] = ["python3", "python", "py"];
/// The oldest Python that the drivers run on is 3.9.
pub const OLDEST_PYTHON: u32 = 9;
/// A solution reads and writes UTF-8 on every system, and leaves no compiled files behind.
const PYTHON_FLAGS: [&str; 2] = ["-Xutf8", "-B"];
/// The variable that names a file in which the drivers list the modules that a program imports.
pub const MODULE_LIST: &str = "JUDGE_MODULES";
const DRIVERS: [(&str, &str); 3] = [
    ("main.py", include_str!("python/main.py")),
    ("stdin_driver.py", include_str!("python/stdin_driver.py")),
    ("leetcode_driver.py", include_str!("python/leetcode_driver.py")),
];

/// `command` is what [`interpreter`] gave.
pub fn program(builder: &Builder, mut command: Vec<OsString>, file: &Path) -> Result<Runnable> {
    // Another program may be running the drivers already, so none is written in place.
    for (name, text) in DRIVERS {
        files::write(&builder.scratch.folder.join(name), text.as_bytes())?;
    }
    command.extend([builder.scratch.folder.join(DRIVERS[0].0).into(), file.into()]);
    let key = hash((files::read_text(file)?, DRIVERS));
    Ok(Runnable { home: Home::Scratch, takes_batches: true, key, ..Runnable::other(&command, &[]) })
}

pub fn with_leetcode_driver(mut runnable: Runnable, problem: &Problem) -> Result<Runnable> {
    let interface = Interface::load(problem)?;
    let description = describe(&interface);
    runnable.key = hash((runnable.key, &description));
    runnable.command.extend(["--leetcode".into(), description.into()]);
    runnable.json_names = Some(value_names(interface));
    Ok(runnable)
}

/// The command for the interpreter itself. What is called `python3` may be a script that is slow to choose one.
pub fn interpreter() -> std::result::Result<Vec<OsString>, ProgramError> {
    let mut too_old = None;
    for (minor, interpreter) in PYTHONS.into_iter().filter_map(ask_python) {
        if minor >= OLDEST_PYTHON {
            return Ok([&*interpreter].into_iter().chain(PYTHON_FLAGS).map(Into::into).collect());
        }
        too_old = too_old.max(Some(minor));
    }
    Err(ProgramError::NoPython { too_old })
}

/// The minor version and the file of the Python 3 that a command starts, if it starts one.
fn ask_python(command: &str) -> Option<(u32, String)> {
    let question = "import sys; print(sys.version_info[1], sys.executable)";
    let output = Command::new(command).args(PYTHON_FLAGS).args(["-c", question]).output().ok()?;
    let answer = String::from_utf8(output.stdout).ok()?;
    let (minor, interpreter) = answer.trim().split_once(' ')?;
    Some((minor.parse().ok()?, interpreter.into()))
}

/// What the driver must know of a problem, as JSON. `leetcode_driver.py` says what each part is.
fn describe(Interface { style, class, parameters, methods, api, .. }: &Interface) -> String {
    let parts = vec![
        Value::Text(describe_style(*style).into()),
        Value::Text(class.clone()),
        Value::Text(api.unwrap_or_default().into()),
        describe_types(parameters),
        Value::List(methods.iter().map(describe_method).collect()),
    ];
    Value::List(parts).to_notation()
}

fn describe_style(style: Style) -> &'static str {
    match style {
        Style::Function => "Function",
        Style::InPlace => "InPlace",
        Style::Counted => "Counted",
        Style::Node => "Node",
        Style::Api => "Api",
        Style::Design => "Design",
        Style::RoundTrip => "RoundTrip",
        Style::Iterator => "Iterator",
    }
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
        Style::Design => DESIGN_VALUES.map(String::from).into(),
        _ => interface.parameters.into_iter().map(|parameter| parameter.name).collect(),
    }
}
