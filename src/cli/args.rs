//! Command lines.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The words of a command line. A command takes its options, then its operands, then calls `finish`.
pub struct Args {
    words: Vec<String>,
    /// The options asked for, to name when another one turns up.
    known: Vec<&'static str>,
}

impl Args {
    pub fn new(words: impl Iterator<Item = OsString>) -> Result<Self, String> {
        let text = |word: OsString| {
            word.into_string().map_err(|word| format!("{word:?} is not valid Unicode"))
        };
        Ok(Args { words: words.map(text).collect::<Result<_, _>>()?, known: Vec::new() })
    }

    /// What to print in place of running a command, if the user asked for help or the version.
    pub fn about(&self, version: &str, help: &str) -> Option<String> {
        let has = |names: [&str; 2]| self.words.iter().any(|word| names.contains(&word.as_str()));
        if has(["--help", "-h"]) || self.words.first().is_some_and(|word| word == "help") {
            return Some(help.into());
        }
        has(["--version", "-V"]).then(|| format!("{version}\n"))
    }

    /// The first word, which must be one of `commands`.
    pub fn command(&mut self, commands: &[&str]) -> Result<String, String> {
        let allowed = format!("the commands are {} (see --help)", commands.join(", "));
        match self.words.first() {
            None => Err(format!("a command is missing; {allowed}")),
            Some(word) if commands.contains(&word.as_str()) => Ok(self.words.remove(0)),
            Some(word) => Err(format!("unknown command {word:?}; {allowed}")),
        }
    }

    /// Removes `--name` or `--name=value`. Returns its position and any value.
    fn take(&mut self, name: &'static str) -> Result<Option<(usize, Option<String>)>, String> {
        self.known.push(name);
        let is_it = |word: &String| word.split('=').next() == Some(name);
        if self.words.iter().filter(|word| is_it(word)).count() > 1 {
            return Err(format!("{name} is given twice"));
        }
        let Some(position) = self.words.iter().position(is_it) else { return Ok(None) };
        let value = self.words.remove(position).split_once('=').map(|(_, value)| value.into());
        Ok(Some((position, value)))
    }

    /// Whether `--name` is given.
    pub fn flag(&mut self, name: &'static str) -> Result<bool, String> {
        match self.take(name)? {
            Some((_, Some(_))) => Err(format!("{name} takes no value")),
            found => Ok(found.is_some()),
        }
    }

    /// The value of `--name VALUE` or `--name=VALUE`.
    pub fn value(&mut self, name: &'static str) -> Result<Option<String>, String> {
        match self.take(name)? {
            None => Ok(None),
            Some((_, Some(value))) => Ok(Some(value)),
            Some((next, None))
                if self.words.get(next).is_some_and(|word| !word.starts_with("--")) =>
            {
                Ok(Some(self.words.remove(next)))
            }
            Some(_) => Err(format!("{name} needs a value")),
        }
    }

    pub fn number<T>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.value(name)?.map(|word| number(name, &word, range)).transpose()
    }

    /// The next word that is not an option. Call it once the options are taken.
    pub fn operand(&mut self) -> Result<Option<String>, String> {
        let is_option =
            |word: &&String| word.starts_with('-') && *word != "-" && word.parse::<f64>().is_err();
        match self.words.iter().find(is_option) {
            Some(word) if self.known.is_empty() => {
                Err(format!("unknown option {word:?}; this command has none"))
            }
            Some(word) => {
                Err(format!("unknown option {word:?}; the options are {}", self.known.join(", ")))
            }
            None => Ok((!self.words.is_empty()).then(|| self.words.remove(0))),
        }
    }

    pub fn finish(mut self) -> Result<(), String> {
        self.operand()?
            .map_or(Ok(()), |word| Err(format!("{word:?} is one argument too many (see --help)")))
    }
}

pub fn number<T: FromStr + PartialOrd + Display>(
    what: &str,
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let kind = if "0.5".parse::<T>().is_ok() { "a number" } else { "a whole number" };
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| {
        format!("{what} must be {kind} from {} to {}, not {word:?}", range.start(), range.end())
    })
}
