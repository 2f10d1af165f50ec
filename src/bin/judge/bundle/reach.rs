//! Which parts of the library the user's code needs.
//!
//! A module's code is carried whole or not at all, but its `mod` and `use` items only as needed, so
//! a module that re-exports ten others brings in just those that are named.

use super::resolve::{Need, Resolver, Route, Target};
use super::syntax::{captures, path_at, starts_path};
use super::tree::{Entry, EntryId, Module, ModuleId, Role, Tree};
use std::collections::HashSet;

/// Everything that the user's code needs, and the `extra` path from it.
pub fn needs(tree: &Tree, extra: &[&str]) -> HashSet<Need> {
    let mut search = Search {
        tree,
        resolver: Resolver::new(tree),
        needs: HashSet::new(),
        unread: Vec::new(),
        words: HashSet::new(),
    };
    search.add_with_children(tree.user);
    search.follow(tree.user, extra);
    // What is used without being named depends on all the rest, so look again until nothing changes.
    loop {
        while let Some(module) = search.unread.pop() {
            search.read(module);
        }
        let before = search.needs.len();
        for module in 0..tree.modules.len() {
            if search.needs.contains(&Need::Code(module)) {
                search.add_traits_in_scope(module);
            } else if tree.modules[module].role == Role::Library
                && search.extends_carried_code(module)
            {
                search.add(Need::Code(module));
            }
        }
        if search.needs.len() == before {
            return search.needs;
        }
    }
}

struct Search<'t> {
    tree: &'t Tree,
    resolver: Resolver<'t>,
    needs: HashSet<Need>,
    unread: Vec<ModuleId>,
    /// Every word of the code carried so far.
    words: HashSet<&'t str>,
}

impl<'t> Search<'t> {
    fn add(&mut self, need: Need) {
        if !self.needs.insert(need) {
            return;
        }
        let module = match need {
            Need::Code(module) => {
                self.unread.push(module);
                module
            }
            Need::Declaration((module, _)) | Need::Import((module, _), _) => module,
        };
        if let Some(declaration) = self.tree.declaration(module) {
            self.add(Need::Declaration(declaration));
        }
    }

    fn add_with_children(&mut self, module: ModuleId) {
        self.add(Need::Code(module));
        for (index, entry) in self.tree.modules[module].enabled() {
            match entry.child {
                Some(Ok(child)) => self.add_with_children(child),
                Some(Err(_)) => self.add(Need::Declaration((module, index))),
                None => {}
            }
        }
    }

    fn take(&mut self, routes: impl IntoIterator<Item = Route>) {
        routes.into_iter().flat_map(|route| route.needs).for_each(|need| self.add(need));
    }

    fn follow(&mut self, module: ModuleId, path: &[impl AsRef<str>]) {
        let routes = self.resolver.resolve(module, path);
        self.take(routes);
    }

    /// Follows everything that a module's code names.
    fn read(&mut self, id: ModuleId) {
        let module = &self.tree.modules[id];
        let source = &*module.source;
        let mut seen = HashSet::new();
        for (_, entry) in module.enabled() {
            let is_use = module.keyword(entry) == "use";
            if !is_use || module.role != Role::Library {
                entry.imports.iter().for_each(|import| self.follow(id, &import.path));
            }
            for &token in entry.code.iter().filter(|_| !is_use) {
                self.words.extend(source.word(token));
                captures(source, token).for_each(|name| self.follow(id, &[name]));
                let is_member =
                    source.before(token) == "." && source.text(token.wrapping_sub(2)) != ".";
                if is_member || !starts_path(source, token) {
                    continue;
                }
                let path = path_at(source, token);
                let next = token + 2 * path.len() - 1;
                if source.text(next) == "!" && path.len() == 1 && module.role == Role::Library {
                    self.add_macro_in_textual_scope(id, path[0]);
                }
                let is_left_open = source.text(next) == "::" && source.text(next + 1) == "$";
                if !seen.insert((path.clone(), is_left_open)) {
                    continue;
                }
                for route in self.resolver.resolve(id, &path) {
                    match route.target {
                        // `module::$name` in a macro could name anything in there.
                        Target::Module(open) if is_left_open => self.add_everything_in(open),
                        // A variable that shares a module's name.
                        Target::Module(_) if path.len() == 1 => continue,
                        _ => {}
                    }
                    self.take([route]);
                }
            }
        }
    }

