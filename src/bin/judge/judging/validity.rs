//! Whether a saved input still obeys `constraints.txt`.

use crate::build::{Builder, CacheEntry};
use crate::constraints::Constraints;
use crate::error::{Location, Result};
use crate::files::{self, hash};
use crate::workspace::{Case, Problem, Read, Snapshot, CONSTRAINTS, STUB};

/// A line of `constraints.txt` that an input breaks.
#[derive(Debug, PartialEq)]
pub struct BrokenLine {
    pub place: Location,
    pub text: String,
}

/// The first line that a case breaks. Checking a large input takes long, so the result is cached.
pub fn broken_constraint(
    builder: &Builder,
    problem: &Problem,
    case: &Case,
    input: &[u8],
) -> Result<Option<BrokenLine>> {
    let path = problem.folder().join(CONSTRAINTS);
    builder.note(problem, [Read::File(path.clone())]);
    let Ok(text) = files::read_text(&path) else { return Ok(None) };
    let entry = CacheEntry {
        folder: problem.workspace.cache_folder(&problem.name),
        name: format!("validity-{:016x}", hash(&case.name)),
        keeps_errors: false,
    };
    // The other cases decide between the readings of a line, and a newer judge may read more.
    let judge = std::env::current_exe().and_then(|file| file.metadata()?.modified()).ok();
    let key = hash((&text, input, problem.workspace.stamp_of_cases(&problem.name), judge));
    let unused = builder.scratch.fresh("");
    let note = entry.fetch(key, &unused, &builder.scratch, &mut Snapshot::default(), |reads| {
        reads.insert(Read::File(problem.folder().join(STUB)));
        files::write(&unused, b"")?;
        Ok(broken_line(problem, input).map_or(String::new(), |number| number.to_string()))
    })?;
    let Ok(line) = note.parse::<usize>() else { return Ok(None) };
    let text = String::from_utf8_lossy(&text).lines().nth(line - 1).unwrap_or_default().into();
    Ok(Some(BrokenLine { place: Location { file: problem.workspace.relative(&path), line }, text }))
}

/// Constraints that cannot be read contradict nothing. It is for `stress` to report them.
fn broken_line(problem: &Problem, input: &[u8]) -> Option<usize> {
    Constraints::load(problem).ok()??.first_broken_line(input)
}
