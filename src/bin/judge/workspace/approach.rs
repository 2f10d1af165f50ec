//! A problem's solutions: `solution.rs`, and each `approaches/A.rs`.

use super::{Language, NamedFiles, Problem, ProblemKind};
use crate::error::{Result, UsageError};
use crate::files;
use crate::rust::item::Item;
use crate::rust::modules::ModuleTree;
use crate::rust::source::Source;
use practice::harness::MAX_STACK_MIB;
use std::path::{Path, PathBuf};

pub struct Approach {
    pub tree: ModuleTree,
    pub form: Form,
    /// The files of its own modules lie in this folder.
    pub modules: PathBuf,
    /// Whether it is a reference, or a file from elsewhere, which is taken as it was published.
    pub is_published: bool,
}

#[derive(PartialEq)]
pub enum Form {
    /// A function for the harness, the MiB of stack that it gets, and any files that it is to open.
    Function {
        entry: String,
        stack: u64,
        files: Option<NamedFiles>,
    },
    /// A plain program, with its own `main`.
    Program,
    LeetCode,
}

impl Approach {
    /// What `solution.rs` is called among the approaches.
    pub const SOLUTION: &'static str = "solution";
}

impl Problem {
    /// The names of all solutions, `solution.rs` first.
    pub fn approaches(&self) -> Result<Vec<String>> {
        let files = files::names_in(&self.folder().join("approaches"))?;
        let others = files.iter().filter_map(|file| file.strip_suffix(".rs"));
        let others = others.filter(|&name| name != Approach::SOLUTION);
        Ok([Approach::SOLUTION].into_iter().chain(others).map(String::from).collect())
    }

    /// `approach` is one of [`approaches`](Self::approaches), a path to a Rust file, or the reference.
    pub fn approach(&self, approach: &str) -> Result<Approach> {
        let name = approach.trim_end_matches(".rs");
        let known = self.approaches()?;
        let own = match name {
            Approach::SOLUTION => self.folder().join("solution.rs"),
            _ => self.folder().join("approaches").join(format!("{name}.rs")),
        };
        let elsewhere = self.program_file(approach)?;
        let elsewhere = elsewhere.filter(|file| Language::of(file) == Some(Language::Rust));
        let Some(path) = elsewhere.or(known.iter().any(|known| known == name).then_some(own))
        else {
            return Err(
                UsageError::Unknown { what: "approach", name: approach.into(), known }.into()
            );
        };
        let is_main_one = path == self.folder().join("solution.rs");
        let folder = path.parent().unwrap_or(&path).to_path_buf();
        let name = path.file_stem().unwrap_or_default();
        let source = Source::read(&self.workspace.root, &path)?;
        let form = match self.settings.kind {
            ProblemKind::LeetCode => self.entry().map(|_| Form::LeetCode)?,
            ProblemKind::Stdin | ProblemKind::Interactive(_) if is_program(&source) => {
                Form::Program
            }
            ProblemKind::Stdin | ProblemKind::Interactive(_) => Form::Function {
                entry: if !is_main_one && defines(&source, "solve") {
                    "solve".into()
                } else {
                    self.entry()?
                },
                stack: self.settings.limits.megabytes.min(MAX_STACK_MIB as u64),
                files: self.settings.files.clone(),
            },
        };
        // Under Cargo, only a module has its own modules in a folder of its name. Approaches share
        // their folder, so any of them may.
        let is_module = matches!(form, Form::Function { .. }) || self.has_driver_macro();
        let has_folder = folder.ends_with("approaches") && folder.join(name).is_dir();
        let is_published = !is_main_one && folder != self.folder().join("approaches");
        let modules = if is_module || has_folder { folder.join(name) } else { folder };
        Ok(Approach {
            tree: ModuleTree::load(&self.workspace.root, source, &modules, None),
            form,
            modules,
            is_published,
        })
    }

    /// A Rust file with its own `main`, such as a generator.
    pub fn plain_program(&self, file: &Path) -> Result<Approach> {
        let source = Source::read(&self.workspace.root, file)?;
        let modules = file.parent().unwrap_or(file).to_path_buf();
        let tree = ModuleTree::load(&self.workspace.root, source, &modules, None);
        Ok(Approach { tree, form: Form::Program, modules, is_published: true })
    }
}

pub fn is_program(source: &Source) -> bool {
    defines(source, "main")
}

pub fn defines(source: &Source, function: &str) -> bool {
    Item::all(source, source.all())
        .iter()
        .any(|item| item.is(source, "fn", function) && !item.is_disabled)
}
