//! Writes the selected parts of the library, as a module of a paste.

use super::annotate::Target;
use super::edit::is_for_readers;
use super::edit::{self, after, before, replace, with_comments, without, Edit, Replacement};
use super::generated::{self, Export};
use super::parts::{Part, PartId, PartKind, Parts};
use super::pasted::{keeps, withheld_within, PASTED};
use super::{carry, Graph, Program, Solution, LIBRARY_HEADING};
use crate::error::{Result, SourceError};
use crate::rust::item::Attribute;
use crate::rust::modules::{Module, ModuleId, ROOT};
use crate::rust::path::{calls_macro, names_crate};
use crate::rust::source::Source;

/// A path in the library may start at its root by either name.
const ROOT_NAMES: [&str; 2] = ["crate", "practice"];

pub fn as_module(
    parts: &Parts,
    graph: &Graph,
    is_needed: &[bool],
    solution: &Solution,
) -> Result<Program> {
    let generated = &generated::exports(parts, is_needed, &solution.called_macros());
    let users_macros = &solution.own_macros();
    let mut contents =
        LibraryWriter { parts, graph, is_needed, users_macros, generated }.write()?;
    let mut program = Program::default();
    program.push(&format!("\n{LIBRARY_HEADING}\n#[allow(unused)]\nmod practice {{"));
    // Tabs take an eighth off a submission's size.
    contents.reindent(|indentation| indentation.replace("    ", "\t"));
    program.append(contents.trimmed());
    program.push("}\n");
    Ok(program)
}

struct LibraryWriter<'w> {
    parts: &'w Parts,
    graph: &'w Graph,
    is_needed: &'w [bool],
    /// The solution's own, whose scope reaches into the library's module.
    users_macros: &'w [&'w str],
    generated: &'w [Export<'w>],
}

