//! What the commands that write files say that they did.

use super::screen::{clip, escape_controls};
use super::{constraints, count, error};
use crate::build::{Dependency, NewerItem};
use crate::constraints::Constraints;
use crate::error::{Error, Location, Misfit};
use crate::import::companion::Received;
use crate::import::examples::Examples;
use crate::import::http::{Refusal, REQUEST_TIMEOUT};
use crate::import::page::PageSummary;
use crate::import::MAX_MEGABYTES;
use crate::judges::{self, Judge};
use crate::leetcode::{AnswerOrder, Style};
use crate::workspace::Setting;
use crate::workspace::{
    Case, Description, NamedFiles, SaveOutcome, TargetChange, Workspace, CONSTRAINTS, EDITOR_LINE,
    GENERATOR, STATEMENT,
};
use std::path::PathBuf;

/// `misfits` are the examples that do not fit the signature, each with its number.
pub fn made(
    name: &str,
    description: &Description,
    summary: Option<&PageSummary>,
    misfits: &[(usize, Misfit)],
    constraints: Option<&Constraints>,
) -> String {
    let Description { judge, limits, samples, .. } = description;
    let mut text = format!(
        "Made {name} ({}, {} s, {} MB).\n",
        escape_controls(judge),
        limits.seconds,
        limits.megabytes
    );
    if judges::by_name(judge).is_none() && judge != judges::UNKNOWN.name {
        let known: Vec<_> = judges::JUDGES.iter().map(|judge| judge.name).collect();
        text += &format!(
            "  That judge is unknown, so lines are compared. Known are {}.\n",
            known.join(", ")
        );
    }
    text += &summary.map_or(String::new(), |summary| describe_page(summary, samples.len()));
    match constraints.map(|constraints| (constraints.lines.len(), constraints.unread())) {
        Some((lines, unread)) if unread.is_empty() => {
            text += &format!(
                "  {} of constraints, all understood, went to {CONSTRAINTS}.\n",
                count(lines, "line")
            )
        }
        Some((lines, unread)) => {
            text += &format!(
                "  {} of constraints went to {CONSTRAINTS}. Not understood:\n",
                count(lines, "line")
            );
            text += &constraints::unread_lines(name, &unread);
        }
        None if description.statement.is_some() => {
            text +=
                "  No constraints were read, so `stress` needs a generator or a constraints.txt.\n"
        }
        None => {}
    }
    if description.statement.is_some() {
        text += &format!("  The page is kept as problems/{name}/{STATEMENT}, which git ignores.\n");
    }
    for (example, misfit) in misfits {
        let reason = error::describe_misfit(misfit);
        text +=
            &format!("  Example {example} does not fit: {reason}. Correct it in inputs/{name}.\n");
    }
    text
}

pub fn next_steps(name: &str, description: &Description) -> String {
    let mut text = format!("Next:\n  write  problems/{name}/solution.rs\n");
    if description.samples.is_empty() {
        text += &format!(
            "  add    inputs/{name}/1.in and 1.out, or paste cases into `cargo judge add {name}`\n"
        );
    }
    text += &format!("  run    cargo judge test {name}\n");
    if description.programs.iter().any(|(file, _)| file.starts_with(GENERATOR)) {
        text += &format!("  run    cargo judge stress {name}\n");
    }
    text
}

fn describe_page(summary: &PageSummary, examples: usize) -> String {
    let PageSummary { interface, order, tolerance, needs_checker, had_dangling_doc, imports } =
        summary;
    let how = match interface.style {
        Style::Function => "is judged by its result",
        Style::InPlace => "is judged by the argument that it changes",
        Style::Counted => {
            "is judged by its count, and that many elements of the list that it changes"
        }
        Style::Node => "takes and returns nodes, which a case names by their values",
        Style::Api => "calls a function of the site's, which uses the last value of each case",
        Style::Design => "is a design problem, judged call by call",
        Style::RoundTrip => "must decode with its second method what its first one has encoded",
        Style::Iterator => "is judged by all that it iterates over",
    };
    let methods: Vec<_> = interface.methods.iter().map(|method| method.name.as_str()).collect();
    let mut text = format!("  {} ({}) {how}.\n", interface.class, methods.join(", "));
    if examples > 0 {
        text += &format!(
            "  {} became {}.\n",
            count(examples, "example"),
            if examples == 1 { "a case" } else { "cases" }
        );
    }
    text += match order {
        AnswerOrder::Fixed => "",
        AnswerOrder::Any => "  The page allows any order, so `.any_order()` is set. Inner lists keep their order.\n",
        AnswerOrder::Inner => "  The page allows any order within the inner lists, so `.any_inner_order()` is set.\n",
        AnswerOrder::Both => "  The page allows any order, within the inner lists too, and both are set.\n",
        AnswerOrder::Unclear => "  The page allows any order, but perhaps only for a part of the answer, so nothing is set. See docs/leetcode.md.\n",
    };
    if let Some(tolerance) = tolerance {
        text += &format!("  Floats may be off by {tolerance:e}.\n");
    }
    if *had_dangling_doc {
        text += "  The stub's last comment now starts with `/*`, as Cargo does not allow `/**` at the end of a file.\n";
    }
    if !imports.is_empty() {
        text += &format!("  The stub did not import {}, so that is added.\n", imports.join(" or "));
    }
    if *needs_checker {
        text += "  The page seems to allow any valid answer. That needs a checker: see docs/judge.md.\n";
    }
    text
}

