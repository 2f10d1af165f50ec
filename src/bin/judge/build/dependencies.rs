//! The crates that the user has added to `Cargo.toml`. Cargo builds them, and we link them.
//!
//! `cargo judge` has built them already, in its own profile, so Cargo only has to say where they are.

use super::library::Crate;
use super::Builder;
use crate::error::{failed, Action, Error, Result};
use crate::files::{self, hash};
use crate::import::json::Object;
use crate::rust::source::Source;
use practice::leetcode::Value;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

#[derive(Clone, Debug, PartialEq)]
pub struct Dependency {
    /// This is the name that code knows it by.
    pub library: String,
    pub package: String,
    pub version: String,
}

impl Dependency {
    /// Whether `source` may use it. To link a crate that is not used does no harm.
    pub fn is_named_in(&self, source: &Source) -> bool {
        source.all().any(|token| {
            source.text(token) == self.library
                && (source.text(token + 1) == "::"
                    || matches!(source.before(token), "use" | "crate"))
        })
    }
}

impl Builder {
    pub(super) fn dependencies(&self) -> Result<&[Dependency]> {
        let load = || {
            if self.workspace.dependency_tables()?.is_empty() {
                return Ok(Vec::new());
            }
            let listing = "tree --depth=1 --edges=normal --prefix=none --format={lib}\t{p}";
            let listing = self.ask_cargo("tree", listing, |_| true)?;
            let dependency = |line: &str| {
                let mut words = line.split_whitespace().map(String::from);
                let (library, package) = (words.next()?, words.next()?);
                let version = words.next()?.strip_prefix('v')?.into();
                Some(Dependency { library, package, version })
            };
            // The first line is the workspace itself.
            Ok(listing.lines().skip(1).filter_map(dependency).collect())
        };
        self.dependencies.get_or_init(load).as_deref().map_err(Clone::clone)
    }

    /// The built crates of the dependencies that are `wanted`.
    pub(super) fn link(
        &self,
        wanted: impl Fn(&Dependency) -> bool,
    ) -> Result<Vec<(String, Crate)>> {
        let wanted: Vec<_> = self.dependencies()?.iter().filter(|&one| wanted(one)).collect();
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let find_all = |messages: &str| -> Option<Vec<_>> {
            wanted.iter().map(|one| Some((one.library.clone(), find(messages, one)?))).collect()
        };
        let build = "build --lib --profile=tool --message-format=json-render-diagnostics";
        let messages = self.ask_cargo("build", build, |messages| find_all(messages).is_some())?;
        find_all(&messages).ok_or_else(|| Error::DamagedCache(self.workspace.cache.clone()))
    }

    /// What Cargo prints for a command. An earlier answer serves while it `is_valid`, and the
    /// dependencies are the same.
    fn ask_cargo(&self, name: &str, line: &str, is_valid: impl Fn(&str) -> bool) -> Result<String> {
        let root = &self.workspace.root;
        let folder = self.workspace.cache.join(".crates");
        let _turn = files::lock(&folder)?;
        let key = || -> Result<_> {
            let lock_file = fs::read(root.join("Cargo.lock")).ok();
            let key =
                hash((self.workspace.dependency_tables()?, lock_file, &self.rustc()?.version));
            Ok(format!("{key}\n"))
        };
        let earlier = fs::read_to_string(folder.join(name)).unwrap_or_default();
        if let Some(answer) = earlier.strip_prefix(&key()?).filter(|answer| is_valid(answer)) {
            return Ok(answer.into());
        }
        let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or("cargo".into()));
        let mut command = Command::new(&cargo);
        command
            .args(line.split(' '))
            .arg("--quiet")
            .arg("--manifest-path")
            .arg(root.join("Cargo.toml"));
        let output = command.output().map_err(failed(Action::Run, &cargo))?;
        if !output.status.success() {
            return Err(Error::Cargo(String::from_utf8_lossy(&output.stderr).into()));
        }
        let answer = String::from_utf8_lossy(&output.stdout).into_owned();
        files::write(&folder.join(name), (key()? + &answer).as_bytes())?;
        Ok(answer)
    }
}

/// The file that Cargo's `messages` give for a dependency, if that is still there.
fn find(messages: &str, dependency: &Dependency) -> Option<Crate> {
    let lines = messages.lines().filter(|line| line.contains(&dependency.package));
    let artifacts = lines.filter_map(Value::from_json).filter(|artifact| {
        let name = artifact.field("target").and_then(|target| target.text("name"));
        name.is_some_and(|name| name.replace('-', "_") == dependency.library)
            && artifact.text("package_id").is_some_and(|id| id.contains(&dependency.version))
    });
    // A macro's crate may have its own build of the same crate, which has fewer features.
    let artifact = artifacts.max_by_key(|artifact| artifact.list("features").map(<[_]>::len))?;
    let Value::Text(path) = artifact.list("filenames")?.first()? else { return None };
    let path = PathBuf::from(path);
    let key = hash((&path, path.metadata().ok()?.modified().ok()));
    Some(Crate { dependencies: path.parent().map(Into::into), path, key })
}
