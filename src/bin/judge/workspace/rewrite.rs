//! The edits that commands make to a problem that is there already.

use super::settings::find_item;
use super::{Approach, Problem, Settings};
use crate::error::{failed, Action, Result, UsageError};
use crate::rust::is_reserved;
use crate::rust::modules::{Entry, Module, ModuleId};
use crate::rust::source::Source;
use crate::{files, os};
use std::fs;
use std::path::Path;

impl Problem {
    /// Puts calls such as `any_order()` on `PROBLEM`, each in place of any earlier one.
    pub fn set(&self, calls: &[String]) -> Result {
        let _lock = self.workspace.lock()?;
        let path = self.folder().join("main.rs");
        let mut source = Source::read(&self.workspace.root, &path)?;
        for call in calls {
            let item = find_item(&source)?;
            let name = call.split('(').next().unwrap_or_default();
            let earlier = source
                .outermost(item.tokens.clone())
                .find(|&dot| source.matches_at(dot, &[".", name]));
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

    /// Keeps the solution as an approach whose name starts with `prefix`, and only then replaces it.
    pub fn restart(&self, prefix: &str, fresh: &str) -> Result<String> {
        let Approach { tree, modules, .. } = self.approach(Approach::SOLUTION)?;
        let known = self.approaches()?;
        let mut names = [prefix.to_string()]
            .into_iter()
            .chain((2..).map(|number| format!("{prefix}_{number}")));
        let name = names.find(|name| !known.contains(name)).expect("the names never end");
        let path = self.folder().join("solution.rs");
        if path.is_symlink() {
            return Err(UsageError::SolutionIsLink(self.name.clone()).into());
        }
        files::check_writable(&path)?;
        self.add_approach(&name, &files::as_saved(&path, &one_folder_down(tree.root()))?)?;
        let new_modules = self.approach(&name)?.modules;
        for (id, module) in tree.modules.iter().enumerate().skip(1) {
            // The file of a `#[path]` at the top stays, and is found from the new place.
            let stays = tree.ancestry(id).any(|outer| placed_modules(tree.root()).contains(&outer));
            if let (true, Ok(inside)) =
                (module.is_file() && !stays, module.source.path.strip_prefix(&modules))
            {
                write_new(&new_modules.join(inside), module.source.text.as_bytes())?;
            }
        }
        os::uninterrupted(|| files::rewrite(&path, fresh))?;
        Ok(name)
    }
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
