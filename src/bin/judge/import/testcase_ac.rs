//! A problem's folder in the open data of testcase.ac (`testcase-ac/testcase-ac`).
//!
//! | its file | becomes |
//! |---|---|
//! | `metadata.yaml` | the title, the link and the limits |
//! | `sample_K.in` and `.out` | the cases `1`, `2` and so on |
//! | `additional_K.in`, `testcase*.txt` | cases that the reference answers |
//! | one of `correct*` | `reference.*`, with a last line that marks it as imported |
//! | `generator*`, `singlegen*` | `generator*` |
//! | `checker.cpp` | the same, and a setting |
//!
//! Files are only copied. None of them is run here.

use crate::error::{failed, Action, ImportError, Result};
use crate::files;
use crate::judges::{self, Judge};
use crate::workspace::Setting;
use crate::workspace::{
    marked_as_imported, Cases, Description, Language, Limits, Sample, CHECKER, GENERATOR,
    REFERENCE, UNANSWERED_PREFIX,
};
use practice::leetcode::Value;
use std::fs;
use std::path::{Path, PathBuf};

const METADATA: &str = "metadata.yaml";
/// Where a checkout has Baekjoon's problems, each in a folder named by its number.
const BAEKJOON: &str = "testcase/boj";
const TESTLIB: &str = "testlib.h";
const TESTLIB_FOLDER: &str = "third_party/testlib";

const CREDIT: &str = "The cases and programs that came with this problem are from \
[testcase.ac](https://github.com/testcase-ac/testcase-ac), by its contributors, under the MIT licence.\n";
const TESTLIB_CREDIT: &str = "`testlib.h` is by Mike Mirzayanov, under the MIT licence too.\n";

/// What a folder lacks. The rest of it is imported all the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    TimeLimit,
    MemoryLimit,
    Samples,
    Reference,
    Generator,
    /// The problem has no input, and so needs no generator.
    Input,
    /// Several answers may be right, and there is no checker.
    Checker,
    Testlib,
}

/// Whether a path is a problem's folder, or the whole checkout.
pub fn is_data(path: &Path) -> bool {
    path.join(METADATA).is_file() || path.join(BAEKJOON).is_dir()
}

/// Reads the folder at `path`, or else the one for the problem `name` in the checkout there.
pub fn read(path: &Path, name: &str) -> Result<(Description, Vec<Gap>)> {
    let folder = find(path, name)?;
    let metadata = Metadata(super::read(&folder.join(METADATA).to_string_lossy())?);
    let mut gaps = Vec::new();
    let mut description = super::blank(judges::UNKNOWN.name, None);
    description.title = metadata.text("title");
    description.link = metadata.text("externalLink").filter(|link| super::is_plain_link(link));

    if let Some((own, linked)) =
        number_in_name(name).zip(description.link.as_deref().and_then(number_in_link))
    {
        if own != linked {
            return Err(ImportError::OtherProblem { name: name.into(), number: linked }.into());
        }
    }

    let seconds = metadata.number("timeLimitMs").map(|milliseconds| milliseconds / 1000.0);
    let megabytes = metadata.number("memoryLimitMb");
    description.limits = Limits::stated(seconds, megabytes);
    if seconds != Some(description.limits.seconds) {
        gaps.push(Gap::TimeLimit);
    }
    if megabytes != Some(description.limits.megabytes as f64) {
        gaps.push(Gap::MemoryLimit);
    }

    description.programs = programs(&folder)?;
    let has = |start: &str| description.programs.iter().any(|(name, _)| name.starts_with(start));
    let (has_reference, has_generator, has_checker) =
        (has(REFERENCE), has(GENERATOR), has(CHECKER));
    read_cases(&folder, &mut description)?;
    if metadata.is_true("outputOnly") {
        description
            .named_cases
            .push(("empty".into(), Sample { input: Vec::new(), expected: None }));
        gaps.push(Gap::Input);
    } else if !has_generator {
        gaps.push(Gap::Generator);
    }
    if description.samples.is_empty() {
        gaps.push(Gap::Samples);
    }
    if !has_reference {
        gaps.push(Gap::Reference);
        for (name, _) in &mut description.named_cases {
            name.insert_str(0, UNANSWERED_PREFIX);
        }
    }
    if has_checker {
        description.settings.push(Setting::CheckerProgram(CHECKER));
    } else if metadata.is_true("isSpecialJudge") {
        description.settings.push(Setting::SeveralAnswers);
        gaps.push(Gap::Checker);
    }

    let mut credit = CREDIT.to_string();
    if description.programs.iter().any(|(_, code)| String::from_utf8_lossy(code).contains(TESTLIB))
    {
        match find_testlib(&folder) {
            Some(header) => {
                description.programs.push((TESTLIB.into(), bytes_of(&header)?));
                credit += TESTLIB_CREDIT;
            }
            None => gaps.push(Gap::Testlib),
        }
    }
    description.credit = Some(credit);
    Ok((description, gaps))
}

