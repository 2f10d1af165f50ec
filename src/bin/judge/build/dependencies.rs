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
use std::sync::OnceLock;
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

struct Artifacts(Vec<Artifact>);

/// What has been asked of Cargo so far.
#[derive(Default)]
pub struct Cache {
    all: OnceLock<Result<Dependencies>>,
    built: OnceLock<Result<Vec<Crate>>>,
}

pub fn all(builder: &Builder) -> Result<&Dependencies> {
    let load = || {
        if builder.workspace.crate_settings()?.is_none() {
            return Ok(Dependencies::default());
        }
        let host = builder.rustc()?.host();
        let metadata = ["metadata", "--format-version=1", "--filter-platform", host];
        let ask = |_| read_metadata(&cargo(builder, &metadata)?).ok_or_else(unknown_answer);
        remembered(builder, "metadata", |_| true, ask)
    };
    builder.dependencies.all.get_or_init(load).as_ref().map_err(Clone::clone)
}

/// The built crates of the dependencies that are `allowed`, unless none of them `is_named`. One
/// that is not named may still be used, by the code that another's macro writes.
pub fn link(
    builder: &Builder,
    is_allowed: impl Fn(&Dependency) -> bool,
    is_named: impl Fn(&Dependency) -> bool,
) -> Result<Vec<(String, Crate)>> {
    let direct = &all(builder)?.direct;
    if !direct.iter().any(|one| is_allowed(one) && is_named(one)) {
        return Ok(Vec::new());
    }
    let built = builder.dependencies.built.get_or_init(|| build_crates(builder));
    let built = direct.iter().zip(built.as_ref().map_err(Clone::clone)?);
    let allowed = built.filter(|(one, _)| is_allowed(one));
    Ok(allowed.map(|(one, built)| (one.library.clone(), built.clone())).collect())
}

