//! The crates that the user has added to `Cargo.toml`. Cargo builds them, and we link them.
//!
//! Every name and path is taken from Cargo's own messages, as its folders change between versions.

use super::library::Crate;
use super::{Builder, Notice};
use crate::error::{failed, Action, Error, Result};
use crate::files::{self, hash};
use crate::json::Object;
use crate::rust::source::Source;
use crate::workspace::{Read, Reads};
use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::Scanner;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A solution is built with its judge's flags and none of the user's, and can only link crates that
/// are built alike. These variables win over `RUSTFLAGS`, Cargo's configuration and the manifest.
const AS_SOLUTIONS_ARE_BUILT: [(&str, &str); 3] = [
    ("CARGO_ENCODED_RUSTFLAGS", ""),
    ("CARGO_PROFILE_CRATES_PANIC", "unwind"),
    ("CARGO_PROFILE_CRATES_LTO", "false"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Dependency {
    /// The name that code knows it by.
    pub library: String,
    /// The name that a judge knows it by. It differs if the user has renamed it.
    pub real_name: String,
    pub package: String,
    pub version: String,
    /// Cargo's messages know it by this.
    id: String,
}

impl Dependency {
    /// The line that gives it the user's name for it on a judge.
    pub fn renaming(&self) -> String {
        format!("\nextern crate {} as {};\n", self.real_name, self.library)
    }

    /// Whether `source` may use it. To link a crate that is not used does no harm.
    pub fn is_named_in(&self, source: &Source) -> bool {
        source.all().any(|token| {
            source.text(token) == self.library
                && (source.text(token + 1) == "::"
                    || matches!(source.before(token), "use" | "crate"))
        })
    }
}

/// What `cargo metadata` says.
#[derive(Default)]
pub struct Dependencies {
    pub direct: Vec<Dependency>,
    /// The manifests of crates from a path, whose sources may change at any time.
    editable: Vec<PathBuf>,
}

/// One build of a crate.
struct Artifact {
    id: String,
    files: Vec<PathBuf>,
}

/// Cargo's answers are kept as rows of text.
type Rows = Vec<Vec<String>>;

/// The first word of a row of metadata, which says what the row is.
const DIRECT: &str = "direct";
const EDITABLE: &str = "editable";

impl Builder {
    pub(super) fn dependencies(&self) -> Result<&Dependencies> {
        let load = || {
            let mut dependencies = Dependencies::default();
            if self.workspace.crate_settings()?.is_none() {
                return Ok(dependencies);
            }
            let host = self.rustc()?.host();
            let metadata = ["metadata", "--format-version=1", "--filter-platform", host];
            let ask = |_| read_metadata(&self.cargo(&metadata)?).ok_or_else(unknown_answer);
            for row in self.remembered("metadata", |_| true, ask)? {
                match &row[..] {
                    [kind, library, real_name, package, version, id] if kind == DIRECT => {
                        let [library, real_name, package, version, id] =
                            [library, real_name, package, version, id].map(String::clone);
                        dependencies.direct.push(Dependency {
                            library,
                            real_name,
                            package,
                            version,
                            id,
                        });
                    }
                    [kind, manifest] if kind == EDITABLE => {
                        dependencies.editable.push(manifest.into())
                    }
                    _ => return Err(unknown_answer()),
                }
            }
            Ok(dependencies)
        };
        self.dependencies.get_or_init(load).as_ref().map_err(Clone::clone)
    }

    /// The built crates of the dependencies that are `allowed`, unless none of them `is_named`. One
    /// that is not named may still be used, by the code that another's macro writes.
    pub(super) fn link(
        &self,
        is_allowed: impl Fn(&Dependency) -> bool,
        is_named: impl Fn(&Dependency) -> bool,
    ) -> Result<Vec<(String, Crate)>> {
        let direct = &self.dependencies()?.direct;
        if !direct.iter().any(|one| is_allowed(one) && is_named(one)) {
            return Ok(Vec::new());
        }
        let built = self.crates_built.get_or_init(|| self.build_crates());
        let built = direct.iter().zip(built.as_ref().map_err(Clone::clone)?);
        let allowed = built.filter(|(one, _)| is_allowed(one));
        Ok(allowed.map(|(one, built)| (one.library.clone(), built.clone())).collect())
    }

    /// Builds the direct dependencies, and gives them in their order.
    fn build_crates(&self) -> Result<Vec<Crate>> {
        let Dependencies { direct, editable } = self.dependencies()?;
        let is_current = |rows: &Rows| {
            let mut files = rows.iter().flat_map(|row| row.iter().skip(1));
            editable.is_empty() && files.all(|file| Path::new(file).exists())
        };
        let build = |is_first: bool| {
            if is_first || editable.is_empty() {
                (self.notify)(Notice::Crates);
            }
            // Cargo builds what the library needs. In place of the library, the compiler prints a line.
            let host = self.rustc()?.host();
            let line = format!(
                "rustc --lib --profile=crates --target={host} \
                 --message-format=json-render-diagnostics -- --print=sysroot"
            );
            Ok(read_artifacts(&self.cargo(&line.split(' ').collect::<Vec<_>>())?))
        };
        let rows = self.remembered("artifacts", is_current, build)?;
        let artifacts: Vec<_> = rows.into_iter().filter_map(Artifact::from_row).collect();

        let files: Vec<_> = artifacts.iter().flat_map(|artifact| &artifact.files).collect();
        let folders: BTreeSet<PathBuf> =
            files.iter().filter_map(|file| Some(file.parent()?.into())).collect();
        let stamp =
            |file: &PathBuf| hash((file, file.metadata().and_then(|file| file.modified()).ok()));
        let mut reads = Reads::from([Read::File(self.workspace.root.join("Cargo.lock"))]);
        reads.extend(
            editable.iter().filter_map(|manifest| manifest.parent()).flat_map(Read::folder),
        );
        let link = |dependency: &Dependency| {
            let Artifact { files, .. } = artifacts.iter().find(|one| one.id == dependency.id)?;
            let key = hash(files.iter().map(stamp).collect::<Vec<_>>());
            let folders = folders.iter().cloned().collect();
            Some(Crate { files: files.clone(), key, folders, reads: reads.clone() })
        };
        direct.iter().map(link).collect::<Option<_>>().ok_or_else(unknown_answer)
    }

    /// An earlier answer of this name serves while it `is_current`, and the crates are the same.
    /// Otherwise `ask` gives one, and is told whether the crates are new.
    fn remembered(
        &self,
        name: &str,
        is_current: impl Fn(&Rows) -> bool,
        ask: impl FnOnce(bool) -> Result<Rows>,
    ) -> Result<Rows> {
        let folder = self.workspace.cache.join(".crates");
        let _turn = files::lock(&folder)?;
        let key = || -> Result<_> {
            let root = &self.workspace.root;
            let lock_file = fs::read(root.join("Cargo.lock")).ok();
            let settings = self.workspace.crate_settings()?;
            let how = (&self.rustc()?.version, AS_SOLUTIONS_ARE_BUILT);
            Ok(format!("{}\n", hash((root, settings, lock_file, how))))
        };
        let earlier = fs::read_to_string(folder.join(name)).unwrap_or_default();
        let rows = earlier.strip_prefix(&key()?).and_then(|text| {
            Arguments::new(&mut Scanner::new(text.as_bytes())).read::<Rows>("").ok()
        });
        let rows = match rows {
            Some(rows) if is_current(&rows) => return Ok(rows),
            earlier => ask(earlier.is_none())?,
        };
        // Cargo may have changed its lock file, so the key is made again.
        files::write(&folder.join(name), (key()? + &rows.to_notation()).as_bytes())?;
        Ok(rows)
    }

    /// What Cargo prints for a command.
    fn cargo(&self, words: &[&str]) -> Result<String> {
        let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or("cargo".into()));
        let mut command = Command::new(&cargo);
        command.args(["--quiet", words[0], "--manifest-path"]);
        command.arg(self.workspace.root.join("Cargo.toml")).args(&words[1..]);
        command.env("RUSTC", &self.rustc()?.path).envs(AS_SOLUTIONS_ARE_BUILT);
        let output = command.output().map_err(failed(Action::Run, &cargo))?;
        if !output.status.success() {
            return Err(Error::Cargo(String::from_utf8_lossy(&output.stderr).into()));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }
}

impl Artifact {
    fn from_row(row: Vec<String>) -> Option<Artifact> {
        let (id, files) = row.split_first()?;
        Some(Artifact { id: id.clone(), files: files.iter().map(Into::into).collect() })
    }
}

fn unknown_answer() -> Error {
    Error::Cargo("its messages have a form that is not known here".into())
}

/// A row of five for each direct dependency, and a row of one for each editable manifest.
fn read_metadata(text: &str) -> Option<Rows> {
    let metadata = Value::from_json(text)?;
    let resolve = metadata.field("resolve")?;
    let packages = metadata.list("packages")?;
    let by_id =
        |values: &'_ [Value], id: &str| values.iter().position(|one| one.text("id") == Some(id));
    let nodes = resolve.list("nodes")?;
    let root = &nodes[by_id(nodes, resolve.text("root")?)?];
    let mut rows = Vec::new();
    for dependency in root.list("deps")? {
        // The kind of a dependency that is not only for tests or a build script is `null`.
        if dependency.list("dep_kinds")?.iter().any(|kind| kind.text("kind").is_none()) {
            let id = dependency.text("pkg")?;
            let package = &packages[by_id(packages, id)?];
            let is_library = |target: &&Value| {
                let kinds = target.list("kind").unwrap_or_default();
                kinds.iter().any(|kind| matches!(kind, Value::Text(kind) if kind.ends_with("lib") || kind == "proc-macro"))
            };
            let real_name =
                package.list("targets")?.iter().find(is_library)?.text("name")?.replace('-', "_");
            let row = [
                DIRECT,
                dependency.text("name")?,
                &real_name,
                package.text("name")?,
                package.text("version")?,
                id,
            ];
            rows.push(row.map(String::from).into());
        }
    }
    let is_used = |package: &&Value| {
        let id = Value::Text(package.text("id").unwrap_or_default().into());
        nodes.iter().any(|node| node.list("dependencies").is_some_and(|ids| ids.contains(&id)))
    };
    for package in
        packages.iter().filter(|package| package.text("source").is_none()).filter(is_used)
    {
        rows.push(vec![EDITABLE.into(), package.text("manifest_path")?.into()]);
    }
    Some(rows)
}

/// A row for each library that was built: its package's id, and then its files.
fn read_artifacts(messages: &str) -> Rows {
    let mut artifacts: Vec<_> = messages.lines().filter_map(Value::from_json).collect();
    // A macro's crate may have its own build of a crate that we link too. That one is not optimised.
    artifacts.sort_by_key(|artifact| {
        artifact.field("profile").and_then(|profile| profile.text("opt_level")) == Some("0")
    });
    let row = |artifact: &Value| {
        let mut row = vec![artifact.text("package_id")?.to_string()];
        for file in artifact.list("filenames")? {
            match file {
                Value::Text(file) if is_linkable(file) && Path::new(file).exists() => {
                    row.push(file.clone())
                }
                _ => {}
            }
        }
        // A build script has no such file, and neither has our library.
        (row.len() > 1).then_some(row)
    };
    artifacts.iter().filter_map(row).collect()
}

/// Files of debugging information and import libraries are listed too.
fn is_linkable(file: &str) -> bool {
    [".rlib", ".rmeta", env::consts::DLL_SUFFIX].iter().any(|ending| file.ends_with(ending))
}
