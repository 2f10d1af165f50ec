//! Errors in words. Each names its cause, and where it can, what to do next.

use super::screen::{block, clip, escape_controls, Cut};
use crate::error::{
    Action, CrateError, Error, Expectation, ImportError, LayoutError, Location, Misfit, Mismatch,
    ProgramError, SettingError, SourceError, UsageError,
};
use crate::programs::OLDEST_PYTHON;
use crate::workspace::{MEGABYTES, SECONDS};

/// Of more known names than this, only the nearest few are listed.
const MAX_LISTED: usize = 6;
const NEAREST: usize = 3;

const EXAMPLE_LAYOUT: &str = "\
input:
    n q
    a[n]
    q times:
        l r
1 <= n, q <= 2 * 10^5
-10^9 <= a[i] <= 10^9
1 <= l <= r <= n";

const CAPTURE_HINT: &str = "hint: a closure cannot call itself, and an inner `fn` cannot use the local variables around it; problems/_course/rust.md shows where a search keeps its state";

const ADD_A_MARK: &str = "put `practice::step!(\"row {row}\");` where a step of the search starts";

/// Words an error as the last thing that a command prints.
pub fn whole(error: &Error) -> String {
    match error {
        Error::Compile(messages) => messages.clone(),
        Error::Capture(messages) => format!("{messages}{CAPTURE_HINT}\n"),
        Error::Edition { messages, .. } => format!("{messages}error: {}\n", message(error)),
        _ => format!("error: {}\n", message(error)),
    }
}

pub fn place(Location { file, line }: &Location) -> String {
    format!("{}:{line}", escape_controls(file))
}

pub fn two_answers(one: &str, other: &str) -> String {
    escape_controls(&format!("{one} and {other} are different answers to one input"))
}

/// Where a check has failed.
pub fn place_of_check(location: &Option<Location>) -> String {
    location.as_ref().map_or("a call into the standard library".into(), place)
}

pub fn message(error: &Error) -> String {
    match error {
        Error::Source(at, fault) => format!("{}: {}", place(at), describe_source_error(fault)),
        Error::Setting(at, setting) => {
            format!("{}: {}", place(at), describe_setting_error(setting))
        }
        Error::Compile(messages) | Error::Capture(messages) | Error::Arguments(messages) => messages.trim_end().into(),
        Error::Edition { judge, edition, .. } => format!(
            "the cause is edition {edition} of Rust, which {judge} uses; this code only compiles in the older edition that Cargo uses here"
        ),
        Error::Library(cause) => format!("the library in src/ does not compile; correct that first:\n{}", message(cause)),
        Error::Crate(judge, CrateError::NotOffered(package)) => {
            format!("{judge} does not offer the crate {package}, so a solution cannot use it")
        }
        Error::Crate(_, CrateError::NotAdded(crates)) => {
            let commands: Vec<_> = crates.iter().map(|one| format!("\n  cargo add {one}")).collect();
            format!("the solution uses a crate that this workspace lacks; run:{}", commands.concat())
        }
        Error::TooLong { bytes, judge, limit } => {
            let kilobytes = if limit % 1024 == 0 { limit / 1024 } else { limit / 1000 };
            format!("the submission has {bytes} bytes, and {judge} takes at most {kilobytes} KB ({limit} bytes)")
        }
        Error::Cargo(messages) => format!("Cargo could not build the crates:\n{}", messages.trim_end()),
        Error::Compiler(messages) => {
            format!("the compiler failed, through no fault of the code:\n{}", messages.trim_end())
        }
        Error::Usage(misuse) => describe_usage_error(misuse),
        Error::Layout(at, fault) => format!("{}: {}", place(at), describe_layout_error(fault)),
        Error::Mismatch(file, mismatch) => format!("{}:{}: {}", escape_controls(file), mismatch.line, describe_mismatch(mismatch)),
        Error::Reference(name, fault) => format!("the reference {} {}", escape_controls(name), describe_program_error(fault)),
        Error::Helper(file, fault) => format!("{} {}", escape_controls(file), describe_program_error(fault)),
        Error::Import(import) => describe_import_error(import),
        Error::File { action, path, cause } => {
            let path = escape_controls(&path.display().to_string());
            match action {
                Action::Read => format!("cannot read {path}: {cause}"),
                Action::Write => format!("cannot write {path}: {cause}"),
                Action::Create => format!("cannot create {path}: {cause}"),
                Action::Remove => format!("cannot remove {path}: {cause}"),
                Action::Run => format!("cannot run \"{path}\": {cause}"),
            }
        }
        Error::Supervisor(cause) => {
            format!("cannot start or monitor the program: {cause}")
        }
        Error::DamagedCache(folder) => format!("the cache is damaged; delete {}", folder.display()),
    }
}

