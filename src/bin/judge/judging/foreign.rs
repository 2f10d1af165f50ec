//! A reference in Python or C++, as it was published. The user's own `python3` or `g++` runs it.

use crate::build::{Builder, Notice};
use crate::error::{Error, ReferenceError, Result};
use crate::import::{Argument, Callable, Interface, Style, Type};
use crate::judging::Runnable;
use crate::workspace::Problem;
use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::Scanner;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

const PYTHON: &str = "python3";
/// A solution reads and writes UTF-8 on every system, and leaves no compiled files behind.
const PYTHON_FLAGS: [&str; 2] = ["-Xutf8", "-B"];
const COMPILER: &str = "g++";
const COMPILER_FLAGS: [&str; 3] = ["-O2", "-std=gnu++2a", "-DONLINE_JUDGE"];

#[derive(Clone, Copy)]
pub enum Language {
    Python,
    Cpp,
}

impl Language {
    pub fn of(file: &str) -> Option<Language> {
        match Path::new(file).extension()?.to_str()? {
            "py" => Some(Language::Python),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            _ => None,
        }
    }
}

pub fn prepare(
    builder: &Builder,
    problem: &Problem,
    name: &str,
    language: Language,
) -> Result<Runnable> {
    let refusal = |fault| Error::Reference(name.into(), fault);
    let file = problem.find_file(name).ok_or(refusal(ReferenceError::NoFile))?;
    let (mut command, arguments) = match (language, problem.settings.kind.is_leetcode()) {
        (Language::Python, false) => (python().map_err(refusal)?, vec![file.into()]),
        (Language::Python, true) => {
            let driver = builder.scratch.write("driver.py", include_bytes!("driver.py"))?;
            let description = describe(&Interface::load(problem)?);
            (python().map_err(refusal)?, vec![driver.into(), file.into(), description.into()])
        }
        (Language::Cpp, false) => (vec![compile(builder, &file).map_err(refusal)?], Vec::new()),
        (Language::Cpp, true) => return Err(refusal(ReferenceError::CppOnLeetCode)),
    };
    command.extend(arguments);
    let folders = std::slice::from_ref(&builder.scratch.folder);
    Ok(Runnable::other(&command, folders).solving(problem))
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

fn compile(builder: &Builder, file: &Path) -> std::result::Result<OsString, ReferenceError> {
    (builder.notify)(Notice::Reference);
    let built = builder.scratch.fresh(".exe");
    let mut compiler = Command::new(COMPILER);
    compiler.args(COMPILER_FLAGS).arg(file).arg("-o").arg(&built);
    let output = compiler.output().map_err(|_| ReferenceError::Missing(COMPILER))?;
    if !output.status.success() {
        return Err(ReferenceError::Compile(String::from_utf8_lossy(&output.stderr).into()));
    }
    Ok(built.into())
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
pub fn value_names(interface: Interface) -> Vec<String> {
    match interface.style {
        Style::Design => vec!["names".into(), "arguments".into()],
        _ => interface.parameters.into_iter().map(|parameter| parameter.name).collect(),
    }
}

/// The cases in an input as JSON, as far as they can be read.
pub fn to_json(names: &[String], input: &[u8]) -> Vec<u8> {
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
