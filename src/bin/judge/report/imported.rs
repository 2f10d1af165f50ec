//! What an import for a stdin problem has brought, and what it has not.

use super::count;
use super::screen::{clip, escape_controls};
use crate::import::testcase_ac::Gap;
use crate::workspace::{Adoption, Description, Problem, Setting, GENERATOR};

pub fn contents(Description { title, samples, named_cases, programs, .. }: &Description) -> String {
    let mut text = String::new();
    if let Some(title) = title {
        text += &format!("  title: {}\n", clip(title, 0));
    }
    text += &format!("  cases: {}", count(samples.len(), "sample"));
    if !named_cases.is_empty() {
        text += &format!(", and {} with no answer", count(named_cases.len(), "input"));
    }
    text += "\n";
    if !programs.is_empty() {
        let names: Vec<_> = programs.iter().map(|(name, _)| name.as_str()).collect();
        text += &format!("  programs: {}\n", escape_controls(&names.join(", ")));
    }
    text
}

pub fn gaps(name: &str, gaps: &[Gap]) -> String {
    let mut text = String::new();
    for gap in gaps {
        let line = match gap {
            Gap::TimeLimit => format!("The data has no time limit; check the one in problems/{name}/main.rs."),
            Gap::MemoryLimit => format!("The data has no memory limit; check the one in problems/{name}/main.rs."),
            Gap::Samples => format!("The data has no sample to test the reference on; paste one from the page into `cargo judge add {name}`."),
            Gap::Reference => "The data has no right solution in C++, Python or Rust, and so no reference.".into(),
            Gap::Generator => "The data has no generator in C++, Python or Rust; for `stress`, write one, or a layout.".into(),
            Gap::Input => "The problem has no input, so it has one case, and nothing to stress.".into(),
            Gap::Checker => "Several answers may be right, and the data has no checker, so a difference is `??`.".into(),
            Gap::Testlib => format!("The programs need testlib.h, which was not found; copy it into problems/{name}."),
        };
        text += &format!("  {line}\n");
    }
    text
}

/// The settings that a stdin page has given ground for.
pub fn freedoms(settings: &[Setting]) -> String {
    let mut text = String::new();
    for setting in settings {
        let (allowed, effect) = match setting {
            Setting::IgnoreCase => ("any letter case", ""),
            Setting::Tolerance(_) => ("an error in a number", ""),
            _ => ("several answers", " Until there is a checker, a difference is `??`."),
        };
        text += &format!(
            "  The page allows {allowed}, so `.{}` is set.{effect}\n",
            setting.to_source()
        );
    }
    text
}

pub fn no_limits(name: &str) -> String {
    format!("  The text states no limits; check those in problems/{name}/main.rs.\n")
}

pub fn adopted(problem: &Problem, adoptions: &[(String, Adoption)]) -> String {
    let mut text = String::new();
    for (file, adoption) in adoptions {
        let file = escape_controls(file);
        let path = format!("problems/{}/{file}", problem.name);
        text += &match adoption {
            Adoption::Added => format!("  added {path}\n"),
            Adoption::Existing => format!("  already there as {path}\n"),
            Adoption::LeftOut => format!("  left out {file}, as the problem has its own\n"),
        };
    }
    let has_generators = adoptions.iter().any(|(file, _)| file.starts_with(GENERATOR));
    if has_generators && problem.settings.has_generator {
        text += "  `.generator(…)` in main.rs takes precedence over these generators; delete it to use them.\n";
    }
    text
}