/// Builds the direct dependencies, and gives them in their order.
fn build_crates(builder: &Builder) -> Result<Vec<Crate>> {
    let Dependencies { direct, editable } = all(builder)?;
    let is_current = |Artifacts(artifacts): &Artifacts| {
        let mut files = artifacts.iter().flat_map(|artifact| &artifact.files);
        editable.is_empty() && files.all(|file| file.exists())
    };
    let build = |is_first: bool| {
        if is_first || editable.is_empty() {
            (builder.notify)(Notice::Crates);
        }
        // Cargo builds what the library needs. In place of the library, the compiler prints a line.
        let host = builder.rustc()?.host();
        let line = format!(
            "rustc --lib --profile=crates --target={host} \
                 --message-format=json-render-diagnostics -- --print=sysroot"
        );
        Ok(read_artifacts(&cargo(builder, &line.split(' ').collect::<Vec<_>>())?))
    };
    let Artifacts(artifacts) = remembered(builder, "artifacts", is_current, build)?;

    let files: Vec<_> = artifacts.iter().flat_map(|artifact| &artifact.files).collect();
    let folders: BTreeSet<PathBuf> =
        files.iter().filter_map(|file| Some(file.parent()?.into())).collect();
    let stamp =
        |file: &PathBuf| hash((file, file.metadata().and_then(|file| file.modified()).ok()));
    let mut reads = Reads::from([Read::File(builder.workspace.root.join("Cargo.lock"))]);
    reads.extend(editable.iter().filter_map(|manifest| manifest.parent()).flat_map(Read::folder));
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
fn remembered<A: CargoAnswer>(
    builder: &Builder,
    name: &str,
    is_current: impl Fn(&A) -> bool,
    ask: impl FnOnce(bool) -> Result<A>,
) -> Result<A> {
    let folder = builder.workspace.cache.join(".crates");
    let _turn = files::lock(&folder)?;
    let key = || -> Result<_> {
        let root = &builder.workspace.root;
        let lock_file = fs::read(root.join("Cargo.lock")).ok();
        let settings = builder.workspace.crate_settings()?;
        let how = (&builder.rustc()?.version, AS_SOLUTIONS_ARE_BUILT);
        Ok(format!("{}\n", hash((root, settings, lock_file, how))))
    };
    let earlier = fs::read_to_string(folder.join(name)).unwrap_or_default();
    let earlier = earlier.strip_prefix(&key()?).and_then(|text| {
        A::from_tables(Arguments::new(&mut Scanner::new(text.as_bytes())).read("").ok()?)
    });
    let answer = match earlier {
        Some(answer) if is_current(&answer) => return Ok(answer),
        earlier => ask(earlier.is_none())?,
    };
    // Cargo may have changed its lock file, so the key is made again.
    files::write(&folder.join(name), (key()? + &answer.to_tables().to_notation()).as_bytes())?;
    Ok(answer)
}

/// What Cargo prints for a command.
fn cargo(builder: &Builder, words: &[&str]) -> Result<String> {
    let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or("cargo".into()));
    let mut command = Command::new(&cargo);
    command.args(["--quiet", words[0], "--manifest-path"]);
    command.arg(builder.workspace.root.join("Cargo.toml")).args(&words[1..]);
    command.env("RUSTC", &builder.rustc()?.path).envs(AS_SOLUTIONS_ARE_BUILT);
    let output = command.output().map_err(failed(Action::Run, &cargo))?;
    if !output.status.success() {
        return Err(Error::Cargo(String::from_utf8_lossy(&output.stderr).into()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// An answer of Cargo's, which the cache keeps as lists of rows.
trait CargoAnswer: Sized {
    fn to_tables(&self) -> Vec<Table>;
    fn from_tables(tables: Vec<Table>) -> Option<Self>;
}

type Table = Vec<Vec<String>>;

fn texts(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().map(|path| path.display().to_string()).collect()
}

impl CargoAnswer for Dependencies {
    fn to_tables(&self) -> Vec<Table> {
        let row = |one: &Dependency| {
            let Dependency { library, real_name, package, version, id } = one.clone();
            vec![library, real_name, package, version, id]
        };
        vec![self.direct.iter().map(row).collect(), vec![texts(&self.editable)]]
    }

    fn from_tables(tables: Vec<Table>) -> Option<Self> {
        let [rows, manifests] = <[Table; 2]>::try_from(tables).ok()?;
        let mut direct = Vec::new();
        for row in rows {
            let [library, real_name, package, version, id] = row.try_into().ok()?;
            direct.push(Dependency { library, real_name, package, version, id });
        }
        Some(Dependencies { direct, editable: manifests.concat().iter().map(Into::into).collect() })
    }
}

impl CargoAnswer for Artifacts {
    fn to_tables(&self) -> Vec<Table> {
        self.0.iter().map(|Artifact { id, files }| vec![vec![id.clone()], texts(files)]).collect()
    }

    fn from_tables(tables: Vec<Table>) -> Option<Self> {
        let mut artifacts = Vec::new();
        for table in tables {
            let [id, files] = <[Vec<String>; 2]>::try_from(table).ok()?;
            artifacts
                .push(Artifact { id: id.concat(), files: files.iter().map(Into::into).collect() });
        }
        Some(Artifacts(artifacts))
    }
}

fn unknown_answer() -> Error {
    Error::Cargo("its messages have a form that is not known here".into())
}

fn read_metadata(text: &str) -> Option<Dependencies> {
    let metadata = Value::from_json(text)?;
    let resolve = metadata.field("resolve")?;
    let packages = metadata.list("packages")?;
    let by_id =
        |values: &'_ [Value], id: &str| values.iter().position(|one| one.text("id") == Some(id));
    let nodes = resolve.list("nodes")?;
    let root = &nodes[by_id(nodes, resolve.text("root")?)?];
    let mut dependencies = Dependencies::default();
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
            dependencies.direct.push(Dependency {
                library: dependency.text("name")?.into(),
                real_name,
                package: package.text("name")?.into(),
                version: package.text("version")?.into(),
                id: id.into(),
            });
        }
    }
    let is_used = |package: &&Value| {
        let id = Value::Text(package.text("id").unwrap_or_default().into());
        nodes.iter().any(|node| node.list("dependencies").is_some_and(|ids| ids.contains(&id)))
    };
    for package in
        packages.iter().filter(|package| package.text("source").is_none()).filter(is_used)
    {
        dependencies.editable.push(package.text("manifest_path")?.into());
    }
    Some(dependencies)
}

/// The libraries that were built.
fn read_artifacts(messages: &str) -> Artifacts {
    let mut artifacts: Vec<_> = messages.lines().filter_map(Value::from_json).collect();
    // A macro's crate may have its own build of a crate that we link too. That one is not optimised.
    artifacts.sort_by_key(|artifact| {
        artifact.field("profile").and_then(|profile| profile.text("opt_level")) == Some("0")
    });
    let read = |artifact: &Value| {
        let id = artifact.text("package_id")?.to_string();
        let mut files = Vec::new();
        for file in artifact.list("filenames")? {
            match file {
                Value::Text(file) if is_linkable(file) && Path::new(file).exists() => {
                    files.push(file.into())
                }
                _ => {}
            }
        }
        // A build script has no such file, and neither has our library.
        (!files.is_empty()).then_some(Artifact { id, files })
    };
    Artifacts(artifacts.iter().filter_map(read).collect())
}

/// Files of debugging information and import libraries are listed too.
fn is_linkable(file: &str) -> bool {
    [".rlib", ".rmeta", env::consts::DLL_SUFFIX].iter().any(|ending| file.ends_with(ending))
}
