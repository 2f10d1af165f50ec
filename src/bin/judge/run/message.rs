//! What the judge and a supervisor say to each other. Each is written and read here alone.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

// The files in a run's folder.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";
pub const INTERACTOR_ERRORS: &str = "interactor-errors";

#[derive(Debug, PartialEq)]
pub struct RunSpec {
    pub folder: PathBuf,
    /// The limit on output holds for this file too.
    pub answer: PathBuf,
    /// The two programs run in these folders.
    pub home: PathBuf,
    pub interactors_home: PathBuf,
    /// The interactor ends with this status if it is content.
    pub success: i32,
    pub time: Duration,
    /// The limits on memory, stack and output are in bytes.
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
    pub command: Vec<OsString>,
    /// Empty if there is no interactor. With one, the output file holds a [`Dialogue`].
    pub interactor: Vec<OsString>,
}

impl RunSpec {
    pub fn to_arguments(&self) -> Vec<OsString> {
        let numbers = [
            self.success as u64,
            self.time.as_micros() as u64,
            self.memory,
            self.stack,
            self.output,
            self.command.len() as u64,
        ];
        let mut arguments = Vec::from(
            [&self.folder, &self.answer, &self.home, &self.interactors_home].map(OsString::from),
        );
        arguments.extend(numbers.map(|number| number.to_string().into()));
        arguments.extend(self.command.iter().chain(&self.interactor).cloned());
        arguments
    }

    pub fn from_arguments(arguments: &[OsString]) -> Option<RunSpec> {
        let [folder, answer, home, interactors_home, success, time, memory, stack, output, length, commands @ ..] =
            arguments
        else {
            return None;
        };
        let number = |word: &OsString| word.to_str()?.parse::<u64>().ok();
        let length = number(length).filter(|&length| length > 0)? as usize;
        Some(RunSpec {
            folder: folder.into(),
            answer: answer.into(),
            home: home.into(),
            interactors_home: interactors_home.into(),
            success: number(success)? as i32,
            time: Duration::from_micros(number(time)?),
            memory: number(memory)?,
            stack: number(stack)?,
            output: number(output)?,
            command: commands.get(..length)?.into(),
            interactor: commands[length..].into(),
        })
    }
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Ended,
    Time,
    /// Its time ran out while it slept, or waited for its interactor.
    Asleep,
    Memory,
    Stack,
    Output,
    /// The machine gave it too little time to tell.
    Starved,
    /// Its interactor had ended badly before it did.
    CutOff,
}

impl Stop {
    /// Its word in a report.
    fn name(self) -> &'static str {
        match self {
            Stop::Ended => "Ended",
            Stop::Time => "Time",
            Stop::Asleep => "Asleep",
            Stop::Memory => "Memory",
            Stop::Stack => "Stack",
            Stop::Output => "Output",
            Stop::Starved => "Starved",
            Stop::CutOff => "CutOff",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    /// `None` after a signal.
    pub code: Option<i32>,
    /// The status is kept as the system words it.
    pub status: String,
}

impl Exit {
    pub fn is_success(&self) -> bool {
        self.code == Some(0)
    }

    fn to_line(&self) -> String {
        format!("{} {}\n", self.code.map_or("-".into(), |code| code.to_string()), self.status)
    }

    fn from_line(line: &str) -> Option<Exit> {
        let (code, status) = line.split_once(' ')?;
        Some(Exit { code: code.parse().ok(), status: status.into() })
    }
}

impl From<std::process::ExitStatus> for Exit {
    fn from(status: std::process::ExitStatus) -> Exit {
        Exit { code: status.code(), status: status.to_string() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub cpu: Duration,
    /// A system may have no figure for a run that ends at once.
    pub peak_bytes: Option<u64>,
}

#[derive(Debug, PartialEq)]
pub enum Report {
    Ran {
        stop: Stop,
        cost: Cost,
        exit: Exit,
        /// An interactor that had to be stopped has no exit.
        interactor: Option<Exit>,
    },
    CannotRun {
        program: String,
        cause: String,
    },
}

impl Report {
    pub fn to_text(&self) -> String {
        match self {
            Report::CannotRun { program, cause } => format!("cannot run\n{cause}\n{program}"),
            Report::Ran { stop, cost, exit, interactor } => {
                let head = format!(
                    "{}\n{}\n{}\n",
                    stop.name(),
                    cost.cpu.as_micros(),
                    cost.peak_bytes.unwrap_or(0)
                );
                head + &exit.to_line() + &interactor.as_ref().map_or(String::new(), Exit::to_line)
            }
        }
    }

    pub fn from_text(text: &str) -> Option<Report> {
        use Stop::*;
        if let Some(rest) = text.strip_prefix("cannot run\n") {
            let (cause, program) = rest.split_once('\n')?;
            return Some(Report::CannotRun { program: program.into(), cause: cause.into() });
        }
        let mut lines = text.lines();
        let name = lines.next()?;
        let stops = [Ended, Time, Asleep, Memory, Stack, Output, Starved, CutOff];
        let stop = stops.into_iter().find(|stop| stop.name() == name)?;
        let cpu = Duration::from_micros(lines.next()?.parse().ok()?);
        let peak_bytes = Some(lines.next()?.parse().ok()?).filter(|&bytes| bytes > 0);
        let exit = Exit::from_line(lines.next()?)?;
        let interactor = lines.next().and_then(Exit::from_line);
        Some(Report::Ran { stop, cost: Cost { cpu, peak_bytes }, exit, interactor })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// The last lines that a solution and its interactor said.
#[derive(Debug, Default, PartialEq)]
pub struct Dialogue(pub Vec<(Speaker, String)>);

impl Dialogue {
    pub fn to_text(&self) -> String {
        let turn = |(speaker, line): &(Speaker, String)| match speaker {
            Speaker::Solution => format!("Solution {line}\n"),
            Speaker::Interactor => format!("Interactor {line}\n"),
        };
        self.0.iter().map(turn).collect()
    }

    pub fn from_text(text: &str) -> Dialogue {
        let turn = |line: &str| match line.split_once(' ')? {
            ("Solution", line) => Some((Speaker::Solution, line.into())),
            (_, line) => Some((Speaker::Interactor, line.into())),
        };
        Dialogue(text.lines().filter_map(turn).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn each_message_arrives_as_it_was_sent() {
        let spec = RunSpec {
            folder: "a b".into(),
            answer: "c".into(),
            home: "d".into(),
            interactors_home: ".".into(),
            success: 42,
            time: Duration::from_millis(1500),
            memory: 1 << 30,
            stack: 5,
            output: 7,
            command: vec!["sh".into(), "".into(), "--".into()],
            interactor: vec!["talk".into()],
        };
        assert_eq!(RunSpec::from_arguments(&spec.to_arguments()), Some(spec));
        let exit = Exit { code: None, status: "signal: 9 (SIGKILL)".into() };
        let cost = Cost { cpu: Duration::from_micros(12), peak_bytes: None };
        for report in [
            Report::Ran {
                stop: Stop::CutOff,
                cost,
                exit: exit.clone(),
                interactor: Some(Exit { code: Some(1), ..exit }),
            },
            Report::CannotRun { program: "a\nb".into(), cause: "not found".into() },
        ] {
            assert_eq!(Report::from_text(&report.to_text()), Some(report));
        }
    }
}
