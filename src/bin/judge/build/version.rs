//! What a program uses of a newer standard library than its judge has. Only clippy can tell.

use super::cache::CacheEntry;
use super::job::{Build, FILE};
use super::rustc::{self, minor_version};
use super::Builder;
use crate::error::{Location, Result};
use crate::files::hash;
use crate::workspace::{Problem, Reads, Snapshot};
use std::ffi::OsString;

/// Turns on this one lint, whatever the code allows or denies.
const FLAGS: [&str; 4] = [
    "--emit=metadata",
    "--error-format=short",
    "--cap-lints=allow",
    "--force-warn=clippy::incompatible_msrv",
];

/// A use of an item that has been stable `since` some version.
#[derive(PartialEq)]
pub struct NewerItem {
    pub place: Location,
    pub since: String,
}

/// The items in a submission that are newer than its judge's Rust. Without clippy there are none.
pub fn newer_items(builder: &Builder, problem: &Problem, build: &Build) -> Result<Vec<NewerItem>> {
    let Some(version) = problem.settings.judge.rust else { return Ok(Vec::new()) };
    if minor_version(&builder.rustc()?.version) <= minor_version(version) {
        return Ok(Vec::new());
    }
    let warnings = lint(builder, problem, build, version).unwrap_or_default();
    let mut items = Vec::new();
    for line in warnings.lines().filter(|line| line.contains("MSRV")) {
        // A line ends in "stable since `1.84.0`".
        if let (Some(place), Some(since)) = (build.first_place(line), line.rsplit('`').nth(1)) {
            items.push(NewerItem { place, since: since.trim_end_matches(".0").into() });
        }
    }
    items.dedup();
    Ok(items)
}

fn lint(builder: &Builder, problem: &Problem, build: &Build, version: &str) -> Result<String> {
    let folder = builder.workspace.cache_folder(&problem.name);
    let entry = CacheEntry { folder, name: "versions".into(), keeps_errors: false };
    let path = builder.scratch.fresh(".rmeta");
    entry.fetch(
        hash((build.key, version)),
        &path,
        &builder.scratch,
        &mut Snapshot::default(),
        |_| {
            let folder = builder.scratch.subfolder()?;
            let file = folder.write(FILE, build.program.text.as_bytes())?;
            folder.write("clippy.toml", format!("msrv = \"{version}\"").as_bytes())?;
            let arguments = [&build.arguments[..], &FLAGS.map(OsString::from)].concat();
            let mut clippy =
                builder.rustc()?.clippy().command(&arguments, &file, &folder.folder, &path);
            clippy.env("CLIPPY_CONF_DIR", &folder.folder);
            rustc::run(clippy, &mut Reads::new())
        },
    )
}
