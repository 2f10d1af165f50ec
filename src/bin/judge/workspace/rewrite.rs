//! The edits that commands make to a problem that is there already.

use super::settings::find_item;
use super::{Approach, Problem, Settings};
use crate::error::{failed, Action, Result, UsageError};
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
        os::uninterrupted(|| files::write(&path, source.text.as_bytes()))
    }

    /// Writes a new approach, and declares it in `main.rs` for the editor's sake.
    pub fn add_approach(&self, name: &str, text: &[u8]) -> Result {
        let _lock = self.workspace.lock()?;
        let is_identifier = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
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
        let mut declared = files::with_final_break(files::read_text(&main)?);
        let declaration = format!("practice::approach!({name});\n");
        if !String::from_utf8_lossy(&declared).contains(&declaration) {
            declared.extend(format!("\n{declaration}").bytes());
        }
        os::uninterrupted(|| {
            write_new(&self.folder().join("approaches").join(format!("{name}.rs")), text)?;
            files::write(&main, &declared)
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
        self.add_approach(&name, &fs::read(&path).map_err(failed(Action::Read, &path))?)?;
        let new_modules = self.approach(&name)?.modules;
        for source in tree.files().skip(1) {
            if let Ok(inside) = source.path.strip_prefix(&modules) {
                write_new(&new_modules.join(inside), source.text.as_bytes())?;
            }
        }
        os::uninterrupted(|| files::write(&path, fresh.as_bytes()))?;
        Ok(name)
    }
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
