//! The *annotated* library, about which the compiler tells which part uses which.
//!
//! Every part is `#[deprecated]`, with its number as the note. Whatever a macro defines inherits its
//! module's annotation. And each part starts a line with a comment that names it, so a warning's line
//! tells who the user is, and its note tells what is used.

use super::edit::{self, after, before, replace, Edit, Replacement};
use super::mentions::{declares_impl, definite_spans};
use super::parts::{PartId, PartKind, Parts};
use super::program::Program;
use crate::error::Result;
use crate::rust::item::Item;
use crate::rust::modules::{ModuleId, ROOT};
use crate::rust::path::calls_macro;
use crate::rust::source::Source;
use std::collections::BTreeSet;

/// The annotated library's name as a crate.
pub const ANNOTATED: &str = "annotated";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Part(PartId),
    /// Something that a macro call in this module defines.
    Generated(ModuleId),
}

/// Where in a part a use stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zone {
    Anywhere,
    /// The use is in the trait or the type of an `impl`, or in what an alias stands for.
    Header,
    /// The use is inside an `impl` that a macro writes.
    Body,
    /// Not a use of its own: the part hides an `impl` that may be for this target.
    Hidden,
}

pub const ZONES: [Zone; 4] = [Zone::Anywhere, Zone::Header, Zone::Body, Zone::Hidden];

/// What the `warnings` about a solution say that it uses.
pub fn targets(parts: &Parts, warnings: &str) -> Vec<Target> {
    let targets = warnings.lines().filter_map(|warning| target(parts, warning));
    targets.collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn target(parts: &Parts, warning: &str) -> Option<Target> {
    let (text, note) = warning.rsplit_once(": part ")?;
    let names_module = text.contains("deprecated module ") || text.contains("deprecated crate ");
    if note == "root" {
        return (!names_module).then_some(Target::Generated(ROOT));
    }
    // Newer compilers may add their advice after the note.
    let id: PartId = note.split(':').next()?.parse().ok()?;
    match parts.all.get(id)?.kind {
        PartKind::Module(Ok(module)) if !names_module => Some(Target::Generated(module)),
        _ => Some(Target::Part(id)),
    }
}

fn owner(part: PartId, zone: Zone) -> String {
    format!("\n/*@{part} {}*/ ", zone as usize)
}

pub fn read_owner(line: &str) -> Option<(PartId, Zone)> {
    let (part, zone) =
        line.trim_start().strip_prefix("/*@")?.split_once("*/")?.0.split_once(' ')?;
    Some((part.parse().ok()?, *ZONES.get(zone.parse::<usize>().ok()?)?))
}

/// The whole library in one file, annotated.
pub fn annotated(parts: &Parts) -> Result<Program> {
    let mut program = Program::default();
    program.push("#![deprecated(note = \"part root\")]\n");
    edit::write(&parts.tree, ROOT, &|module| Ok(edits(parts, module)), &mut program)?;
    Ok(program)
}

fn edits(parts: &Parts, module: ModuleId) -> Vec<Edit> {
    let source = &*parts.tree.modules[module].source;
    let mut edits = Vec::new();
    let mut attributes = parts.tree.modules[module].inner_attributes.clone();
    for (id, part) in parts.in_module(module) {
        let item = &part.item;
        let start = owner(id, Zone::Anywhere);
        let annotation = format!("{start}#[deprecated(note = \"part {id}\")] ");
        match &part.kind {
            PartKind::Module(Err(_)) => {
                edits.push((edit::with_comments(source, item.tokens.clone()), Replacement::Nothing))
            }
            PartKind::Import(leaf) => {
                let prefix = &source.text[source.span(item.tokens.start..item.keyword + 1)];
                let alone = format!("{start}{prefix} {};", leaf.to_text(source));
                edits.push(before(source, item.tokens.start, alone));
                edits.push((source.span(item.tokens.clone()), Replacement::Nothing));
            }
            PartKind::Call | PartKind::TraitImpl | PartKind::InherentImpl => {
                edits.push(before(source, item.tokens.start, &start))
            }
            _ => edits.push(before(source, item.tokens.start, annotation)),
        }
        match (&part.kind, part.parent) {
            (PartKind::Module(Ok(child)), _) => edits.extend(edit::inline(source, item, *child)),
            (PartKind::TraitImpl | PartKind::InherentImpl | PartKind::Alias, _) => {
                for stretch in definite_spans(source, parts.header(id)) {
                    edits.push(before(source, stretch.start, owner(id, Zone::Header)));
                    edits.push(before(source, stretch.end, &start));
                }
            }
            (PartKind::Macro, _) => edits.extend(impl_bodies(source, item, id)),
            (PartKind::Member, Some(parent)) => {
                edits.push(after(source, item.tokens.end - 1, owner(parent, Zone::Anywhere)))
            }
            _ => {}
        }
        edits.extend(parts.code(id).into_iter().flat_map(|token| stand_ins(source, token)));
        attributes.extend(item.attributes.iter().cloned());
    }
    // An item can be deprecated only once.
    attributes.retain(|attribute| source.text(attribute.name) == "deprecated");
    edits.extend(attributes.into_iter().map(|one| (source.span(one.tokens), Replacement::Nothing)));
    edits
}

/// Sets apart the bodies of a macro's `impl`s, as what they use does not make them apply.
fn impl_bodies(source: &Source, item: &Item, id: PartId) -> Vec<Edit> {
    let mut edits = Vec::new();
    for keyword in item.tokens.clone().filter(|&token| declares_impl(source, token)) {
        let group = source.outermost(keyword..item.tokens.end);
        let mut group =
            group.take_while(|&token| !matches!(source.text(token), ")" | "]" | "}" | ";"));
        let Some(body) = group.find(|&token| source.text(token) == "{") else { continue };
        let is_argument = matches!(source.text(source.after(body)), ">" | ",");
        if !is_argument && !source.inside(body).any(|token| declares_impl(source, token)) {
            edits.push(after(source, body, owner(id, Zone::Body)));
            edits.push(after(source, source.after(body) - 1, owner(id, Zone::Anywhere)));
        }
    }
    edits
}

/// Lets what needs Cargo or a file compile here too. It is refused only if carried.
fn stand_ins(source: &Source, token: usize) -> Vec<Edit> {
    match source.text(token) {
        "env" if calls_macro(source, token) => {
            vec![replace(source, token..source.after(token + 2), "\"\"")]
        }
        "include" | "include_str" | "include_bytes" if source.text(token + 1) == "!" => {
            let folder = source.path.parent().unwrap_or(&source.path).display().to_string() + "/";
            let close = source.after(token + 2) - 1;
            vec![
                after(source, token + 2, format!("concat!({folder:?}, ")),
                before(source, close, ")"),
            ]
        }
        _ => Vec::new(),
    }
}
