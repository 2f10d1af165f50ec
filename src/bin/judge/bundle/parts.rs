//! The library, cut into the smallest pieces that a submission takes or leaves.

use super::pasted::withheld_within;
use crate::error::Result;
use crate::rust::item::{around, Item};
use crate::rust::modules::{Entry, ModuleId, ModuleTree, ROOT};
use crate::rust::path::{leaves, Leaf};
use crate::rust::source::Source;
use std::ops::Range;

pub type PartId = usize;

pub enum PartKind {
    /// The `mod` item alone, without its contents.
    Module(Result<ModuleId>),
    Import(Leaf),
    /// A struct, an enum, a union or a trait.
    Type,
    Alias,
    /// A function, a constant or a static.
    Value,
    Macro,
    /// An `impl` of a trait is one part, with all that is in it.
    TraitImpl,
    /// An inherent `impl` is its header alone, as its items are members.
    InherentImpl,
    /// An item of an inherent `impl`, or a method or a constant that a trait provides.
    Member,
    /// A macro call or an `extern` block, whose contents we cannot see.
    Call,
}

pub struct Part {
    pub kind: PartKind,
    pub module: ModuleId,
    /// The parent is its `impl` or trait, or else its module's own part. The root module has no part.
    pub parent: Option<PartId>,
    pub item: Item,
    /// The name is empty if it has none.
    pub name: String,
    /// The tokens of its members, which are parts of their own.
    members: Vec<Range<usize>>,
}

pub struct Parts {
    pub tree: ModuleTree,
    /// Parts are in the order of the text, so a parent comes before what it holds.
    pub all: Vec<Part>,
}

impl Parts {
    pub fn new(tree: ModuleTree) -> Parts {
        let mut all = Vec::new();
        add_module(&tree, ROOT, None, &mut all);
        Parts { tree, all }
    }

    pub fn source(&self, part: PartId) -> &Source {
        &self.tree.modules[self.all[part].module].source
    }

    pub fn in_module(&self, module: ModuleId) -> impl Iterator<Item = (PartId, &Part)> {
        self.all.iter().enumerate().filter(move |(_, part)| part.module == module)
    }

    /// The part, its parent, and so on up.
    pub fn ancestry(&self, part: PartId) -> impl Iterator<Item = PartId> + '_ {
        std::iter::successors(Some(part), |&part| self.all[part].parent)
    }

    /// The part's own tokens, as far as a paste holds them.
    pub fn code(&self, id: PartId) -> Vec<usize> {
        let Part { kind, item, members, .. } = &self.all[id];
        match kind {
            PartKind::Module(_) => (item.tokens.start..item.keyword).collect(),
            PartKind::Import(leaf) => {
                (item.tokens.start..item.keyword).chain(leaf.path.clone()).collect()
            }
            _ => {
                let mut holes = withheld_within(self.source(id), item.keyword..item.tokens.end);
                holes.extend(members.iter().cloned());
                holes.sort_by_key(|hole| hole.start);
                around(item.tokens.clone(), &holes)
            }
        }
    }

    pub fn is_exported_macro(&self, id: PartId) -> bool {
        let part = &self.all[id];
        matches!(part.kind, PartKind::Macro)
            && part.item.attribute(self.source(id), "macro_export").is_some()
    }

    /// The tokens of an `impl` that say which trait it is of, and for which type. For an alias,
    /// those of its type.
    pub fn header(&self, id: PartId) -> Range<usize> {
        header(self.source(id), &self.all[id].item)
    }
}

fn header(source: &Source, item: &Item) -> Range<usize> {
    if source.text(item.keyword) == "type" {
        let end = item.tokens.end - 1;
        return (source.after_generics(item.keyword + 2) + 1).min(end)..end;
    }
    let start = source.after_generics(item.keyword + 1);
    let body = item.body(source).unwrap_or(start);
    start..source.find(start..body, "where").unwrap_or(body)
}

fn add_module(tree: &ModuleTree, module: ModuleId, parent: Option<PartId>, all: &mut Vec<Part>) {
    let source = &*tree.modules[module].source;
    let part = |kind, item: &Item, parent| {
        let name = item.name(source).unwrap_or_default().into();
        Part { kind, module, parent, item: item.clone(), name, members: Vec::new() }
    };
    for Entry { item, child } in tree.modules[module].enabled() {
        let id = all.len();
        let keyword = source.text(item.keyword);
        let is_for_a_trait = || source.find(header(source, item), "for").is_some();
        let kind = match (keyword, child) {
            (_, Some(child)) => PartKind::Module(child.clone()),
            ("use", _) => {
                for leaf in leaves(source, item.keyword) {
                    let name = leaf.name(source).into();
                    all.push(Part { name, ..part(PartKind::Import(leaf), item, parent) });
                }
                continue;
            }
            ("struct" | "enum" | "union" | "trait", _) => PartKind::Type,
            ("type", _) => PartKind::Alias,
            ("fn" | "const" | "static", _) => PartKind::Value,
            ("macro_rules", _) => PartKind::Macro,
            ("impl", _) if is_for_a_trait() => PartKind::TraitImpl,
            ("impl", _) => PartKind::InherentImpl,
            _ => PartKind::Call,
        };
        let mut members = match kind {
            PartKind::InherentImpl => item.members(source),
            _ if keyword == "trait" => item.members(source),
            _ => Vec::new(),
        };
        let is_provided = |member: &Item| match source.text(member.keyword) {
            "fn" => member.body(source).is_some(),
            "const" => source.find(member.tokens.clone(), "=").is_some(),
            _ => false,
        };
        members.retain(|member| !member.is_disabled && (keyword == "impl" || is_provided(member)));
        let ranges = members.iter().map(|member| member.tokens.clone()).collect();
        all.push(Part { members: ranges, ..part(kind, item, parent) });
        for member in &members {
            let kind =
                if member.is_declaration(source) { PartKind::Member } else { PartKind::Call };
            all.push(part(kind, member, Some(id)));
        }
        if let Some(Ok(child)) = child {
            add_module(tree, *child, Some(id), all);
        }
    }
}
