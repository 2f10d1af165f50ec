//! What a path may refer to. Namespaces and local scopes are ignored, which can only find too much.

use super::tree::{EntryId, ModuleId, Role, Tree, LIBRARY};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Module(ModuleId),
    Item(EntryId),
    /// In the standard library, or otherwise out of sight.
    Outside,
}

/// What a bundle must hold for a path to work.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Need {
    /// A `mod` item, even if nothing stays in it.
    Declaration(EntryId),
    /// One leaf of a `use` item.
    Import(EntryId, usize),
    /// All of a module's own code.
    Code(ModuleId),
}

#[derive(Clone)]
pub struct Route {
    pub target: Target,
    pub needs: Vec<Need>,
}

pub struct Resolver<'t> {
    tree: &'t Tree,
    /// The lookups under way, as imports may form cycles.
    open: Vec<(ModuleId, String)>,
}

impl<'t> Resolver<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        Resolver { tree, open: Vec::new() }
    }

    /// Everything that `path` may mean inside `module`.
    pub fn resolve(&mut self, module: ModuleId, path: &[impl AsRef<str>]) -> Vec<Route> {
        self.walk(module, path, false)
    }

    fn walk(&mut self, from: ModuleId, path: &[impl AsRef<str>], wants_module: bool) -> Vec<Route> {
        let tree = self.tree;
        let role = tree.modules[from].role;
        let mut routes = vec![Route { target: Target::Module(from), needs: Vec::new() }];
        for (index, segment) in path.iter().map(AsRef::as_ref).enumerate() {
            let wants_module = wants_module || index + 1 < path.len();
            let step = |route: Route| {
                let Target::Module(module) = route.target else { return vec![route] };
                let next = match segment {
                    "self" => module,
                    "super" => tree.modules[module].parent.unwrap_or(module),
                    "crate" if role == Role::Library => LIBRARY,
                    "crate" => tree.user,
                    "solution" if role == Role::Solution && module == tree.user && index > 0 => {
                        module
                    }
                    "practice" if role != Role::Library && index == 0 => LIBRARY,
                    "std" | "core" if index == 0 => {
                        return vec![Route { target: Target::Outside, ..route }]
                    }
                    name => {
                        return prefixed(
                            &route.needs,
                            self.look_up(module, name, from, wants_module),
                        )
                    }
                };
                vec![Route { target: Target::Module(next), ..route }]
            };
            routes = routes.into_iter().flat_map(step).collect();
        }
        routes
    }

    /// What `name` means in module `id`, to code in module `from`.
    fn look_up(
        &mut self,
        id: ModuleId,
        name: &str,
        from: ModuleId,
        wants_module: bool,
    ) -> Vec<Route> {
        let tree = self.tree;
        let module = &tree.modules[id];
        let sees_private = tree.ancestry(from).any(|ancestor| ancestor == id);
        let item = |entry: EntryId| Route {
            target: Target::Item(entry),
            needs: vec![Need::Code(entry.0)],
        };
        let mut routes = Vec::new();
        let visible = || module.enabled().filter(|(_, entry)| sees_private || entry.item.is_public);
        for (index, entry) in visible().filter(|(_, entry)| module.name(entry) == Some(name)) {
            let declared = |target| Route { target, needs: vec![Need::Declaration((id, index))] };
            routes.push(match entry.child {
                Some(Ok(child)) => declared(Target::Module(child)),
                Some(Err(_)) => declared(Target::Outside),
                None => item((id, index)),
            });
        }
        if wants_module && routes.iter().any(|route| matches!(route.target, Target::Module(_))) {
            routes.retain(|route| matches!(route.target, Target::Module(_)));
            return routes;
        }
        if id == LIBRARY && !wants_module {
            for (owner, module) in tree.modules.iter().enumerate() {
                let macros = module.enabled().filter(|(_, entry)| {
                    module.exports_macro(entry) && module.name(entry) == Some(name)
                });
                routes.extend(macros.map(|(index, _)| item((owner, index))));
            }
        }
        if self.open.iter().any(|open| open.0 == id && open.1 == name) {
            return routes;
        }

        self.open.push((id, name.into()));
        let mut guesses = Vec::new();
        for (index, entry) in visible() {
            for (leaf, import) in entry.imports.iter().enumerate() {
                let need = [Need::Import((id, index), leaf)];
                if import.name.as_deref() == Some(name) {
                    let mut found = self.walk(id, &import.path, wants_module);
                    if found.is_empty() {
                        found.push(Route { target: Target::Outside, needs: Vec::new() });
                    }
                    routes.extend(prefixed(&need, found));
                } else if import.name.is_none() {
                    for glob in prefixed(&need, self.walk(id, &import.path, true)) {
                        match glob.target {
                            Target::Module(other) => routes.extend(prefixed(
                                &glob.needs,
                                self.look_up(other, name, id, wants_module),
                            )),
                            _ => guesses.push(Route { target: Target::Outside, ..glob }),
                        }
                    }
                }
            }
        }
        self.open.pop();

        // A macro call may define any name that its module mentions.
        let mentions = || {
            module
                .enabled()
                .flat_map(|(_, entry)| &entry.code)
                .any(|&token| module.source.word(token) == Some(name))
        };
        let call = module.enabled().find(|(_, entry)| !entry.item.is_declaration(&module.source));
        if routes.is_empty() {
            guesses.extend(call.filter(|_| mentions()).map(|(index, _)| item((id, index))));
            return guesses;
        }
        routes
    }
}

fn prefixed(needs: &[Need], mut routes: Vec<Route>) -> Vec<Route> {
    routes.iter_mut().for_each(|route| route.needs.extend(needs));
    routes
}
