//! The modules of the library and of the user's code, found by following `mod` items.

use super::source::Source;
use super::syntax::{self, Attribute, Import, Item};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub type ModuleId = usize;

/// A module, and an index into its entries.
pub type EntryId = (ModuleId, usize);

/// The library's `lib.rs`.
pub const LIBRARY: ModuleId = 0;

/// What a tree of modules is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Library,
    /// A problem's `solution.rs`.
    Solution,
    /// A problem's `main.rs`.
    Local,
}

pub struct Module {
    pub role: Role,
    pub parent: Option<ModuleId>,
    pub source: Rc<Source>,
    /// The whole file, or what stands between the braces.
    pub span: Range<usize>,
    pub inner_attributes: Vec<Attribute>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub item: Item,
    /// For a `mod` item. A module that cannot be read is an error only once it is needed.
    pub child: Option<Result<ModuleId, String>>,
    /// The leaves of a `use` item, or of those inside any other item.
    pub imports: Vec<Import>,
    /// The tokens that a judge compiles, without those of a child module.
    pub code: Vec<usize>,
}

impl Module {
    pub fn keyword(&self, entry: &Entry) -> &str {
        self.source.text(entry.item.keyword)
    }

    pub fn name(&self, entry: &Entry) -> Option<&str> {
        entry.item.name(&self.source)
    }

    pub fn enabled(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.entries.iter().enumerate().filter(|(_, entry)| !entry.item.is_disabled)
    }

    pub fn exports_macro(&self, entry: &Entry) -> bool {
        self.role == Role::Library && entry.item.attribute(&self.source, "macro_export").is_some()
    }
}

pub struct Tree {
    root_folder: PathBuf,
    pub modules: Vec<Module>,
    /// The root of the user's code.
    pub user: ModuleId,
}

impl Tree {
    /// Loads the library, and `file`, whose own modules lie in `folder`.
    pub fn load(
        root_folder: &Path,
        file: &Path,
        folder: &Path,
        role: Role,
    ) -> Result<Tree, String> {
        let mut tree = Tree { root_folder: root_folder.into(), modules: Vec::new(), user: 0 };
        let library = root_folder.join("src");
        tree.add_file(&library.join("lib.rs"), &library, Role::Library, None)?;
        tree.user = tree.add_file(file, folder, role, None)?;
        Ok(tree)
    }

    /// The module, its parent, and so on up.
    pub fn ancestry(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> + '_ {
        std::iter::successors(Some(module), |&module| self.modules[module].parent)
    }

    /// The `mod` item of a module that is not a root.
    pub fn declaration(&self, module: ModuleId) -> Option<EntryId> {
        let parent = self.modules[module].parent?;
        Some((
            parent,
            self.modules[parent]
                .entries
                .iter()
                .position(|entry| entry.child == Some(Ok(module)))?,
        ))
    }

    fn add_file(
        &mut self,
        file: &Path,
        folder: &Path,
        role: Role,
        parent: Option<ModuleId>,
    ) -> Result<ModuleId, String> {
        let source = Rc::new(Source::read(&self.root_folder, file)?);
        let (span, tokens) = (0..source.text.len(), 0..source.tokens.len());
        let module = Module {
            role,
            parent,
            source,
            span,
            inner_attributes: Vec::new(),
            entries: Vec::new(),
        };
        Ok(self.add(module, tokens, folder))
    }

    fn add(&mut self, mut module: Module, tokens: Range<usize>, folder: &Path) -> ModuleId {
        let (id, source) = (self.modules.len(), module.source.clone());
        module.inner_attributes = Attribute::all_at(&source, tokens.start, true);
        let mut next = module.inner_attributes.last().map_or(tokens.start, |last| last.tokens.end);
        // To local code the solution is a finished bundle, not a module to load.
        let skips_solution = module.role == Role::Local && module.parent.is_none();
        self.modules.push(module);
        while next < tokens.end {
            let mut item = Item::at(&source, next, tokens.end);
            next = item.tokens.end;
            let name = item.name(&source).filter(|_| source.text(item.keyword) == "mod");
            item.is_disabled |= skips_solution && name == Some("solution");
            let child = name
                .filter(|_| !item.is_disabled)
                .map(|name| self.add_child(id, &item, name, folder));
            if let Some(Ok(child)) = child {
                let child = &self.modules[child];
                item.is_disabled = child
                    .inner_attributes
                    .iter()
                    .any(|attribute| attribute.disables(&child.source));
            }
            let (code, _) = syntax::enabled(
                &source,
                item.tokens.start..if name.is_some() { item.keyword } else { next },
            );
            let uses = code
                .iter()
                .filter(|&&token| source.text(token) == "use" && source.text(token + 1) != "<");
            let imports = uses.flat_map(|&token| syntax::imports(&source, token)).collect();
            self.modules[id].entries.push(Entry { item, child, imports, code });
        }
        id
    }

    fn add_child(
        &mut self,
        parent: ModuleId,
        item: &Item,
        name: &str,
        folder: &Path,
    ) -> Result<ModuleId, String> {
        let Module { role, source, span, .. } = &self.modules[parent];
        let (role, source, in_braces) = (*role, source.clone(), span.start > 0);
        let error = |message: &str| source.error(item.keyword, message);
        if self.ancestry(parent).count() > 32 {
            return Err(error("modules nest more than 32 deep; does a file include itself?"));
        }
        let path = item.attribute(&source, "path").map(|attribute| {
            let base = if in_braces { folder } else { source.path.parent().unwrap_or(folder) };
            base.join(
                source.text(attribute.name + 2).trim_start_matches('r').trim_matches(['#', '"']),
            )
        });
        let (body, own_folder) = (item.keyword + 2, folder.join(name));
        if source.text(body) == "{" {
            let braces = source.span(body..item.tokens.end);
            let (span, tokens) = (braces.start + 1..braces.end - 1, source.inside(body));
            let module = Module {
                role,
                parent: Some(parent),
                source,
                span,
                inner_attributes: Vec::new(),
                entries: Vec::new(),
            };
            return Ok(self.add(module, tokens, &path.unwrap_or(own_folder)));
        }
        let files = [folder.join(format!("{name}.rs")), own_folder.join("mod.rs")];
        match (path, files.iter().filter(|file| file.is_file()).collect::<Vec<_>>().as_slice()) {
            (Some(path), _) if path.is_file() => {
                self.add_file(&path, path.parent().unwrap_or(folder), role, Some(parent))
            }
            (Some(_), _) => Err(error("its `path` names no file")),
            (None, [file]) => self.add_file(file, &own_folder, role, Some(parent)),
            (None, _) => {
                let [flat, nested] =
                    [0, 1].map(|style| crate::files::relative(&self.root_folder, &files[style]));
                Err(error(&format!(
                    "module `{name}` must be in exactly one of {flat} and {nested}"
                )))
            }
        }
    }
}