fn describe_layout_error(fault: &LayoutError) -> String {
    match fault {
        LayoutError::NoHeading => format!("there is no line `input:`, with the layout below it. A stdin problem needs one:\n\n{EXAMPLE_LAYOUT}"),
        LayoutError::Constraint => "this constraint is indented, so it was read as part of the layout; remove its indentation".into(),
        LayoutError::Empty => "something is missing here: `input:` and `times:` need indented lines, and `|` a form on each side".into(),
        LayoutError::Indented => "this line is indented, but the one above does not end in `times:`".into(),
        LayoutError::TooDeep { limit } => format!("blocks nest more than {limit} deep"),
        LayoutError::Unknown(text) => format!("`{}` is not a name, a list such as `a[n]`, or a literal; for a grid, write `n times:` above `a[m]`", clip(text, 0)),
        LayoutError::TwoNames(name) => format!("the name {name} is taken already, as letter case is ignored; choose another"),
        LayoutError::Count(text) => format!("`{}` cannot be a count; a count may only use numbers that come earlier in the input", clip(text, 0)),
    }
}

fn describe_mismatch(Mismatch { expected, found, .. }: &Mismatch) -> String {
    let here = found.as_ref().map_or("ends".into(), |token| format!("has `{}`", clip(token, 0)));
    let layout = match expected {
        Expectation::Name(name) if found.is_some() => format!(
            "has the whole number {name}; a word needs a length or an alphabet there, or quotes if it is fixed"
        ),
        Expectation::Name(name) => format!("expects {name}"),
        Expectation::Literal(literal) => format!("has `{}`", clip(literal, 0)),
        Expectation::Count => "has a list with an impossible count".into(),
        Expectation::SameLine => "expects that on the line before; for a value on each line, write `n times:` above it".into(),
        Expectation::NewLine => "starts a new line".into(),
        Expectation::End => "expects the input to end".into(),
    };
    format!("this case {here} where the layout in constraints.txt {layout}")
}

