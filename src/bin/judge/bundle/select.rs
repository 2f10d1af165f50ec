//! The search for needed parts.
//!
//! A part is needed if a needed part uses it, which the compiler has told us. The rest is what can
//! matter without being named, and each rule below errs on the side of carrying it.

use super::annotate::{Target, Zone};
use super::graph::Graph;
use super::mentions::{is_failing_cfg, Mentions};
use super::parts::{PartId, PartKind, Parts};
use super::pasted::withholds;
use crate::rust::item::{around, disabled_within};
use crate::rust::modules::ModuleId;
use crate::workspace::{Approach, Form};

/// Tells for each part whether `approach` needs it. `targets` are what the compiler says it uses.
pub fn select(parts: &Parts, graph: &Graph, approach: &Approach, targets: &[Target]) -> Vec<bool> {
    let mut search = Selector::new(parts, graph);
    for source in approach.tree.files() {
        let code = around(source.all(), &disabled_within(source, source.all()));
        search.mentions.read(source, &code, Some(&graph.options));
    }
    if matches!(approach.form, Form::Function { .. }) {
        // The `main` that is written for it names this module.
        search.mentions.paths.insert("harness");
    }
    for &target in targets {
        search.add_target(target);
    }
    // What is used without being named depends on all the rest, so look until nothing changes.
    loop {
        let mut has_grown = false;
        for id in 0..parts.all.len() {
            if !search.is_needed[id] && search.matters(id) {
                search.add(id);
                has_grown = true;
            }
        }
        if !has_grown {
            return search.is_needed;
        }
    }
}

struct Selector<'s> {
    parts: &'s Parts,
    graph: &'s Graph,
    is_needed: Vec<bool>,
    /// For each part, whether a `cfg` kept it from the compiler.
    is_unseen: Vec<bool>,
    /// For each part, whether `cfg(not(pasted))` keeps it out.
    is_withheld: Vec<bool>,
    /// For each module, whether it has a needed part that is no import and no module.
    has_code: Vec<bool>,
    /// For each module, whether it or any module in it has such a part.
    has_code_below: Vec<bool>,
    mentions: Mentions<'s>,
}

impl<'s> Selector<'s> {
    fn new(parts: &'s Parts, graph: &'s Graph) -> Self {
        let mut is_unseen = Vec::new();
        let mut is_withheld = Vec::new();
        for part in &parts.all {
            let module = &parts.tree.modules[part.module];
            let mut attributes = part.item.attributes.iter().chain(&module.inner_attributes);
            let fails =
                attributes.any(|cfg| is_failing_cfg(&module.source, cfg.name, &graph.options));
            is_unseen.push(fails || part.parent.is_some_and(|parent| is_unseen[parent]));
            let is_local = withholds(&module.source, &part.item);
            is_withheld.push(is_local || part.parent.is_some_and(|parent| is_withheld[parent]));
        }
        let no_modules = vec![false; parts.tree.modules.len()];
        Selector {
            parts,
            graph,
            is_needed: vec![false; parts.all.len()],
            is_unseen,
            is_withheld,
            has_code: no_modules.clone(),
            has_code_below: no_modules,
            mentions: Mentions::default(),
        }
    }

    fn add(&mut self, id: PartId) {
        if self.is_needed[id] || self.is_withheld[id] {
            return;
        }
        self.is_needed[id] = true;
        let parts = self.parts;
        let part = &parts.all[id];
        let is_seen = !self.is_unseen[id];
        self.mentions.read(
            parts.source(id),
            &parts.code(id),
            is_seen.then_some(&self.graph.options),
        );
        if let Some(parent) = part.parent {
            self.add(parent);
        }
        match &part.kind {
            PartKind::Module(_) => {}
            PartKind::Import(leaf) => {
                let path = leaf.path.iter().filter_map(|&token| parts.source(id).word(token));
                self.mentions.paths.extend(path.clone());
                // What goes by another name here is as unresolved as that name.
                if self.mentions.unresolved.contains(part.name.as_str()) {
                    self.mentions.unresolved.extend(path);
                }
            }
            _ => {
                self.add_code_to(part.module);
                self.follow_uses(id);
            }
        }
    }

    fn follow_uses(&mut self, id: PartId) {
        for &(_, target) in self.graph.uses[id].iter().filter(|(zone, _)| *zone != Zone::Hidden) {
            self.add_target(target);
        }
    }

    fn add_target(&mut self, target: Target) {
        match target {
            Target::Part(id) => self.add(id),
            Target::Generated(module) => self.add_code_to(module),
        }
    }

