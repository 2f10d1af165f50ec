//! A source file as it was published, to a command: a reference, a generator or a checker.
//!
//! The user's own Python or C++ compiler runs it.

use super::Runnable;
use crate::build::{Builder, Mode, Purpose};
use crate::error::{failed, Action, Error, ProgramError, Result, Status};
use crate::files::{self, hash};
use crate::leetcode::DESIGN_VALUES;
use crate::leetcode::{Argument, Callable, Interface, Style, Type};
use crate::run::Home;
use crate::workspace::{Helper, Read};
use crate::workspace::{Language, Problem, REFERENCE};
use practice::leetcode::{Notation, Value};
use practice::local::message::Task;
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

/// The program that `name` stands for, unless that is in Rust.
pub fn prepare(
    builder: &Builder,
    problem: &Problem,
    name: &str,
    mode: Mode,
) -> Result<Option<Runnable>> {
    let refusal = |fault| Error::Reference(shown_name(problem, name), fault);
    let file = problem.program_file(name)?;
    let language = Language::of(file.as_deref().unwrap_or(name.as_ref()));
    let is_leetcode = problem.settings.kind.is_leetcode();
    let runnable = match (language, file) {
        (None | Some(Language::Rust), _) => return Ok(None),
        (_, None) => return Err(refusal(ProgramError::NoFile)),
        (Some(Language::Python), Some(file)) if is_leetcode => {
            with_leetcode_driver(in_python(builder, &file, &refusal)?, problem)?
        }
        (Some(Language::Python), Some(file)) => in_python(builder, &file, &refusal)?,
        (Some(Language::Cpp), _) if is_leetcode => {
            return Err(refusal(ProgramError::CppOnLeetCode))
        }
        (Some(Language::Cpp), Some(file)) => {
            in_cpp(builder, problem, &file, Purpose::Solution(mode), &refusal)?
        }
    };
    Ok(Some(runnable))
}

/// A plain program that helps to judge, whatever the kind of its problem.
pub fn helper(builder: &Builder, problem: &Problem, file: &Path) -> Result<Runnable> {
    let refusal = |fault| Error::Helper(problem.workspace.relative(file), fault);
    match Language::of(file) {
        None => Ok(Runnable::other(&[file.into()], &[])),
        Some(Language::Python) => in_python(builder, file, &refusal),
        Some(Language::Cpp) => in_cpp(builder, problem, file, Purpose::Helper, &refusal),
        Some(Language::Rust) => {
            let program = problem.plain_program(file);
            match program.and_then(|program| builder.submission(problem, &program, Mode::Judged)) {
                Ok(submission) => Ok(Runnable::built(submission.build)),
                Err(error) if error.status() == Status::Rejected => {
                    Err(refusal(ProgramError::Build(error.into())))
                }
                Err(error) => Err(error),
            }
        }
    }
}

/// What messages call the reference of this name.
pub fn shown_name(problem: &Problem, name: &str) -> String {
    match problem.reference_file() {
        Ok(Some(file)) if name == REFERENCE => problem.workspace.relative(&file),
        _ => name.into(),
    }
}

/// Neither Python nor a C++ compiler reads UTF-16, and neither says so clearly.
fn refuse_utf16(file: &Path, refusal: &dyn Fn(ProgramError) -> Error) -> Result {
    let code = std::fs::read(file).map_err(failed(Action::Read, file))?;
    if code.starts_with(b"\xff\xfe") || code.starts_with(b"\xfe\xff") {
        return Err(refusal(ProgramError::Utf16));
    }
    Ok(())
}

fn in_cpp(
    builder: &Builder,
    problem: &Problem,
    file: &Path,
    purpose: Purpose,
    refusal: &dyn Fn(ProgramError) -> Error,
) -> Result<Runnable> {
    refuse_utf16(file, refusal)?;
    match builder.cpp(problem, file, purpose) {
        Ok((built, key)) => Ok(Runnable { key, ..Runnable::other(&[built.into()], &[]) }),
        Err(Error::Compile(messages)) => Err(refusal(ProgramError::Cpp(messages))),
        Err(Error::File { action: Action::Run, path, .. }) => {
            Err(refusal(ProgramError::NoCompiler(path.display().to_string())))
        }
        Err(error) => Err(error),
    }
}

fn in_python(
    builder: &Builder,
    file: &Path,
    refusal: &dyn Fn(ProgramError) -> Error,
) -> Result<Runnable> {
    refuse_utf16(file, refusal)?;
    let mut command = python().map_err(refusal)?;
    // Another program may be running the drivers already, so none is written in place.
    for (name, text) in DRIVERS {
        files::write(&builder.scratch.folder.join(name), text.as_bytes())?;
    }
    command.extend([builder.scratch.folder.join(DRIVERS[0].0).into(), file.into()]);
    let key = hash((files::read_text(file)?, DRIVERS));
    Ok(Runnable { home: Home::Scratch, takes_batches: true, key, ..Runnable::other(&command, &[]) })
}

fn with_leetcode_driver(mut runnable: Runnable, problem: &Problem) -> Result<Runnable> {
    let interface = Interface::load(problem)?;
    let description = describe(&interface);
    runnable.key = hash((runnable.key, &description));
    runnable.command.extend(["--leetcode".into(), description.into()]);
    runnable.json_names = Some(value_names(interface));
    Ok(runnable)
}

/// The command for the interpreter itself. What is called `python3` may be a script that is slow to choose one.
fn python() -> std::result::Result<Vec<OsString>, ProgramError> {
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

impl Runnable {
    pub fn helper(
        builder: &Builder,
        problem: &Problem,
        helper: &Helper,
        task: Task,
    ) -> Result<Runnable> {
        let (text, folders) = match helper {
            Helper::Rust => return Runnable::task(builder, problem, task),
            Helper::Setting(text) => (text, vec![problem.folder(), problem.workspace.root.clone()]),
            Helper::Option(text) => (text, vec![files::current_folder()?]),
        };
        // No shell sees a command. The whole text may name a file, blanks and all.
        let words: Vec<OsString> = match files::find(text, &folders) {
            Some(_) => vec![text.into()],
            None => text.split_whitespace().map(Into::into).collect(),
        };
        let files = words.iter().filter_map(|word| files::find(word, &folders));
        builder.note(problem, files.map(Read::File));
        let mut runnable = Runnable::other(&words, &folders);
        let (program, arguments) = runnable.command.split_first().expect("no command is blank");
        if let Some(file) =
            files::find(program, &folders).filter(|file| Language::of(file).is_some())
        {
            let arguments = arguments.to_vec();
            runnable = self::helper(builder, problem, &file)?;
            runnable.command.extend(arguments);
        }
        Ok(runnable)
    }
}