fn describe_program_error(fault: &ProgramError) -> String {
    match fault {
        ProgramError::NoFile => "is not a file in the current folder or in the problem's folder".into(),
        ProgramError::Utf16 => "is saved as UTF-16; save it as UTF-8".into(),
        ProgramError::NoPython { too_old: None } => {
            "needs python3, but none of python3, python and py can be run; install Python, or give a program in Rust".into()
        }
        ProgramError::NoPython { too_old: Some(minor) } => {
            format!("needs Python 3.{OLDEST_PYTHON} or later, but this machine has 3.{minor}")
        }
        ProgramError::NoCompiler(program) => {
            format!("needs {}, which cannot be run; install it, or name another compiler in CXX", escape_controls(program))
        }
        ProgramError::Cpp(messages) => format!(
            "does not compile; set CXX to use another compiler, or CXXFLAGS to pass flags such as -I FOLDER\n{}",
            block("the compiler says", messages, Cut::Head).trim_end()
        ),
        ProgramError::Build(cause) => format!("does not compile:\n{}", message(cause)),
        ProgramError::Crashes(errors) => {
            format!("is not trusted, as it crashes on another case\n{}", block("stderr", errors.trim(), Cut::Tail).trim_end())
        }
        ProgramError::NoAnswer { case, errors } if errors.trim().is_empty() => {
            format!("gives no answer to case {}; it may be too slow, or need too much memory", escape_controls(case))
        }
        ProgramError::NoAnswer { case, errors } => {
            format!(
                "fails on case {}\n{}",
                escape_controls(case),
                block("stderr", errors.trim(), Cut::Tail).trim_end()
            )
        }
        ProgramError::CppOnLeetCode => {
            "is in C++, but the reference of a LeetCode problem must be in Rust or Python".into()
        }
        ProgramError::Wrong { case, answer } => {
            format!(
                "is not trusted, as it answers case {} wrongly: {}",
                escape_controls(case),
                clip(String::from_utf8_lossy(answer).trim_end(), 0)
            )
        }
        ProgramError::Discards { case } => {
            format!("is not trusted, as it discards case {}, by an `assume!` or an answer that does not fit its type", escape_controls(case))
        }
        ProgramError::TooSlow { case } => {
            format!(
                "is not trusted, as it is too slow for case {}, the smallest; add a smaller one",
                escape_controls(case)
            )
        }
    }
}

fn describe_source_error(fault: &SourceError) -> String {
    match fault {
        SourceError::NotUtf8 => "this is not UTF-8; save the file as UTF-8".into(),
        SourceError::NeverClosed => "this is never closed".into(),
        SourceError::Unmatched(bracket) => format!("unmatched `{bracket}`"),
        SourceError::TooDeep { limit } => format!("brackets nest more than {limit} deep"),
        SourceError::ModulesTooDeep { limit } => {
            format!("modules nest more than {limit} deep; does a file include itself?")
        }
        SourceError::NoModuleFile { name, tried } => match &tried[..] {
            [path] => format!("the `path` of module `{name}` names no file: {path}"),
            _ => format!("module `{name}` must be in exactly one of {}", tried.join(" and ")),
        },
        SourceError::NeedsFile(name) => {
            format!("a judge has no file for `{name}!` to read; put the file's contents here")
        }
        SourceError::NeedsEnvironment(name) => {
            format!("`{name}!` would have another value on a judge; write the value here")
        }
        SourceError::NeedsFeature => "a judge sets no Cargo features".into(),
        SourceError::ConditionalPath => {
            "a conditional `path` cannot be followed; use `cfg` on two `mod` items".into()
        }
        SourceError::NestedFileModule => {
            "a module in a file must be declared at the top level of a module".into()
        }
        SourceError::ExternCrate => {
            "`extern crate` does not work for this crate in a submission; write `use practice::…`"
                .into()
        }
        SourceError::ReachesIntoMain => {
            "only `crate::solution::…` goes to the judge; move this from main.rs to solution.rs"
                .into()
        }
        SourceError::OwnMain => {
            "LeetCode adds its own `fn main`, so a solution cannot have one".into()
        }
        SourceError::OwnSolutionStruct => {
            "LeetCode defines `struct Solution` itself; delete this line".into()
        }
        SourceError::InnerAttribute(name) => {
            format!("a submission cannot have `#![{name}]` here; remove it")
        }
    }
}

