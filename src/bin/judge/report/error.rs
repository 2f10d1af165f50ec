//! Errors in words. Each names its cause, and where it can, what to do next.

use super::screen::{clip, plain};
use crate::error::{Action, Error, Flaw, Import, Misuse, Place, Setting};
use crate::workspace::{MEGABYTES, SECONDS};

/// As it ends a command.
pub fn whole(error: &Error) -> String {
    match error {
        Error::Compile(messages) => messages.clone(),
        _ => format!("error: {}\n", message(error)),
    }
}

pub fn place(Place { file, line }: &Place) -> String {
    format!("{}:{line}", plain(file))
}

pub fn message(error: &Error) -> String {
    match error {
        Error::Source(at, flaw) => format!("{}: {}", place(at), of_flaw(flaw)),
        Error::Setting(at, setting) => format!("{}: {}", place(at), of_setting(setting)),
        Error::Compile(messages) | Error::Usage(messages) => messages.trim_end().into(),
        Error::Compiler(messages) => {
            format!("the compiler failed, through no fault of the code:\n{}", messages.trim_end())
        }
        Error::Misuse(misuse) => of_misuse(misuse),
        Error::Import(import) => of_import(import),
        Error::File { action, path, cause } => {
            let path = plain(&path.display().to_string());
            let cause = cause.replace("No space left", "no space left");
            match action {
                Action::Read => format!("cannot read {path}: {cause}"),
                Action::Write => format!("cannot write {path}: {cause}"),
                Action::Create => format!("cannot create {path}: {cause}"),
                Action::Remove => format!("cannot remove {path}: {cause}"),
                Action::Run => format!("cannot run \"{path}\": {cause}"),
            }
        }
        Error::Supervisor(cause) => {
            format!("cannot watch over a run: {}", cause.replace("No space left", "no space left"))
        }
        Error::DamagedCache(folder) => format!("the cache is damaged; delete {}", folder.display()),
    }
}

fn of_flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::NotUtf8 => "this is not UTF-8; save the file as UTF-8".into(),
        Flaw::NeverClosed => "this is never closed".into(),
        Flaw::Unmatched(bracket) => format!("unmatched `{bracket}`"),
        Flaw::TooDeep { limit } => format!("brackets nest more than {limit} deep"),
        Flaw::ModulesTooDeep { limit } => {
            format!("modules nest more than {limit} deep; does a file include itself?")
        }
        Flaw::NoModuleFile { name, tried } => match &tried[..] {
            [path] => format!("the `path` of module `{name}` names no file: {path}"),
            _ => format!("module `{name}` must be in exactly one of {}", tried.join(" and ")),
        },
        Flaw::NeedsFile(name) => {
            format!("a judge has no file for `{name}!`; paste its contents here")
        }
        Flaw::NeedsEnvironment(name) => {
            format!("`{name}!` would have another value on a judge; write the value here")
        }
        Flaw::NeedsFeature => "a judge sets no Cargo features".into(),
        Flaw::ConditionalPath => {
            "a conditional `path` cannot be followed; use `cfg` on two `mod` items".into()
        }
        Flaw::BuriedModule => {
            "a module in a file must be declared at the top level of a module".into()
        }
        Flaw::ExternCrate => "`extern crate` cannot be carried; write `use practice::…`".into(),
        Flaw::ReachesIntoMain => {
            "only `crate::solution::…` goes to the judge; move this from main.rs to solution.rs"
                .into()
        }
        Flaw::InnerAttribute(name) => format!("a submission cannot carry `#![{name}]` here"),
    }
}

fn of_setting(setting: &Setting) -> String {
    match setting {
        Setting::Missing => "`const PROBLEM: Problem = …` is missing".into(),
        Setting::Incomplete => {
            "expected `Problem::stdin(JUDGE)` or `Problem::leetcode()`, and `.limits(SECONDS, MB)`"
                .into()
        }
        Setting::Unknown(name) => format!("there is no setting `{name}`; docs/judge.md lists them"),
        Setting::Judge => "the setting `stdin` takes a judge other than LeetCode, in quotes".into(),
        Setting::Limits => format!(
            "expected literal limits in the setting `limits`: {} to {} seconds, and {} to {} MB",
            SECONDS.start(),
            SECONDS.end(),
            MEGABYTES.start(),
            MEGABYTES.end()
        ),
        Setting::Tolerance => {
            "the setting `tolerance` takes a literal below 1, such as 1e-6".into()
        }
        Setting::Program => "this setting takes a command in quotes, such as \"./checker\"".into(),
        Setting::Clash(one, other) => {
            format!("the settings `{one}` and `{other}` do not go together")
        }
        Setting::Entry => "what `main` runs cannot be judged; it must be one call such as \
            `PROBLEM.run(solution::solve)`, of a function in solution.rs"
            .into(),
    }
}

