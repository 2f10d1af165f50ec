//! The edits that commands make to a problem that is there already.

use super::settings::find_item;
use super::{Approach, Problem, Settings};
use crate::error::{failed, Action, Error, Result, UsageError};
use crate::rust::is_reserved;
use crate::rust::modules::{Entry, Module, ModuleId};
use crate::rust::source::Source;
use crate::{files, os};
use std::fs;
use std::path::Path;

impl Problem {
    /// Puts calls such as `any_order()` on `PROBLEM`, each in place of any earlier one, or of its
    /// opposite.
    pub fn set(&self, calls: &[String]) -> Result {
        let _lock = self.workspace.lock()?;
        let path = self.folder().join("main.rs");
        let mut source = Source::read(&self.workspace.root, &path)?;
        for call in calls {
            let item = find_item(&source)?;
            let name = call.split('(').next().unwrap_or_default();
            let is_replaced = |&dot: &usize| {
                let earlier = source.text(dot + 1);
                let is_opposite =
                    matches!((earlier, name), ("lines", "tokens") | ("tokens", "lines"));
                source.text(dot) == "." && (earlier == name || is_opposite)
            };
            let earlier = source.outermost(item.tokens.clone()).find(is_replaced);
            let end = source.span(item.tokens.start..item.tokens.end - 1).end;
            let bytes = earlier.map_or(end..end, |dot| source.span(dot..source.after(dot + 2)));
            let mut text = source.text.clone();
            text.replace_range(bytes, &format!(".{call}"));
            source = Source::of(&source.name, &text)?;
        }
        Settings::read(&source)?;
        os::uninterrupted(|| files::rewrite(&path, &source.text))
    }

    /// Writes a new approach, and declares it in `main.rs` for the editor's sake.
    pub fn add_approach(&self, name: &str, text: &[u8]) -> Result {
        let _lock = self.workspace.lock()?;
        let is_identifier = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !is_reserved(name);
        if !is_identifier {
            return Err(UsageError::InvalidApproach(name.into()).into());
        }
        if let Some(by) =
            self.approaches()?.into_iter().find(|known| known.eq_ignore_ascii_case(name))
        {
            return Err(UsageError::TakenName {
                name: name.into(),
                by: format!("the approach {by}"),
            }
            .into());
        }
        let main = self.folder().join("main.rs");
        files::check_writable(&main)?;
        let mut declared = Source::read(&self.workspace.root, &main)?.text;
        if !declared.ends_with('\n') {
            declared.push('\n');
        }
        let declaration = format!("practice::approach!({name});\n");
        if !declared.contains(&declaration) {
            declared += &format!("\n{declaration}");
        }
        os::uninterrupted(|| {
            write_new(&self.folder().join("approaches").join(format!("{name}.rs")), text)?;
            files::rewrite(&main, &declared)
        })
    }

    /// Keeps any solution as an approach whose name starts with `prefix`, and only then replaces it.
    /// Returns the name of that approach.
    pub fn restart(&self, prefix: &str, fresh: &str) -> Result<Option<String>> {
        let path = self.folder().join("solution.rs");
        if path.is_symlink() {
            return Err(UsageError::SolutionIsLink(self.name.clone()).into());
        }
        if !path.exists() {
            files::write(&path, fresh.as_bytes())?;
            return Ok(None);
        }
        files::check_writable(&path)?;
        files::check_writable(&self.folder().join("main.rs"))?;
        let name = self.free_approach_name(prefix)?;
        let kept = match self.approach(Approach::SOLUTION) {
            Ok(solution) => {
                copy_modules(&solution, &self.folder().join("approaches").join(&name))?;
                files::as_saved(&path, &one_folder_down(solution.tree.root()))?
            }
            // Nothing can be told from its text, so it is kept byte for byte.
            Err(Error::Source(..)) => fs::read(&path).map_err(failed(Action::Read, &path))?,
            Err(error) => return Err(error),
        };
        self.add_approach(&name, &kept)?;
        os::uninterrupted(|| files::rewrite(&path, fresh))?;
        Ok(Some(name))
    }

    /// `prefix`, with a number if an approach's file or folder has that name already.
    fn free_approach_name(&self, prefix: &str) -> Result<String> {
        let taken = files::names_in(&self.folder().join("approaches"))?;
        let mut name = prefix.to_string();
        let mut number = 1;
        while taken.iter().any(|file| file.trim_end_matches(".rs") == name) {
            number += 1;
            name = format!("{prefix}_{number}");
        }
        Ok(name)
    }
}

/// Copies the files of a solution's own modules into `folder`.
fn copy_modules(Approach { tree, modules, .. }: &Approach, folder: &Path) -> Result {
    let placed = placed_modules(tree.root());
    for (id, module) in tree.modules.iter().enumerate().skip(1) {
        // The file of a `#[path]` at the top stays, and is found from the new place.
        if !module.is_file() || tree.ancestry(id).any(|outer| placed.contains(&outer)) {
            continue;
        }
        if let Ok(inside) = module.source.path.strip_prefix(modules) {
            write_new(&folder.join(inside), module.source.text.as_bytes())?;
        }
    }
    Ok(())
}

/// The modules of `root` that have a `#[path]`.
fn placed_modules(root: &Module) -> Vec<ModuleId> {
    let placed =
        root.enabled().filter(|entry| entry.item.attribute(&root.source, "path").is_some());
    placed.filter_map(|entry| entry.child.clone()?.ok()).collect()
}

/// A file's text, with each relative `#[path]` leading to the same file from a folder further down.
fn one_folder_down(root: &Module) -> String {
    let source = &*root.source;
    let mut text = source.text.clone();
    for Entry { item, .. } in root.entries.iter().rev() {
        let Some(token) = item.attribute(source, "path").map(|path| path.name + 2) else {
            continue;
        };
        if let Some(path) = source.string(token).filter(|path| Path::new(path).is_relative()) {
            text.replace_range(
                source.span(token..token + 1),
                &format!("{:?}", format!("../{path}")),
            );
        }
    }
    text
}

/// Writes a file and its folders, but over nothing else.
fn write_new(path: &Path, contents: &[u8]) -> Result {
    if path.exists() && files::read_text(path)? != contents {
        return Err(failed(Action::Create, path)(std::io::ErrorKind::AlreadyExists.into()));
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(failed(Action::Create, folder))?;
    files::write(path, contents)
}