fn describe_setting_error(setting: &SettingError) -> String {
    match setting {
        SettingError::Missing => "`const PROBLEM: Problem = …` is missing".into(),
        SettingError::Incomplete => {
            "expected `Problem::stdin(JUDGE)` or `Problem::leetcode()`, and `.limits(SECONDS, MB)`"
                .into()
        }
        SettingError::Unknown(name) => {
            format!("there is no setting `{name}`; docs/judge.md lists them")
        }
        SettingError::Judge => {
            "the setting `stdin` takes a judge other than LeetCode, in quotes".into()
        }
        SettingError::Limits => format!(
            "expected literal limits in the setting `limits`: {} to {} seconds, and {} to {} MB",
            SECONDS.start(),
            SECONDS.end(),
            MEGABYTES.start(),
            MEGABYTES.end()
        ),
        SettingError::OutputLimit => "the setting `output_limit` takes a literal number of MB".into(),
        SettingError::Tolerance => {
            "the setting `tolerance` takes a literal below 1, such as 1e-6".into()
        }
        SettingError::Program => {
            "this setting takes a command in quotes, such as \"./checker\"".into()
        }
        SettingError::Files => {
            "the setting `files` takes two different file names in quotes, with no folder; \"\" is the standard stream".into()
        }
        SettingError::Conflict(one, other) => {
            format!("the settings `{one}` and `{other}` do not go together")
        }
        SettingError::Entry => "what `main` runs cannot be judged; it must be one call such as \
            `PROBLEM.run(solution::solve)`, of a function in solution.rs"
            .into(),
    }
}

fn describe_usage_error(misuse: &UsageError) -> String {
    match misuse {
        UsageError::NoWorkspace => "this is not inside a practice workspace (a folder with Cargo.toml, src/lib.rs and problems)".into(),
        UsageError::NoProblems => "there are no problems yet; make one with `cargo judge new NAME`".into(),
        UsageError::NoName => "the problem's NAME is missing (see --help)".into(),
        UsageError::NoCommand => "a COMMAND must follow `--`".into(),
        UsageError::NoProgram => "--checker, --interactor and --validator need a PROGRAM".into(),
        UsageError::Conflict(one, other) => format!("{one} does not go with {other}"),
        UsageError::Unknown { what, name, known } => {
            let plural = if *what == "approach" { "approaches".into() } else { format!("{what}s") };
            let mut nearest = known.clone();
            nearest.sort_by_cached_key(|known| (!known.contains(name), edit_distance(known, name)));
            let others = match known.len() {
                0 => format!("there are no {plural} yet"),
                1..=MAX_LISTED => format!("the {plural} are {}", known.join(", ")),
                _ => format!("the nearest are {}", nearest[..NEAREST].join(", ")),
            };
            format!("there is no {what} {name:?}; {}", escape_controls(&others))
        }
        UsageError::Ambiguous { name, matches } => format!("{name:?} could be any of {}", clip(&matches.join(", "), 0)),
        UsageError::InvalidApproach(name) => format!("{name:?} cannot name an approach: use letters, digits and _, like brute_force, and no keyword of Rust"),
        UsageError::InvalidTolerance(word) => format!("the tolerance must be a number from 0 to below 1, not {word:?}"),
        UsageError::OrderIsTheAnswer { case } => format!("case {} expects two lists that differ only in their order, so any_inner_order would accept wrong answers", escape_controls(case)),
        UsageError::NotStarted(name) => format!("{name} is not started, so there is no solution to keep"),
        UsageError::NoClipboard { failed: None } => "there is no clipboard program; install wl-clipboard (Wayland) or xclip or xsel (X11), or use -o FILE".into(),
        UsageError::NoClipboard { failed: Some(program) } => format!("{program} did not accept the text, perhaps because no desktop is running; use -o FILE"),
        UsageError::InvalidName(name) => format!(
            "{name:?} is not a valid name: use up to 64 letters and digits, starting with a letter, \
             with single - or _ between them, like boj1000"
        ),
        UsageError::ReservedName(name) => format!("the name {name} is reserved by Cargo, Rust or Windows"),
        UsageError::ProblemExists(name) => format!("the name {name} is taken by problems/{name}; to solve that again, run `cargo judge redo {name}`"),
        UsageError::NoCourse => "this workspace has no course: problems/_course/README.md lists no exercise".into(),
        UsageError::ExerciseNotMade(name) => format!("there is no problem {name} yet; `cargo judge new {name}` starts that exercise"),
        UsageError::TakenName { name, by } => format!("the name {name} is taken: this workspace already has {by}"),
        UsageError::NoGenerator { name, is_leetcode: true } => format!("{name} needs problems/{name}/constraints.txt or a generator for stress; docs/stress.md shows both"),
        UsageError::NoGenerator { name, .. } => format!(
            "{name} needs a layout or a generator for stress; docs/stress.md shows both. Here is an example of a layout, for problems/{name}/constraints.txt:\n\n{EXAMPLE_LAYOUT}"
        ),
        UsageError::TwoReferences { name, files } => format!("{name} can have one reference, but problems/{name} has {}; rename all but one", files.join(" and ")),
        UsageError::NoValidInput(name) => format!("no input could be made that obeys all of problems/{name}/constraints.txt; loosen a line, or write a generator"),
        UsageError::NothingPrinted(name) => format!("no generator in problems/{name} has printed anything; each must write one input to standard output"),
        UsageError::AllDiscarded(count) => format!("all {count} inputs were discarded, so nothing was tested; loosen an `assume!`, or write a generator"),
        UsageError::NoneChecked => "the reference answered none of the inputs, so no answer was checked".into(),
        UsageError::NoCases(name) => format!("{name} has no cases; add some with `cargo judge add {name}`"),
        UsageError::NoInteractor(name) => format!(
            "{name} is interactive and has no interactor; give one with --interactor PROGRAM or \
             --validator PROGRAM, or with `.interactor(interact)` in problems/{name}/main.rs"
        ),
        UsageError::NoSteps { others } => {
            let advice = match &others[..] {
                [] => ADD_A_MARK.into(),
                _ => format!("to trace another approach, add --approach {}", escape_controls(&others.join(" or "))),
            };
            format!("there is no search to show: on this case the solution reached no mark such as `step!`, and called no recursive function of its own; {advice}")
        }
        UsageError::NotPlain(name) => format!("`{name}` is a `const fn` or an `async fn`, which cannot be followed; make it a plain one, or {ADD_A_MARK}"),
        UsageError::Untraceable(messages) => format!("the solution does not compile when it is traced. Unless the error below is in one of your marks, {ADD_A_MARK}\n{}", messages.trim_end()),
        UsageError::OverwritesSource(path) => format!(
            "-o would overwrite {}, which is a source of the workspace; choose another file",
            escape_controls(&path.display().to_string())
        ),
        UsageError::NotConfirmed(name) => format!("{name} was not removed; answer y, or give --yes"),
        UsageError::OnlyGuessed { given, name } => format!("nothing was removed, as {given:?} is not a problem's whole name; to remove {name}, give that name"),
        UsageError::UnsafeManifest { line } => format!("Cargo.toml cannot be edited safely: line {line} is inside a string, and starts with `[`; move that string to a file, or write it on one line"),
        UsageError::SolutionIsLink(name) => format!("problems/{name}/solution.rs is a link, so a fresh start would overwrite another file; put a copy in its place first"),
        UsageError::PortBusy { port, cause } => format!(
            "cannot listen on port {port}: {cause}; stop the program that has it, or give --port 10043 or \
             --port 1327, which the extension also tries"
        ),
    }
}