    fn add_code_to(&mut self, module: ModuleId) {
        self.has_code[module] = true;
        for ancestor in self.parts.tree.ancestry(module) {
            self.has_code_below[ancestor] = true;
        }
    }

    fn has(&self, target: Target) -> bool {
        match target {
            Target::Part(id) => self.is_needed[id],
            Target::Generated(module) => self.has_code[module],
        }
    }

    /// Whether a part matters although no needed part is known to use it.
    fn matters(&self, id: PartId) -> bool {
        let part = &self.parts.all[id];
        let name = part.name.as_str();
        let parent_is_needed = part.parent.map_or(true, |parent| self.is_needed[parent]);
        let Mentions { words, paths, unresolved, defined } = &self.mentions;
        let names = if self.is_unseen[id] { words } else { unresolved };
        let may_be_meant = || names.contains(name);
        let by_kind = match part.kind {
            _ if self.is_withheld[id] => return false,
            PartKind::Module(_) => return parent_is_needed && paths.contains(name),
            PartKind::Import(_) => return parent_is_needed && self.import_matters(id),
            PartKind::InherentImpl => return false,
            PartKind::TraitImpl => self.may_apply(id),
            PartKind::Member => part.parent.is_some_and(|owner| match self.parts.all[owner].kind {
                PartKind::Type => parent_is_needed && (may_be_meant() || defined.contains(name)),
                _ => may_be_meant() && self.may_apply(owner),
            }),
            // Within one module the compiler does not tell of every use of what a macro defines.
            PartKind::Call => {
                self.has_code[part.module] || self.is_unseen[id] && self.names_a_needed_type(id)
            }
            // A macro can be in scope without its module being named.
            PartKind::Macro => return may_be_meant(),
            PartKind::Type | PartKind::Alias | PartKind::Value => {
                parent_is_needed && may_be_meant()
            }
        };
        let mut carried_with = self.graph.uses[id].iter().filter(|(zone, _)| *zone == Zone::Hidden);
        by_kind
            || self.graph.linked.contains(&id)
            || carried_with.any(|&(_, target)| self.has(target))
    }

    fn import_matters(&self, id: PartId) -> bool {
        let part = &self.parts.all[id];
        let name = part.name.as_str();
        if !part.item.is_public && !self.has_code_below[part.module] {
            return false;
        }
        let is_mentioned = name == "*" || self.mentions.words.contains(name);
        let uses = &self.graph.uses[id];
        // A trait from outside is used by calling its methods, and we do not know what is a trait.
        if uses.is_empty() {
            return is_mentioned || !name.starts_with(char::is_lowercase);
        }
        uses.iter().any(|&(_, target)| match target {
            Target::Part(used) => {
                match self.parts.source(used).text(self.parts.all[used].item.keyword) {
                    "mod" => is_mentioned,
                    "trait" if self.is_needed[used] => true,
                    _ => {
                        is_mentioned && self.is_needed[used]
                            || self.mentions.unresolved.contains(name)
                    }
                }
            }
            Target::Generated(_) => self.has(target) || self.mentions.unresolved.contains(name),
        })
    }

    /// An `impl` can only apply where every type and trait in its header exists.
    fn may_apply(&self, id: PartId) -> bool {
        if self.is_unseen[id] {
            let is_in_needed_module = self.has_code[self.parts.all[id].module];
            return is_in_needed_module || self.names_a_needed_type(id);
        }
        let mut conditions = Vec::new();
        self.add_conditions(id, Zone::Header, &mut conditions);
        conditions.iter().all(|&target| self.has(target))
    }

    /// Adds the types and traits that a zone of a part is sure to be made of.
    fn add_conditions(&self, id: PartId, zone: Zone, conditions: &mut Vec<Target>) {
        for &(_, target) in self.graph.uses[id].iter().filter(|(own, _)| *own == zone) {
            let Target::Part(used) = target else { continue };
            match self.parts.all[used].kind {
                PartKind::Type => conditions.push(target),
                PartKind::Alias => self.add_conditions(used, Zone::Header, conditions),
                _ => {}
            }
        }
    }

    /// The best that can be said of a part that the compiler did not see.
    fn names_a_needed_type(&self, id: PartId) -> bool {
        let source = self.parts.source(id);
        let tokens = match self.parts.all[id].kind {
            PartKind::Call => self.parts.all[id].item.tokens.clone(),
            _ => self.parts.header(id),
        };
        let words: Vec<_> = tokens.filter_map(|token| source.word(token)).collect();
        self.parts.all.iter().zip(&self.is_needed).any(|(part, &is_needed)| {
            is_needed
                && matches!(part.kind, PartKind::Type | PartKind::Alias)
                && words.contains(&part.name.as_str())
        })
    }
}