fn of_misuse(misuse: &Misuse) -> String {
    match misuse {
        Misuse::NoWorkspace => "this is not inside a practice workspace (a folder with Cargo.toml, src/lib.rs and problems)".into(),
        Misuse::NoProblems => "there are no problems yet; make one with `cargo judge new NAME`".into(),
        Misuse::NoName => "the problem's NAME is missing (see --help)".into(),
        Misuse::NoCommand => "a COMMAND must follow `--`".into(),
        Misuse::NoProgram => "--checker and --interactor need a PROGRAM".into(),
        Misuse::Clash(one, other) => format!("{one} does not go with {other}"),
        Misuse::Unknown { what, name, known } => {
            const MOST_LISTED: usize = 30;
            let plural = if *what == "approach" { "approaches".into() } else { format!("{what}s") };
            let listed = plain(&known[..known.len().min(MOST_LISTED)].join(", "));
            match known.len() {
                0 => format!("there is no {what} {name:?}; there are no {plural} yet"),
                1..=MOST_LISTED => format!("there is no {what} {name:?}; the {plural} are {listed}"),
                _ => format!("there is no {what} {name:?}; the {plural} are {listed}, …"),
            }
        }
        Misuse::UnfitName(name) => format!(
            "{name:?} is unfit as a name: use up to 64 letters and digits, starting with a letter, \
             with single - or _ between them, like boj1000"
        ),
        Misuse::ReservedName(name) => format!("the name {name} is reserved by Cargo, Rust or Windows"),
        Misuse::TakenName { name, by } => format!("the name {name} is taken: this workspace already has {by}"),
        Misuse::NoGenerator(name) => format!("{name} needs a generator for stress; see problems/{name}/main.rs"),
        Misuse::NoCases(name) => format!("{name} has no cases; add some with `cargo judge add {name}`"),
        Misuse::NoInteractor(name) => format!(
            "{name} is interactive and has no interactor; give one with --interactor PROGRAM, or \
             with `.interactor(interact)` in problems/{name}/main.rs"
        ),
        Misuse::NoMarks => "the solution reached no mark; put `practice::step!(\"row {row}\");` at the \
            start of its recursive function"
            .into(),
        Misuse::NotABundle(path) => format!(
            "-o would overwrite {}, which is not an earlier bundle as it was written; choose another file, or delete it",
            plain(&path.display().to_string())
        ),
        Misuse::NotConfirmed(name) => format!("{name} was not removed; answer y, or give --yes"),
        Misuse::PortBusy { port, cause } => format!(
            "cannot listen on port {port}: {cause}; stop the program that has it, or give --port 10043 or \
             --port 1327, which the extension also tries"
        ),
    }
}

fn of_import(import: &Import) -> String {
    match import {
        Import::NotUtf8(file) if file == "-" => "the pasted text is not UTF-8".into(),
        Import::NotUtf8(file) => format!("{} is not UTF-8; save it as UTF-8", plain(file)),
        Import::TooLarge { megabytes } => format!("the text is longer than {megabytes} MB"),
        Import::NoStub => "the Rust stub is missing; paste the editor's `impl Solution { … }` too, with its language set to Rust".into(),
        Import::NoExamples => "the examples are missing; paste the page's text too, with its `Input:` and `Output:` lines, \
            or give the stub alone to --leetcode"
            .into(),
        Import::NoSamples => "the text has no case; one needs a line `Input` and then a line `Output` or `Expected`".into(),
        Import::NoCases(path) => format!("there is no case at {}; docs/judge.md lists the layouts", plain(&path.display().to_string())),
        Import::NoExpected { example } => format!("the expected output of example {example} is missing: its `Output`, or a panel's `Expected`"),
        Import::NotRust => "the text has no LeetCode examples, no Rust stub (`impl Solution`), and no `fn main` or `fn solve`".into(),
        Import::NoSolution => "the Rust file has neither a `fn main` nor a `fn solve`".into(),
        Import::NoSignature(text) => format!(
            "expected a signature like 'pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>', found \"{}\"",
            clip(text, 0)
        ),
        Import::SeveralMethods(names) => format!("the site calls one method of `Solution`; make only one of {} `pub`", names.join(", ")),
        Import::UnnamedArgument => "every argument needs a name and a type".into(),
        Import::UnfitIdentifier(name) => format!("`{}` cannot be a name here; use letters and digits, and add `_` to a keyword", plain(name)),
        Import::TwoArguments(name) => format!("two arguments are called {name}"),
        Import::MissingType => "a type is missing in the signature".into(),
        Import::UnsupportedType(name) => format!(
            "the type `{}` is not supported; integers, floats, bool, char, String, the site's lists, trees and \
             NestedInteger, and Vecs of these are",
            clip(name, 0)
        ),
        Import::NoResult => "there is no result to judge: a method needs a return type or a `&mut` argument".into(),
        Import::UnknownApi(name) => format!(
            "`{name}` takes `self` or calls a function of the site's; of those, only `isBadVersion` and `guess` are supported"
        ),
    }
}