    fn add_everything_in(&mut self, module: ModuleId) {
        self.add_with_children(module);
        for (index, entry) in self.tree.modules[module].enabled() {
            for (leaf, import) in entry.imports.iter().enumerate() {
                self.add(Need::Import((module, index), leaf));
                self.follow(module, &import.path);
            }
        }
    }

    /// A `macro_rules` is in scope by position: in the nearest module above, or after `#[macro_use]`.
    fn add_macro_in_textual_scope(&mut self, from: ModuleId, name: &str) {
        let tree = self.tree;
        let defines = |&id: &ModuleId| {
            let module = &tree.modules[id];
            module.enabled().any(|(_, entry)| {
                module.keyword(entry) == "macro_rules" && module.name(entry) == Some(name)
            })
        };
        let owners: Vec<_> = match tree.ancestry(from).find(defines) {
            Some(owner) if owner == from => return,
            _ => (0..tree.modules.len())
                .filter(|&id| tree.modules[id].role == Role::Library)
                .filter(defines)
                .collect(),
        };
        owners.into_iter().for_each(|owner| self.add(Need::Code(owner)));
    }

    /// A method call uses a trait without naming it. Keeps each import that may be such a trait.
    fn add_traits_in_scope(&mut self, id: ModuleId) {
        let mut names = HashSet::new();
        for module in &self.tree.modules {
            for (_, entry) in module.enabled() {
                names.extend(module.name(entry).filter(|_| module.keyword(entry) == "trait"));
                names.extend(entry.imports.iter().filter_map(|import| import.name.as_deref()));
            }
        }
        for name in names {
            let mut routes = self.resolver.resolve(id, &[name]);
            routes.retain(|route| match route.target {
                Target::Item(entry) => self.is_trait_in_use(entry),
                Target::Outside => matches!(route.needs.last(), Some(Need::Import(..))),
                Target::Module(_) => false,
            });
            self.take(routes);
        }
    }

    fn is_trait_in_use(&self, (module, index): EntryId) -> bool {
        let module = &self.tree.modules[module];
        let (entry, source) = (&module.entries[index], &module.source);
        let is_member = |&&token: &&usize| matches!(source.before(token), "fn" | "const" | "type");
        let in_use = entry
            .code
            .iter()
            .filter(is_member)
            .any(|&token| source.word(token).is_some_and(|word| self.words.contains(word)));
        // What a macro call defines may be a trait too.
        !entry.item.is_declaration(source) || module.keyword(entry) == "trait" && in_use
    }

    /// Whether a module that nothing names has an `impl` for carried types and traits alone.
    fn extends_carried_code(&mut self, id: ModuleId) -> bool {
        let tree = self.tree;
        let module = &tree.modules[id];
        module.enabled().flat_map(|(_, entry)| headers(module, entry)).any(|mut header| {
            let (mut owners, mut aliases) = (Vec::new(), HashSet::new());
            while let Some(token) = header.pop() {
                if !starts_path(&module.source, token) {
                    continue;
                }
                for route in self.resolver.resolve(id, &path_at(&module.source, token)) {
                    let Target::Item((owner, index)) = route.target else { continue };
                    let entry = &tree.modules[owner].entries[index];
                    if owner == id && module.keyword(entry) == "type" {
                        header.extend(entry.code.iter().filter(|_| !aliases.contains(&index)));
                        aliases.insert(index);
                    } else if owner != id || entry.item.is_declaration(&module.source) {
                        owners.push(owner);
                    }
                }
            }
            !owners.is_empty()
                && owners.iter().all(|&owner| self.needs.contains(&Need::Code(owner)))
        })
    }
}

/// The tokens that say what each `impl` in an entry is for. A macro call may hide one, so its
/// arguments count too.
fn headers(module: &Module, entry: &Entry) -> Vec<Vec<usize>> {
    let source = &module.source;
    let after = |start: usize| entry.code.iter().copied().filter(move |&token| token > start);
    let starts_impl = |&&token: &&usize| {
        let in_repetition =
            source.before(token) == "(" && source.text(token.wrapping_sub(2)) == "$";
        source.text(token) == "impl"
            && (in_repetition
                || matches!(source.before(token), "" | "{" | "}" | ";" | "]" | "unsafe"))
    };
    let header =
        |&start: &usize| after(start).take_while(|&token| source.text(token) != "{").collect();
    let mut headers: Vec<Vec<usize>> = entry.code.iter().filter(starts_impl).map(header).collect();
    if !entry.item.is_declaration(source) {
        headers.push(
            after(entry.item.keyword).skip_while(|&token| source.text(token) != "!").collect(),
        );
    }
    headers
}