fn describe_import_error(import: &ImportError) -> String {
    match import {
        ImportError::NotUtf8(file) if file == "-" => "the pasted text is not UTF-8".into(),
        ImportError::NotUtf8(file) => format!("{} is not UTF-8; save it as UTF-8", escape_controls(file)),
        ImportError::Archive(file) => format!("{} is a zip archive; unpack it, and give the folder", escape_controls(file)),
        ImportError::TooLarge { megabytes } => format!("the text is longer than {megabytes} MB"),
        ImportError::NoStub => "the Rust stub is missing; paste the editor's `impl Solution { … }` too, with its language set to Rust. \
            For another site, paste the page's limits too, or give --judge"
            .into(),
        ImportError::NoExamples => "the examples are missing; paste the page's text too, with its `Input:` and `Output:` lines, \
            or give the stub alone to --leetcode"
            .into(),
        ImportError::NoSamples => "the text has no case; a case needs a line `Input` and then a line `Output` or `Expected`".into(),
        ImportError::NoCases(path) => format!("there is no case at {}; docs/judge.md lists the layouts", escape_controls(&path.display().to_string())),
        ImportError::NotTestcaseAc(path) => format!("{} is neither a checkout of testcase.ac nor a problem's folder in one, which has a metadata.yaml", escape_controls(&path.display().to_string())),
        ImportError::NoNumber(name) => format!("the name {name} does not say which problem of testcase.ac is meant; use one like boj1000, or give that problem's own folder"),
        ImportError::NoData { number, folder } => format!("testcase.ac has no data for problem {number}, as there is no {}", escape_controls(&folder.join("metadata.yaml").display().to_string())),
        ImportError::OtherProblem { name, number } => format!("that folder is for problem {number}, not for {name}; give the whole checkout, or use the name boj{number}"),
        ImportError::TwoAnswers(pairs) => {
            let pairs: Vec<_> = pairs.iter().map(|[one, other]| two_answers(&one.display().to_string(), &other.display().to_string())).collect();
            format!("{}; delete the wrong one, and add that case again", pairs.join(",\n  and "))
        }
        ImportError::NoExpected { example } => format!("the expected output of example {example} is missing: its `Output`, or a panel's `Expected`"),
        ImportError::NotRust => "the text has no LeetCode examples, no Rust stub (`impl Solution`), and no `fn main` or `fn solve`".into(),
        ImportError::NoSolution => "the Rust file has neither a `fn main` nor a `fn solve`".into(),
        ImportError::NoSignature(text) => format!(
            "expected a signature like 'pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>', found \"{}\"",
            clip(text, 0)
        ),
        ImportError::SeveralMethods(names) => format!("the site calls one method of `Solution`; make only one of {} `pub`", names.join(", ")),
        ImportError::UnnamedArgument => "every argument needs a name and a type".into(),
        ImportError::InvalidIdentifier(name) => format!("`{}` cannot be a name here; use letters and digits, and add `_` to a keyword", escape_controls(name)),
        ImportError::TwoArguments(name) => format!("two arguments are called {name}"),
        ImportError::MissingType => "a type is missing in the signature".into(),
        ImportError::UnsupportedType(name) => format!(
            "the type `{}` is not supported; the supported ones are integers, floats, bool, char, String, the site's lists, trees and \
             NestedInteger, and Vecs of these",
            clip(name, 0)
        ),
        ImportError::TooManyUnclosed => "too many lines start like Rust, with a bracket or a comment that is never closed; paste less of the page".into(),
        ImportError::Misfit { example, misfit } => format!("example {example} does not fit this problem: {}", describe_misfit(misfit)),
        ImportError::NoResult => "there is no result to judge: a method needs a return type or a `&mut` argument".into(),
        ImportError::UnknownApi(name) => format!(
            "`{name}` takes `self` or calls a function of the site's; of those, only `isBadVersion` and `guess` are supported"
        ),
    }
}

pub fn describe_misfit(misfit: &Misfit) -> String {
    match misfit {
        Misfit::Unreadable(error) => escape_controls(&error.message),
        Misfit::Type(name) => {
            format!("the value of `{name}` does not have the type in the signature")
        }
        Misfit::Name(name) => format!("the signature has no `{}`", clip(name, 0)),
        Misfit::CallCount => "the number of calls differs from the number of argument lists".into(),
        Misfit::Result => "its output does not have the method's return type".into(),
    }
}

/// The number of characters to add, drop or change to make one text the other.
fn edit_distance(one: &str, other: &str) -> usize {
    let mut row: Vec<usize> = (0..=other.chars().count()).collect();
    for a in one.chars() {
        let mut next = vec![row[0] + 1];
        for (index, b) in other.chars().enumerate() {
            let changed = row[index] + usize::from(a != b);
            next.push(changed.min(row[index + 1] + 1).min(next[index] + 1));
        }
        row = next;
    }
    row[row.len() - 1]
}
