//! What can go wrong, as data. `report` words it, and whose fault it is decides the exit status.

use practice::scan;
use std::path::{Path, PathBuf};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// How a command ends. The worst status of several problems is the command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A verdict other than AC.
    Rejected = 1,
    /// The command could not do its work.
    Error = 2,
}

/// A line of a file, which is named from the workspace's root.
#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub file: String,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// A fault in the user's code, found before the compiler saw it.
    Source(Location, SourceError),
    /// The compiler's messages about the user's code.
    Compile(String),
    /// The same, for a closure that calls itself, or an inner function that uses a local variable.
    Capture(String),
    /// The same, for code that only fails in the edition of its judge.
    Edition {
        messages: String,
        judge: String,
        edition: u16,
    },
    /// One of those errors in `src/`, which is no fault of any one solution.
    Library(Box<Error>),
    /// A solution for the judge of this name uses a crate that it cannot.
    Crate(String, CrateError),
    /// A paste of so many bytes is over the limit of this judge.
    TooLong {
        bytes: usize,
        judge: &'static str,
        limit: usize,
    },
    /// What Cargo said when it could not build the dependencies.
    Cargo(String),
    /// The compiler failed for a reason that is not in the code.
    Compiler(String),
    Setting(Location, SettingError),
    /// What the command line's parser says.
    Arguments(String),
    Usage(UsageError),
    Import(ImportError),
    Layout(Location, LayoutError),
    /// The case in this file does not have the layout.
    Mismatch(String, Mismatch),
    /// This reference cannot serve.
    Reference(String, ProgramError),
    /// The generator, checker or interactor in this source file cannot be built.
    Helper(String, ProgramError),
    File {
        action: Action,
        path: PathBuf,
        cause: String,
    },
    Supervisor(String),
    DamagedCache(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Read,
    Write,
    Create,
    Remove,
    Run,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SourceError {
    NotUtf8,
    NeverClosed,
    Unmatched(char),
    TooDeep { limit: usize },
    ModulesTooDeep { limit: usize },
    NoModuleFile { name: String, tried: Vec<String> },
    NeedsFile(String),
    NeedsEnvironment(String),
    NeedsFeature,
    ConditionalPath,
    NestedFileModule,
    ExternCrate,
    ReachesIntoMain,
    InnerAttribute(String),
    OwnMain,
    OwnSolutionStruct,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrateError {
    /// Each missing crate has its arguments for `cargo add`.
    NotAdded(Vec<String>),
    NotOffered(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingError {
    Missing,
    Incomplete,
    Unknown(String),
    Judge,
    Limits,
    OutputLimit,
    Tolerance,
    Program,
    Files,
    /// Two settings that contradict each other, or one that this kind of problem cannot have.
    Conflict(&'static str, &'static str),
    /// `main` runs something that is not a function of `solution.rs`.
    Entry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum UsageError {
    NoWorkspace,
    NoProblems,
    NoCourse,
    NoName,
    NoCommand,
    /// An option, and another or a kind of problem that it does not go with.
    Conflict(&'static str, &'static str),
    Unknown {
        what: &'static str,
        name: String,
        known: Vec<String>,
    },
    Ambiguous {
        name: String,
        matches: Vec<String>,
    },
    InvalidName(String),
    InvalidApproach(String),
    InvalidTolerance(String),
    OrderIsTheAnswer {
        case: String,
    },
    NotStarted(String),
    /// The program that `failed` is there, but did not take the text.
    NoClipboard {
        failed: Option<&'static str>,
    },
    ReservedName(String),
    ProblemExists(String),
    /// The course has an exercise of this name, which is no problem yet.
    ExerciseNotMade(String),
    TakenName {
        name: String,
        by: String,
    },
    NoGenerator {
        name: String,
        is_leetcode: bool,
    },
    TwoReferences {
        name: String,
        files: Vec<String>,
    },
    NoValidInput(String),
    NothingPrinted(String),
    AllDiscarded(u64),
    NoneChecked,
    NoCases(String),
    NoProgram,
    NoInteractor(String),
    /// A solution has no search to trace, but these approaches have.
    NoSteps {
        others: Vec<String>,
    },
    /// The recursive function of this name is `const` or `async`.
    NotPlain(String),
    /// The compiler says this of a solution once its calls are steps.
    Untraceable(String),
    OverwritesSource(PathBuf),
    NotConfirmed(String),
    /// What was `given` only points to the problem of this `name`.
    OnlyGuessed {
        given: String,
        name: String,
    },
    /// Cargo.toml has a string of several lines, and this line of it looks like a table's header.
    UnsafeManifest {
        line: usize,
    },
    SolutionIsLink(String),
    PortBusy {
        port: u16,
        cause: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LayoutError {
    NoHeading,
    /// A line of constraints is indented, and so is taken for a line of the layout.
    Constraint,
    Empty,
    Indented,
    TooDeep {
        limit: usize,
    },
    Unknown(String),
    TwoNames(String),
    Count(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub line: usize,
    pub expected: Expectation,
    /// There is no token at the end of the file.
    pub found: Option<String>,
}

/// What a layout has at some token.
#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    Name(String),
    Literal(String),
    /// A list starts here, and its count is below 0, or far too large.
    Count,
    SameLine,
    NewLine,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramError {
    NoFile,
    Utf16,
    /// The minor version of the newest Python 3 that there is.
    NoPython {
        too_old: Option<u32>,
    },
    NoCompiler(String),
    Build(Box<Error>),
    /// The C++ compiler says this.
    Cpp(String),
    CppOnLeetCode,
    Wrong {
        case: String,
        answer: Vec<u8>,
    },
    Discards {
        case: String,
    },
    TooSlow {
        case: String,
    },
    /// It crashes on one of the cases, and writes this to its stderr.
    Crashes(String),
    /// It has given no answer to a case, and has written this to its stderr.
    NoAnswer {
        case: String,
        errors: String,
    },
}

/// Why pasted text or a given file makes no problem or case.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    NotUtf8(String),
    TooLarge {
        megabytes: usize,
    },
    Archive(String),
    NoStub,
    NoExamples,
    NoSamples,
    NoCases(PathBuf),
    NotTestcaseAc(PathBuf),
    /// This name has no number of a Baekjoon problem.
    NoNumber(String),
    /// A checkout of testcase.ac has no folder for this problem.
    NoData {
        number: u64,
        folder: PathBuf,
    },
    /// The folder is for the Baekjoon problem of this number, and the name has another.
    OtherProblem {
        name: String,
        number: u64,
    },
    /// Pairs of files that give different answers to one input.
    TwoAnswers(Vec<[PathBuf; 2]>),
    NoExpected {
        example: usize,
    },
    NotRust,
    NoSolution,
    NoSignature(String),
    SeveralMethods(Vec<String>),
    UnnamedArgument,
    InvalidIdentifier(String),
    TwoArguments(String),
    MissingType,
    UnsupportedType(String),
    NoResult,
    UnknownApi(String),
    TooManyUnclosed,
    Misfit {
        example: usize,
        misfit: Misfit,
    },
}

/// Why a case does not fit a LeetCode problem's signature.
#[derive(Clone, Debug, PartialEq)]
pub enum Misfit {
    Unreadable(scan::Error),
    /// The argument of this name has another type.
    Type(String),
    /// The signature has no argument or method of this name.
    Name(String),
    CallCount,
    Result,
}

impl From<scan::Error> for Misfit {
    fn from(error: scan::Error) -> Self {
        Misfit::Unreadable(error)
    }
}

impl Error {
    pub fn status(&self) -> Status {
        match self {
            Error::Source(..)
            | Error::Compile(_)
            | Error::Capture(_)
            | Error::Edition { .. }
            | Error::Crate(..)
            | Error::TooLong { .. } => Status::Rejected,
            _ => Status::Error,
        }
    }
}

/// Makes the argument of `map_err` for an error that names the file.
pub fn failed(action: Action, path: &Path) -> impl Fn(std::io::Error) -> Error + '_ {
    move |error| Error::File { action, path: path.into(), cause: error.to_string() }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Error::Arguments(message)
    }
}

impl From<UsageError> for Error {
    fn from(misuse: UsageError) -> Self {
        Error::Usage(misuse)
    }
}

impl From<ImportError> for Error {
    fn from(import: ImportError) -> Self {
        Error::Import(import)
    }
}