pub fn added(workspace: &Workspace, saved: &[SaveOutcome], orphans: &[PathBuf]) -> String {
    let mut text = String::new();
    for saved in saved {
        let path = escape_controls(&workspace.relative(&saved.case().input));
        text += &match saved {
            SaveOutcome::Added(_) | SaveOutcome::Clashing(..) => format!("  added {path}\n"),
            SaveOutcome::Completed(_) => format!("  gave {path} its expected output\n"),
            SaveOutcome::Existing(_) => format!("  already there as {path}\n"),
        };
        text += &clash(workspace, saved);
    }
    for orphan in orphans {
        text += &format!(
            "  left out {}, which has no input\n",
            escape_controls(&orphan.display().to_string())
        );
    }
    text + &format!("Added {}.\n", count(new_ones(saved), "case"))
}

/// Warns of a new case that contradicts an older one.
pub fn clash(workspace: &Workspace, saved: &SaveOutcome) -> String {
    let SaveOutcome::Clashing(Case { expected: Some(new), .. }, old) = saved else {
        return String::new();
    };
    let [old, new] = [old, new].map(|path| workspace.relative(path));
    format!(
        "  warning: {}; unless both are right, delete the wrong case\n",
        error::two_answers(&old, &new)
    )
}

/// Names the lines of a stdin paste that are in no case, but could be data.
pub fn left_out(examples: &Examples) -> String {
    let mut text = String::new();
    for (number, line) in &examples.left_out {
        let what =
            if line.is_empty() { "a blank line".into() } else { format!("`{}`", clip(line, 0)) };
        text += &format!("  left out from line {number}: {what}\n");
    }
    text
}

fn new_ones(saved: &[SaveOutcome]) -> usize {
    saved.iter().filter(|saved| saved.is_new()).count()
}

pub fn ask_to_remove(names: &[String]) -> String {
    format!("Remove {}, with all solutions and cases? [y/N] ", names.join(", "))
}

pub fn resolved(given: &str, name: &str) -> String {
    format!("{} is {}\n", escape_controls(given), escape_controls(name))
}

pub fn set(name: &str, calls: &[String]) -> String {
    format!("Set .{} in problems/{name}/main.rs.\n", calls.join(", then ."))
}

pub fn copied(name: &str, bytes: usize) -> String {
    format!("Copied {name} to the clipboard ({bytes} bytes).\n")
}

pub fn made_approach(name: &str, approach: &str) -> String {
    format!("Next:\n  write  problems/{name}/approaches/{approach}.rs\n  run    cargo judge stress {name} --against {approach}\n")
}

/// `kept` is the approach that the old solution has become, if there was one.
pub fn restarted(name: &str, kept: Option<&str>) -> String {
    let (what, next) = match kept {
        Some(approach) => (
            format!("Kept the solution as problems/{name}/approaches/{approach}.rs."),
            format!("stress {name} --against {approach}"),
        ),
        None => ("There was no solution to keep.".into(), format!("test {name}")),
    };
    format!("{what}\nNext:\n  write  problems/{name}/solution.rs\n  run    cargo judge {next}\n")
}

pub fn removed(name: &str) -> String {
    format!("Removed {name}.\n")
}

pub fn targets(changes: &[TargetChange]) -> String {
    let describe = |change: &TargetChange| match change {
        TargetChange::Added(name) => {
            format!("note: Cargo.toml now builds {name}, whose cases go in inputs/{name}\n")
        }
        TargetChange::Removed(name) => {
            format!("note: problems/{name} is gone, so Cargo.toml no longer builds it\n")
        }
        TargetChange::Moved { problem, file } => {
            format!("note: the solution has changed its form, so Cargo.toml now builds {problem} from {file}\n")
        }
    };
    changes.iter().map(describe).collect()
}

