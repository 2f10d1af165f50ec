//! A file and all its modules, found by following `mod` items.

use super::item::{Attribute, Item};
use super::source::Source;
use crate::error::{Result, SourceError};
use crate::files::relative;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub type ModuleId = usize;

pub const ROOT: ModuleId = 0;

/// A file can include itself.
const MAX_MODULE_DEPTH: usize = 32;

pub struct Module {
    pub parent: Option<ModuleId>,
    pub source: Arc<Source>,
    /// The whole file, or what stands between the braces.
    pub span: Range<usize>,
    pub inner_attributes: Vec<Attribute>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub item: Item,
    /// Only a `mod` item has a child. One that cannot be read is an error once it is needed.
    pub child: Option<Result<ModuleId>>,
}

impl Module {
    pub fn is_file(&self) -> bool {
        self.span.start == 0
    }

    pub fn enabled(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.item.is_disabled)
    }

    pub fn find(&self, keyword: &str, name: &str) -> Option<&Entry> {
        self.enabled().find(|entry| entry.item.is(&self.source, keyword, name))
    }
}

/// Parents come before their children.
pub struct ModuleTree {
    pub modules: Vec<Module>,
}

impl ModuleTree {
    /// The modules of `source` lie in `folder`. The file of its module `left_out` is not read.
    pub fn load(root: &Path, source: Source, folder: &Path, left_out: Option<&str>) -> ModuleTree {
        let mut loader = Loader { root, left_out, modules: Vec::new() };
        loader.add_file(source, folder, None);
        ModuleTree { modules: loader.modules }
    }

    pub fn root(&self) -> &Module {
        &self.modules[ROOT]
    }

    pub fn files(&self) -> impl Iterator<Item = &Source> {
        self.modules.iter().filter(|module| module.is_file()).map(|module| &*module.source)
    }

    /// The module, its parent, and so on up.
    pub fn ancestry(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> + '_ {
        std::iter::successors(Some(module), |&module| self.modules[module].parent)
    }
}

struct Loader<'l> {
    root: &'l Path,
    /// The name of a module of the first file, whose own file is not to be read.
    left_out: Option<&'l str>,
    modules: Vec<Module>,
}

impl Loader<'_> {
    fn add_file(&mut self, source: Source, folder: &Path, parent: Option<ModuleId>) -> ModuleId {
        let span = 0..source.text.len();
        let tokens = source.all();
        self.add(Arc::new(source), span, tokens, folder, parent)
    }

    fn add(
        &mut self,
        source: Arc<Source>,
        span: Range<usize>,
        tokens: Range<usize>,
        folder: &Path,
        parent: Option<ModuleId>,
    ) -> ModuleId {
        let id = self.modules.len();
        let inner_attributes = Attribute::inner(&source, tokens.start);
        let entries = Vec::new();
        self.modules.push(Module {
            parent,
            source: source.clone(),
            span,
            inner_attributes,
            entries,
        });
        for mut item in Item::all(&source, tokens) {
            let is_module = source.text(item.keyword) == "mod" && !item.is_disabled;
            let is_left_out = |name: &&str| {
                id == ROOT && self.left_out == Some(name) && item.body(&source).is_none()
            };
            let name = item.name(&source).filter(|name| is_module && !is_left_out(name));
            let child = name.map(|name| self.add_child(id, &item, name, folder));
            if let Some(Ok(child)) = child {
                let Module { inner_attributes, source, .. } = &self.modules[child];
                item.is_disabled = inner_attributes.iter().any(|inner| inner.disables(source));
            }
            self.modules[id].entries.push(Entry { item, child });
        }
        id
    }

    fn add_child(
        &mut self,
        parent: ModuleId,
        item: &Item,
        name: &str,
        folder: &Path,
    ) -> Result<ModuleId> {
        let source = self.modules[parent].source.clone();
        let ancestry = std::iter::successors(Some(parent), |&module| self.modules[module].parent);
        if ancestry.count() > MAX_MODULE_DEPTH {
            return Err(
                source.error(item.keyword, SourceError::ModulesTooDeep { limit: MAX_MODULE_DEPTH })
            );
        }
        let path = item.attribute(&source, "path").map(|attribute| {
            let beside_file =
                if self.modules[parent].is_file() { source.path.parent() } else { None };
            let path = source.string(attribute.name + 2).unwrap_or_default();
            beside_file.unwrap_or(folder).join(path)
        });
        let own_folder = folder.join(name);
        if let Some(body) = item.body(&source) {
            let braces = source.span(body..item.tokens.end);
            let span = braces.start + 1..braces.end - 1;
            let tokens = source.inside(body);
            return Ok(self.add(source, span, tokens, &path.unwrap_or(own_folder), Some(parent)));
        }
        let (tried, own_folder) = match path {
            Some(path) => (vec![path.clone()], path.parent().unwrap_or(folder).into()),
            None => {
                (vec![folder.join(format!("{name}.rs")), own_folder.join("mod.rs")], own_folder)
            }
        };
        let [file] = tried.iter().filter(|file| file.is_file()).collect::<Vec<_>>()[..] else {
            let tried = tried.iter().map(|file| relative(self.root, file)).collect();
            return Err(
                source.error(item.keyword, SourceError::NoModuleFile { name: name.into(), tried })
            );
        };
        Ok(self.add_file(Source::read(self.root, file)?, &own_folder, Some(parent)))
    }
}
