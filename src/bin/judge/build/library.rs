//! The library as the compiler builds it for us: annotated, or from its real files. Each is built once for
//! each version of the library, and serves all problems.

use super::cache::CacheEntry;
use super::dependencies;
use super::rustc;
use super::{Builder, Notice};
use crate::bundle::{self, Graph, PartKind, Parts, PASTED};
use crate::error::{Error, Result, Status};
use crate::files::hash;
use crate::workspace::{Read, Reads, Snapshot};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// What the compiler calls the annotated library.
const FILE: &str = "practice.rs";

/// Turns the annotations into one line for each use, whatever the code allows or denies.
pub const LISTING_USES: [&str; 4] =
    ["--emit=metadata", "--error-format=short", "--cap-lints=allow", "--force-warn=deprecated"];

/// A build of the library's real files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flavor {
    /// It is only type-checked, for the sake of error messages.
    Checked,
    /// A problem's `main.rs` links it, and `assume!` works.
    Local,
    /// Its marks are turned on.
    Traced,
}

impl Flavor {
    fn flags(self) -> Vec<&'static str> {
        // This is the cheapest build that still reads a large case quickly.
        let quick = ["-Copt-level=1", "-Ccodegen-units=4", "-Clto=off", "--cap-lints=allow"];
        match self {
            Flavor::Checked => vec!["--emit=metadata"],
            Flavor::Local => [&quick[..], &["-Coverflow-checks=on", "--cfg=judge_local"]].concat(),
            Flavor::Traced => [&quick[..], &["--cfg=judge_trace"]].concat(),
        }
    }
}

/// What has been loaded or built so far.
#[derive(Default)]
pub struct Cache {
    pub source: OnceLock<Result<LibrarySource>>,
    analysis: OnceLock<Result<LibraryAnalysis>>,
    /// The library in each [`Flavor`].
    crates: [OnceLock<Result<Crate>>; 3],
}

pub struct LibrarySource {
    pub parts: Parts,
    /// The key is a hash of its text, its crates and the compiler.
    pub key: u64,
    /// The dependencies that the user's own modules name.
    crates: Vec<(String, Crate)>,
}

pub struct LibraryAnalysis {
    pub graph: Graph,
    pub annotated: Crate,
}

#[derive(Clone)]
pub struct Crate {
    /// Its code and its metadata may be in two files.
    pub files: Vec<PathBuf>,
    pub key: u64,
    /// These folders have the crates that it needs in turn.
    pub folders: Vec<PathBuf>,
    /// Whatever links it rests on these too.
    pub reads: Reads,
}

impl LibrarySource {
    /// `read` is what its build has read besides its sources.
    fn built(&self, path: PathBuf, key: u64, read: &Snapshot) -> Crate {
        let folders = self.crates.iter().flat_map(|(_, one)| one.folders.clone()).collect();
        Crate { files: vec![path], key: hash((key, read)), folders, reads: read.reads() }
    }

    /// Its sources, and those of its crates.
    pub fn reads(&self) -> impl Iterator<Item = Read> + '_ {
        let of_crates = self.crates.iter().flat_map(|(_, one)| one.reads.clone());
        Read::sources(&self.parts.tree).chain(of_crates)
    }

    /// The same, as far as these parts come from them.
    pub fn reads_of(&self, is_needed: &[bool]) -> Reads {
        let mut reads = Reads::new();
        for (id, part) in self.parts.all.iter().enumerate() {
            // A `mod` item has no code, and most stand in `lib.rs`, which every new module changes.
            if is_needed[id] && !matches!(part.kind, PartKind::Module(_)) {
                reads.insert(Read::File(self.parts.source(id).path.clone()));
            }
        }
        reads
    }
}

/// The compiler's arguments that link these crates under their names.
pub fn linking(crates: &[(String, Crate)]) -> Vec<OsString> {
    let mut arguments = Vec::new();
    let mut folders = BTreeSet::new();
    for (name, one) in crates {
        for file in &one.files {
            arguments.extend(["--extern".into(), rustc::joined(&format!("{name}="), file)]);
        }
        folders.extend(&one.folders);
    }
    arguments.extend(folders.into_iter().map(|folder| rustc::joined("-Ldependency=", folder)));
    arguments
}

pub fn source(builder: &Builder) -> Result<&LibrarySource> {
    let load = || {
        let tree = builder.workspace.library()?;
        let texts: Vec<_> = tree.files().map(|source| (&source.name, &source.text)).collect();
        let crates = dependencies::link(
            builder,
            |_| true,
            |one| tree.files().any(|source| one.is_named_in(source)),
        )?;
        let linked: Vec<_> = crates.iter().map(|(_, one)| one.key).collect();
        let key = hash((texts, linked, &builder.rustc()?.version));
        Ok(LibrarySource { parts: Parts::new(tree), key, crates })
    };
    builder.library.source.get_or_init(|| load().map_err(in_library)).as_ref().map_err(Clone::clone)
}