impl LibraryWriter<'_> {
    fn write(&self) -> Result<Program> {
        let mut program = Program::default();
        edit::write(&self.parts.tree, ROOT, &|module| self.edits(module), &mut program)?;
        for Export { name, .. } in self.generated {
            program.push(&format!("pub(crate) use {name};\n"));
        }
        Ok(program)
    }

    fn edits(&self, id: ModuleId) -> Result<Vec<Edit>> {
        let module = &self.parts.tree.modules[id];
        let source = &*module.source;
        let remove = |tokens| (with_comments(source, tokens), Replacement::Nothing);
        let mut edits = inner_attribute_edits(module)?;
        let disabled = module.entries.iter().filter(|entry| entry.item.is_disabled);
        edits.extend(disabled.map(|entry| remove(entry.item.tokens.clone())));
        for (id, Part { kind, item, .. }) in self.parts.in_module(id) {
            let is_kept = match kind {
                PartKind::Import(_) => self.leaves_beside(id).any(|leaf| self.is_needed[leaf]),
                _ => self.is_needed[id],
            };
            if !is_kept {
                edits.push(remove(item.tokens.clone()));
                continue;
            }
            let mut code = self.parts.code(id);
            // A macro may match on attributes, so only those that are ours are looked for further in.
            let is_ours =
                |token: usize| source.inside(token + 1).any(|inner| source.text(inner) == PASTED);
            let attributes = code.iter().filter(|&&token| {
                source.text(token) == "#"
                    && (token < item.keyword
                        || is_ours(token)
                        || matches!(kind, PartKind::Type)
                        || generated::is_export(source, token))
            });
            let attributes =
                attributes.filter_map(|&token| Attribute::outer(source, token).into_iter().next());
            let dropped: Vec<_> =
                attributes.filter(|attribute| self.drops(source, attribute)).collect();
            code.retain(|token| !dropped.iter().any(|attribute| attribute.tokens.contains(token)));
            carry::check(module, &code, |_| false)?;
            edits.extend(dropped.iter().map(|attribute| without_attribute(source, attribute)));
            match kind {
                PartKind::Module(child) => edits.extend(edit::inline(source, item, child.clone()?)),
                PartKind::Import(_) => edits.extend(self.import_edits(id)),
                _ => edits.extend(
                    withheld_within(source, item.keyword..item.tokens.end).into_iter().map(remove),
                ),
            }
            edits.extend(code.iter().filter_map(|&token| self.path_edit(id, token)));
            edits.extend(self.export_edit(id));
            let is_inside =
                |export: &Export| self.parts.ancestry(export.call).skip(1).any(|part| part == id);
            if self.generated.iter().any(is_inside) && item.attribute(source, "macro_use").is_none()
            {
                edits.push(before(source, item.tokens.start, "#[macro_use] "));
            }
        }
        edits.extend(without_docs(module));
        Ok(edits)
    }

    fn drops(&self, source: &Source, attribute: &Attribute) -> bool {
        match source.text(attribute.name) {
            "macro_export" => true,
            name => is_for_readers(name) || keeps(source, attribute) == Some(true),
        }
    }

    /// All the leaves of the `use` item that holds this one.
    fn leaves_beside(&self, id: PartId) -> impl Iterator<Item = PartId> + '_ {
        let is_beside = move |&other: &PartId| {
            let [this, other] = [id, other].map(|id| &self.parts.all[id]);
            this.module == other.module && this.item.keyword == other.item.keyword
        };
        let first = (0..=id).rev().take_while(is_beside).last().unwrap_or(id);
        (first..self.parts.all.len()).take_while(is_beside)
    }

    /// Leaves out the leaves that are not needed.
    fn import_edits(&self, id: PartId) -> Vec<Edit> {
        let source = self.parts.source(id);
        let item = &self.parts.all[id].item;
        let needed: Vec<_> = self.leaves_beside(id).filter(|&leaf| self.is_needed[leaf]).collect();
        let mut edits = Vec::new();
        // A paste's macros are not exported, and so cannot be imported with `pub`.
        let mut uses = needed.iter().flat_map(|&leaf| &self.graph.uses[leaf]);
        let is_macro =
            |target| matches!(target, Target::Part(used) if self.parts.is_exported_macro(used));
        if source.before(item.keyword) == "pub" && uses.any(|&(_, target)| is_macro(target)) {
            edits.push(replace(source, item.keyword - 1..item.keyword, "pub(crate)"));
        }
        let texts = needed.iter().filter_map(|&leaf| match &self.parts.all[leaf].kind {
            PartKind::Import(leaf) if ROOT_NAMES.contains(&source.text(leaf.path[0])) => {
                let text = leaf.to_text(source);
                let (_, below_root) = text.split_once(source.text(leaf.path[0]))?;
                Some(format!("crate::practice{below_root}"))
            }
            PartKind::Import(leaf) => Some(leaf.to_text(source)),
            _ => None,
        });
        let tree = match &texts.collect::<Vec<_>>()[..] {
            _ if needed.len() == self.leaves_beside(id).count() => return edits,
            [only] => only.clone(),
            several => format!("{{{}}}", several.join(", ")),
        };
        edits.push(replace(source, item.keyword..item.tokens.end, format!("use {tree};")));
        edits
    }

    /// Keeps a path or a macro's name meaning what it does in a crate of its own.
    fn path_edit(&self, id: PartId, token: usize) -> Option<Edit> {
        let source = self.parts.source(id);
        let name = source.text(token);
        if ROOT_NAMES.iter().any(|root| names_crate(source, token, root)) {
            let start = token - usize::from(source.before(token) == "::");
            return Some(replace(source, start..token + 1, "crate::practice"));
        }
        // Otherwise the solution would see these too, and its `bag.len()` could mean another method.
        if source.matches_at(token, &["crate", ")"])
            && source.matches_at(token.saturating_sub(2), &["pub", "("])
        {
            let part = &self.parts.all[id];
            let is_just_below_top = self.parts.tree.ancestry(part.module).count() == 2;
            let is_own = token < part.item.keyword || matches!(part.kind, PartKind::Type);
            let scope = if is_just_below_top && is_own { "super" } else { "in crate::practice" };
            return (!self.parts.is_exported_macro(id))
                .then(|| replace(source, token..token + 1, scope));
        }
        if !calls_macro(source, token) {
            return None;
        }
        if let Some(export) = self.parts.all[id].item.attribute(source, "macro_export") {
            let is_local = source.text(export.name + 2) == "local_inner_macros";
            return is_local
                .then(|| replace(source, token..token + 1, format!("$crate::practice::{name}")));
        }
        let is_own = |&(_, target): &(_, Target)| matches!(target, Target::Part(used) if self.parts.all[used].name == name);
        let is_captured =
            self.users_macros.contains(&name) && !self.graph.uses[id].iter().any(is_own);
        is_captured.then(|| replace(source, token..token + 1, format!("::std::{name}")))
    }

    /// `#[macro_export]` would put a macro at the top of the file, among the user's names. It stays
    /// where it is instead, and each module hands it up to the top of the library.
    fn export_edit(&self, id: PartId) -> Option<Edit> {
        let Part { kind, item, parent, .. } = &self.parts.all[id];
        if !matches!(kind, PartKind::Macro | PartKind::Module(_)) {
            return None;
        }
        let is_export = |&inner: &PartId| {
            self.is_needed[inner]
                && self.parts.is_exported_macro(inner)
                && self.parts.ancestry(inner).any(|part| part == id)
        };
        let mut text = String::new();
        for exported in (id..self.parts.all.len()).filter(is_export) {
            let name = &self.parts.all[exported].name;
            let conditions = self.conditions(exported);
            let mut add = |line: String| text += &format!("\n{conditions}pub(crate) {line}");
            let mut home =
                format!("self::{}::export_{name}", self.parts.source(id).text(item.keyword + 1));
            if exported == id {
                add(format!("mod export_{name} {{ pub(crate) use {name}; }}"));
                home = format!("self::export_{name}");
            }
            match parent {
                None => add(format!("use {home}::{name};")),
                Some(_) if exported != id => add(format!("use {home};")),
                Some(_) => {}
            }
        }
        Some(after(self.parts.source(id), item.tokens.end - 1, text))
    }

    /// The `cfg` attributes of a part and of all the modules around it.
    fn conditions(&self, id: PartId) -> String {
        let mut conditions = String::new();
        for id in self.parts.ancestry(id) {
            let Part { item, module, .. } = &self.parts.all[id];
            let Module { source, inner_attributes, .. } = &self.parts.tree.modules[*module];
            for attribute in item.attributes.iter().chain(inner_attributes) {
                if source.text(attribute.name) == "cfg" && !self.drops(source, attribute) {
                    conditions +=
                        &format!("#[{} ", source.compact(attribute.name..attribute.tokens.end));
                }
            }
        }
        conditions
    }
}

fn inner_attribute_edits(module: &Module) -> Result<Vec<Edit>> {
    let source = &*module.source;
    let mut edits = Vec::new();
    for attribute in &module.inner_attributes {
        match source.text(attribute.name) {
            name if is_for_readers(name) => edits.push(without_attribute(source, attribute)),
            name if module.parent.is_none() && !matches!(name, "allow" | "cfg_attr") => {
                return Err(source.error(attribute.name, SourceError::InnerAttribute(name.into())))
            }
            _ => carry::check(module, &attribute.tokens.clone().collect::<Vec<_>>(), |_| false)?,
        }
    }
    Ok(edits)
}

fn without_attribute(source: &Source, attribute: &Attribute) -> Edit {
    without(source, source.span(attribute.tokens.clone()))
}

/// Documentation is for those who call the library. Plain comments stay, as they explain its code.
fn without_docs(module: &Module) -> impl Iterator<Item = Edit> + '_ {
    let source = &*module.source;
    let comments = source.comments_in(&module.span).iter();
    let docs =
        comments.filter(|comment| source.is_inner_doc(comment) || source.is_outer_doc(comment));
    docs.map(|comment| without(source, comment.clone()))
}