fn find(path: &Path, name: &str) -> Result<PathBuf> {
    if path.join(METADATA).is_file() {
        return Ok(path.into());
    }
    if !is_data(path) {
        return Err(ImportError::NotTestcaseAc(path.into()).into());
    }
    let Some(number) = number_in_name(name) else {
        return Err(ImportError::NoNumber(name.into()).into());
    };
    let folder = path.join(BAEKJOON).join(number.to_string());
    if !folder.join(METADATA).is_file() {
        return Err(ImportError::NoData { number, folder }.into());
    }
    Ok(folder)
}

/// The 1000 of `boj1000`.
fn number_in_name(name: &str) -> Option<u64> {
    baekjoon_number(judges::by_problem(name), name)
}

fn number_in_link(link: &str) -> Option<u64> {
    baekjoon_number(judges::by_link(link), link)
}

fn baekjoon_number(judge: Option<&Judge>, text: &str) -> Option<u64> {
    if judge != judges::by_name("Baekjoon") {
        return None;
    }
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// The programs that we can run, each under the name that it has in a problem.
fn programs(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut sources = files::names_in(folder)?;
    sources.retain(|name| Language::of(name.as_ref()).is_some());
    let mut chosen = Vec::new();

    // The first by name is the site's default, but a compiled one answers more inputs.
    let references = sources.iter().filter(|name| name.starts_with("correct"));
    let is_python = |name: &str| Language::of(name.as_ref()) == Some(Language::Python);
    if let Some(file) = references.min_by_key(|name| (is_python(name), *name)) {
        let extension = file.rsplit('.').next().unwrap_or_default();
        let language = Language::of(file.as_ref()).expect("only sources are left");
        let code = marked_as_imported(bytes_of(&folder.join(file))?, language);
        chosen.push((format!("{REFERENCE}.{extension}"), code));
    }
    for file in &sources {
        if file.starts_with(GENERATOR) || file == CHECKER {
            chosen.push((file.clone(), bytes_of(&folder.join(file))?));
        } else if file.starts_with("singlegen") {
            chosen.push((format!("{GENERATOR}_{file}"), bytes_of(&folder.join(file))?));
        }
    }
    Ok(chosen)
}

fn read_cases(folder: &Path, description: &mut Description) -> Result {
    let Cases { all, strays, .. } = Cases::find(folder)?;
    for case in all {
        let sample = case.read()?;
        match sample.expected {
            Some(_) => description.samples.push(sample),
            None => description.named_cases.push((case.name.replace('/', "-"), sample)),
        }
    }
    for path in strays {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if name.starts_with("testcase") {
            let sample = Sample::new(files::read_text(&path)?, None::<Vec<u8>>);
            description.named_cases.push((name.into(), sample));
        }
    }
    Ok(())
}

/// The header in the folder itself, or else that of the checkout around it.
fn find_testlib(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let mut places = vec![folder.clone()];
    places.extend(folder.ancestors().map(|above| above.join(TESTLIB_FOLDER)));
    files::find(TESTLIB, &places)
}

/// A program is copied byte for byte, as its comments may be in any encoding.
fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(failed(Action::Read, path))
}

/// The text of `metadata.yaml`. We only read lines such as `key: value`, with no indentation.
struct Metadata(String);

impl Metadata {
    fn text(&self, key: &str) -> Option<String> {
        let value = self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?;
        if let Some(Value::Text(quoted)) = Value::from_json(value.trim()) {
            return Some(quoted);
        }
        let before_comment = value.split(" #").next().unwrap_or_default();
        Some(before_comment.trim().trim_matches(['"', '\'']).into())
    }

    fn number(&self, key: &str) -> Option<f64> {
        self.text(key)?.parse().ok()
    }

    fn is_true(&self, key: &str) -> bool {
        self.text(key).as_deref() == Some("true")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn only_plain_keys_at_the_top_are_read() {
        let text = "authors:\n  title: x\ntitle: \"$a \\\\times b$ #2\"\ntimeLimitMs: 500  # ms\nlink: 'y'";
        let metadata = Metadata(text.into());
        assert_eq!(metadata.text("title").unwrap(), "$a \\times b$ #2");
        assert_eq!(metadata.text("link").unwrap(), "y");
        assert_eq!(metadata.number("timeLimitMs"), Some(500.0));
        assert_eq!(metadata.number("time"), None);
    }
}