pub fn analysis(builder: &Builder) -> Result<&LibraryAnalysis> {
    let load = || {
        let library @ LibrarySource { parts, key, .. } = source(builder)?;
        let path = fresh_path(builder, "rmeta");
        let key = hash((key, Graph::version(parts)));
        let mut read = Snapshot::default();
        let build = |reads: &mut Reads| compile_annotated(builder, parts, &path, reads);
        let entry = entry(builder, "annotated");
        let notes = entry.fetch(key, &path, &builder.scratch, &mut read, build)?;
        let graph = Graph::from_text(&notes).filter(|graph| graph.uses.len() == parts.all.len());
        let graph = graph.ok_or_else(|| Error::DamagedCache(builder.workspace.cache.clone()))?;
        Ok(LibraryAnalysis { graph, annotated: library.built(path, key, &read) })
    };
    builder
        .library
        .analysis
        .get_or_init(|| load().map_err(in_library))
        .as_ref()
        .map_err(Clone::clone)
}

/// The library from its real files, as Cargo would build it.
pub fn real(builder: &Builder, flavor: Flavor) -> Result<Crate> {
    let make = || {
        let package = [builder.workspace.package("name")?, builder.workspace.package("version")?];
        let key = hash((source(builder)?.key, flavor.flags(), package));
        let path = fresh_path(builder, if flavor == Flavor::Checked { "rmeta" } else { "rlib" });
        let root = builder.workspace.root.join("src").join("lib.rs");
        let mut read = Snapshot::default();
        let build = |reads: &mut Reads| {
            let base = &builder.workspace.root;
            compile_library_file(builder, &root, base, &flavor.flags(), &path, reads)
        };
        let entry = entry(builder, &format!("{flavor:?}"));
        entry.fetch(key, &path, &builder.scratch, &mut read, build)?;
        Ok(source(builder)?.built(path, key, &read))
    };
    builder.library.crates[flavor as usize].get_or_init(make).clone().map_err(in_library)
}

/// Builds the annotated library, and gives the text of its [`Graph`].
fn compile_annotated(
    builder: &Builder,
    parts: &Parts,
    built: &Path,
    reads: &mut Reads,
) -> Result<String> {
    let annotated = bundle::annotated(parts)?;
    let folder = builder.scratch.subfolder()?;
    let file = folder.write(FILE, annotated.text.as_bytes())?;
    let flags = [&LISTING_USES[..], &["-Cmetadata=annotated", "-O", "--cfg", PASTED]].concat();
    let compiled = compile_library_file(builder, &file, &folder.folder, &flags, built, reads);
    let warnings = compiled.or_else(|error| {
        // The real files give better messages, if the fault is theirs.
        real(builder, Flavor::Checked)?;
        Err(match error {
            Error::Compile(messages) => {
                Error::Compile(only_errors(&annotated.locate(FILE, &messages)))
            }
            other => other,
        })
    })?;
    let options = builder.rustc()?.ask(&["-O", "--cfg", PASTED, "--print=cfg"])?;
    Ok(Graph::new(parts, &annotated.text, FILE, &warnings, &options).to_text())
}

/// Messages name `file` from `base` on.
fn compile_library_file(
    builder: &Builder,
    file: &Path,
    base: &Path,
    flags: &[&str],
    built: &Path,
    reads: &mut Reads,
) -> Result<String> {
    (builder.notify)(Notice::Library);
    let common = ["--edition=2021", "--crate-type=lib", "--crate-name=practice"];
    let mut arguments: Vec<OsString> = common.iter().chain(flags).map(Into::into).collect();
    arguments.extend(linking(&source(builder)?.crates));
    let mut command = builder.rustc()?.command(&arguments, file, base, built);
    // A user's module may ask for these with `env!`, as Cargo sets them.
    command.env("CARGO_MANIFEST_DIR", &builder.workspace.root);
    command.env("CARGO_PKG_NAME", builder.workspace.package("name")?);
    command.env("CARGO_PKG_VERSION", builder.workspace.package("version")?);
    let warnings = rustc::run(command, reads);
    // The key covers these.
    for read in source(builder)?.reads().chain([Read::File(file.into())]) {
        reads.remove(&read);
    }
    warnings
}

pub fn entry(builder: &Builder, name: &str) -> CacheEntry {
    CacheEntry {
        folder: builder.workspace.cache.join(".library"),
        name: name.into(),
        keeps_errors: false,
    }
}

/// The compiler insists on this form of name.
pub fn fresh_path(builder: &Builder, extension: &str) -> PathBuf {
    let path = builder.scratch.fresh(&format!(".{extension}"));
    path.with_file_name(format!("lib{}", path.file_name().unwrap_or_default().to_string_lossy()))
}

/// Keeps an error in the library's code from being taken for one in a solution.
fn in_library(error: Error) -> Error {
    match error.status() {
        Status::Rejected => Error::Library(error.into()),
        Status::Success | Status::Error => error,
    }
}

fn only_errors(messages: &str) -> String {
    messages.split_inclusive('\n').filter(|line| !line.contains("use of deprecated")).collect()
}