pub fn listening(port: u16) -> String {
    format!("Listening on 127.0.0.1:{port}. Click Competitive Companion on a problem or a contest; Ctrl-C ends it.\n")
}

/// `saved` is what became of the samples of a problem that was there already.
pub fn received(name: &str, received: &Received, saved: Option<&[SaveOutcome]>) -> String {
    let Description { judge, title, limits, samples, settings, .. } = &received.description;
    let mut text = match saved {
        Some(saved) => {
            format!("Kept {name} as it is, and added {}.", count(new_ones(saved), "new sample"))
        }
        None => format!(
            "Made {name}: {} ({}, {} s, {} MB), with {}.",
            clip(title.as_deref().unwrap_or_default(), 0),
            clip(judge, 0),
            limits.seconds,
            limits.megabytes,
            count(samples.len(), "sample")
        ),
    };
    if received.batch_size > 1 {
        text += &format!(" It is one of {} in its contest.", received.batch_size);
    }
    if settings.contains(&Setting::Interactive) {
        text += "\n  It is interactive: it needs an interactor, and cases written for that.";
    }
    if let (Some(files), true) = (received.files.as_ref(), saved.is_none()) {
        text += &format!(
            "\n  It {}. The submission opens the files for a `solve` function.",
            describe_files(files)
        );
    }
    text + "\n"
}

pub fn describe_files(NamedFiles { input, output }: &NamedFiles) -> String {
    let input = input.as_deref().unwrap_or("standard input");
    format!("reads {input} and writes {}", output.as_deref().unwrap_or("standard output"))
}

pub fn files_not_named(files: &NamedFiles) -> String {
    format!(
        "warning: on its judge a program {}, and this solution does not name the file\n",
        describe_files(files)
    )
}

/// Warns of a crate that the judge may lack, or has in another version.
pub fn doubtful_crate(judge: &Judge, Dependency { package, version, .. }: &Dependency) -> String {
    match judge.offer(package) {
        _ if *judge == judges::UNKNOWN => {
            format!("warning: the judge is unknown, so it may not offer the crate {package}\n")
        }
        Some(offer) if !offer.is_compatible(version) => format!(
            "warning: this is built with {package} {version}, but {} has {}; run: cargo add {}\n",
            judge.name,
            offer.version(),
            offer.0
        ),
        _ => String::new(),
    }
}

pub fn newer_item(judge: &Judge, NewerItem { place, since }: &NewerItem) -> String {
    format!(
        "warning: {}: this needs Rust {since}, but {} was last known to have {}\n",
        error::place(place),
        judge.name,
        judge.rust.unwrap_or_default()
    )
}

pub fn refused(refusal: &Refusal) -> String {
    let reason = match refusal {
        Refusal::Malformed => "it is not a complete HTTP request with a Content-Length".into(),
        Refusal::NotAPost => "it is not a POST".into(),
        Refusal::Origin(origin) => format!("it comes from the web page {}", clip(origin, 0)),
        Refusal::TooLarge => {
            format!("it is larger than {MAX_MEGABYTES} MB, or its headers are larger than 16 KB")
        }
        Refusal::TooSlow => format!("it took longer than {} s", REQUEST_TIMEOUT.as_secs()),
        Refusal::NotAProblem => {
            "it is not Competitive Companion's JSON, with a name and tests".into()
        }
    };
    format!("refused a request: {reason}\n")
}

pub fn not_compiled(error: &Error) -> String {
    format!("warning: this paste has not been compiled, as {}\n", error::message(error))
}

pub fn leftover(place: &Location, name: &str) -> String {
    format!("warning: {}: a `{name}!` is left in the submission\n", error::place(place))
}

pub fn not_pasted(place: &Location) -> String {
    format!(
        "note: {}: this is judged here but not pasted, so the site must define it too\n",
        error::place(place)
    )
}

pub fn dangling_doc(place: &Location) -> String {
    format!("note: {}: the site allows a doc comment at the end of a file, but Cargo does not; make it a plain comment\n", error::place(place))
}

pub fn no_editor_line(file: &str) -> String {
    format!("note: for completion and `cargo run`, put this line back at the top of {file}:\n  {EDITOR_LINE}\n")
}
