//! Writes modules into one file, as small edits to their own text.

use super::edit::{tidying, with_comments, Edit, With};
use super::resolve::Need;
use super::syntax::{self, starts_path, Attribute};
use super::text::Program;
use super::tree::{Entry, Module, ModuleId, Role, Tree, LIBRARY};
use super::{carry, LOCAL};
use std::collections::HashSet;
use std::ops::Range;

pub struct Emitter<'t> {
    pub tree: &'t Tree,
    pub needs: HashSet<Need>,
    /// The name of the module at the top of the file that holds the library.
    pub library: &'t str,
}

impl Emitter<'_> {
    /// Writes what is needed of the library, if anything is.
    pub fn library(&self, program: &mut Program) -> Result<(), String> {
        let in_library = |need: &Need| {
            matches!(
                need,
                Need::Code(LIBRARY)
                    | Need::Declaration((LIBRARY, _))
                    | Need::Import((LIBRARY, _), _)
            )
        };
        if self.needs.iter().any(in_library) {
            program.push(
                "\n// The library modules that the code above reaches, without their comments.\n",
            );
            program.push(&format!("#[allow(unused)]\nmod {} {{\n", self.library));
            self.module(LIBRARY, program)?;
            program.push("}\n");
        }
        Ok(())
    }

    pub fn module(&self, id: ModuleId, program: &mut Program) -> Result<(), String> {
        let module = &self.tree.modules[id];
        let source = &*module.source;
        let mut edits = self.inner_attribute_edits(id)?;
        for (index, entry) in module.entries.iter().enumerate() {
            match self.is_carried(id, index) && !module.exports_macro(entry) {
                true => edits.extend(self.entry_edits(id, index)?),
                false => {
                    edits.push((with_comments(source, entry.item.tokens.clone()), With::Nothing))
                }
            }
        }
        if id != LIBRARY {
            return self.apply(module, module.span.clone(), edits, program);
        }
        // The exported macros go first, but inner attributes must stay before them.
        let body = module
            .inner_attributes
            .last()
            .map_or(module.span.start, |last| source.span(last.tokens.clone()).end);
        let (head, rest) = edits.into_iter().partition(|edit| edit.0.start < body);
        self.apply(module, module.span.start..body, head, program)?;
        self.exported_macros(program)?;
        self.apply(module, body..module.span.end, rest, program)
    }

    fn is_carried(&self, id: ModuleId, index: usize) -> bool {
        let module = &self.tree.modules[id];
        let entry = &module.entries[index];
        !entry.item.is_disabled
            && match module.keyword(entry) {
                "mod" => self.needs.contains(&Need::Declaration((id, index))),
                "use" if module.role == Role::Library => {
                    self.needed_leaves(id, index).next().is_some()
                }
                _ => self.needs.contains(&Need::Code(id)),
            }
    }

    fn needed_leaves(&self, id: ModuleId, index: usize) -> impl Iterator<Item = &str> {
        let leaves = self.tree.modules[id].entries[index].imports.iter().enumerate();
        leaves
            .filter(move |&(leaf, _)| self.needs.contains(&Need::Import((id, index), leaf)))
            .map(|(_, import)| import.text.as_str())
    }

    /// `#[macro_export]` would put a macro at the top of the file, among the user's names. These
    /// go to the top of the library instead, by a glob so that a module may have the same name.
    fn exported_macros(&self, program: &mut Program) -> Result<(), String> {
        let mut is_open = false;
        for (id, module) in self.tree.modules.iter().enumerate() {
            for (index, entry) in module
                .enabled()
                .filter(|&(index, entry)| module.exports_macro(entry) && self.is_carried(id, index))
            {
                if !std::mem::replace(&mut is_open, true) {
                    program.push("\n#[macro_use]\nmod exported_macros {\n");
                }
                let conditions = self.conditions(id, entry);
                program.push(&conditions);
                self.apply(
                    module,
                    module.source.span(entry.item.tokens.clone()),
                    self.entry_edits(id, index)?,
                    program,
                )?;
                program.push(&format!(
                    "\n{conditions}pub(crate) use {};\n",
                    module.source.text(entry.item.keyword + 2)
                ));
            }
        }
        program.push(if is_open { "}\npub(crate) use self::exported_macros::*;\n" } else { "" });
        Ok(())
    }

    /// The `cfg` attributes of an entry and of all the modules around it.
    fn conditions(&self, id: ModuleId, entry: &Entry) -> String {
        let module = &self.tree.modules[id];
        let source = &module.source;
        let attributes = entry.item.attributes.iter().chain(&module.inner_attributes);
        let conditions = attributes.filter(|attribute| source.text(attribute.name) == "cfg");
        let own: Vec<_> = conditions
            .map(|cfg| format!("#{}\n", &source.text[source.span(cfg.name - 1..cfg.tokens.end)]))
            .collect();
        let outer = self.tree.declaration(id).map(|(parent, index)| {
            self.conditions(parent, &self.tree.modules[parent].entries[index])
        });
        own.concat() + &outer.unwrap_or_default()
    }

    /// Inner attributes cannot stand at the top of a submission, as a judge may put code before it.
    fn inner_attribute_edits(&self, id: ModuleId) -> Result<Vec<Edit>, String> {
        let module = &self.tree.modules[id];
        let source = &*module.source;
        let is_top = module.parent.is_none();
        let mut edits = Vec::new();
        for attribute in &module.inner_attributes {
            carry::check(
                module,
                attribute.tokens.clone().filter(|_| source.text(attribute.name) != "doc"),
            )?;
            match source.text(attribute.name) {
                "allow" if is_top && module.role == Role::Solution => {
                    let outer = format!(
                        "#{} ",
                        attribute
                            .tokens
                            .clone()
                            .skip(2)
                            .map(|token| source.text(token))
                            .collect::<String>()
                    );
                    for (_, entry) in
                        module.enabled().filter(|(_, entry)| entry.item.is_declaration(source))
                    {
                        let start = source.tokens[entry.item.tokens.start].span.start;
                        edits.push((start..start, With::Text(outer.clone())));
                    }
                }
                "doc" | "warn" | "deny" | "forbid" | "expect" => {}
                name if !is_top
                    || module.role != Role::Solution && matches!(name, "allow" | "cfg_attr") =>
                {
                    continue
                }
                name => {
                    return Err(source.error(
                        attribute.name,
                        &format!("a submission cannot carry `#![{name}]` here"),
                    ))
                }
            }
            edits.push((source.span(attribute.tokens.clone()), With::Nothing));
        }
        Ok(edits)
    }

    fn entry_edits(&self, id: ModuleId, index: usize) -> Result<Vec<Edit>, String> {
        let module = &self.tree.modules[id];
        let (source, entry) = (&*module.source, &module.entries[index]);
        let Entry { item, code, .. } = entry;
        let mut edits = Vec::new();
        let is_left_out = |attribute: &&Attribute| match source.text(attribute.name) {
            "doc" | "macro_export" => module.role == Role::Library,
            name => name == "path",
        };
        let left_out: Vec<_> = item
            .attributes
            .iter()
            .filter(is_left_out)
            .map(|attribute| attribute.tokens.clone())
            .collect();
        carry::check(
            module,
            code.iter()
                .copied()
                .filter(|token| !left_out.iter().any(|tokens| tokens.contains(token))),
        )?;
        edits.extend(left_out.into_iter().map(|tokens| (source.span(tokens), With::Nothing)));
        edits.extend(code.iter().filter_map(|&token| self.path_edit(id, entry, token)));

        let leaves: Vec<_> = self.needed_leaves(id, index).collect();
        if let Some(child) = &entry.child {
            edits.push((
                source.tokens[item.keyword + 1].span.end..source.span(item.tokens.clone()).end,
                With::Module(child.clone()?),
            ));
        } else if module.role == Role::Library
            && module.keyword(entry) == "use"
            && leaves.len() < entry.imports.len()
        {
            let in_library = |leaf: &&str| match leaf.strip_prefix("crate") {
                Some(rest) if rest.starts_with([':', ' ']) => {
                    format!("crate::{}{rest}", self.library)
                }
                _ => leaf.to_string(),
            };
            let leaves = leaves.iter().map(in_library).collect::<Vec<_>>().join(", ");
            edits.push((
                source.span(item.keyword..item.tokens.end),
                With::Text(format!("use {{{leaves}}};")),
            ));
        } else {
            let (_, disabled) = syntax::enabled(source, item.tokens.clone());
            edits.extend(
                disabled.into_iter().map(|tokens| (with_comments(source, tokens), With::Nothing)),
            );
        }
        Ok(edits)
    }

    /// Mends a path that starts at a crate's root, as every root moves.
    fn path_edit(&self, id: ModuleId, entry: &Entry, token: usize) -> Option<Edit> {
        let module = &self.tree.modules[id];
        let source = &*module.source;
        let (before, next) = (source.before(token), source.text(token + 1));
        let is_top_of_solution = module.role == Role::Solution && module.parent.is_none();
        let starts = starts_path(source, token)
            && (next == "::"
                || next == "as" && (before == "use" || module.keyword(entry) == "use"));
        let may_leave_scope =
            || entry.code.iter().any(|&token| matches!(source.text(token), "macro_rules" | "mod"));
        let (tokens, text) = match (source.text(token), module.role) {
            ("super", _) if is_top_of_solution && token == entry.item.keyword.wrapping_sub(2) => {
                (token..token + 1, "crate".into())
            }
            _ if !starts => return None,
            ("crate", Role::Library) => (token..token + 1, format!("crate::{}", self.library)),
            ("crate", Role::Local) => (token..token + 1, format!("crate::{LOCAL}")),
            ("crate", Role::Solution) => (token..token + 3, "crate".into()),
            ("practice", Role::Library) => return None,
            ("practice", _) if before == "::" => {
                (token - 1..token + 1, format!("crate::{}", self.library))
            }
            // Beside the library's module the path works as it is, unless it is taken elsewhere.
            ("practice", _) if is_top_of_solution && !may_leave_scope() => return None,
            ("practice", _) => (token..token + 1, format!("crate::{}", self.library)),
            _ => return None,
        };
        Some((source.span(tokens), With::Text(text)))
    }

    /// Copies `span` with `edits`, of which any inside an earlier one is void.
    fn apply(
        &self,
        module: &Module,
        span: Range<usize>,
        mut edits: Vec<Edit>,
        program: &mut Program,
    ) -> Result<(), String> {
        let source = &*module.source;
        edits.extend(tidying(module, &span));
        edits.sort_by_key(|(range, _)| {
            (range.start, !range.is_empty(), std::cmp::Reverse(range.end))
        });
        let mut copied = span.start;
        for (range, with) in edits {
            let range = range.start.max(span.start)..range.end.min(span.end);
            if range.start < copied && (range.end <= copied || !matches!(with, With::Nothing)) {
                continue;
            }
            program.copy(source, copied..range.start.max(copied));
            match with {
                With::Text(text) => program.push(&text),
                // The solution keeps its line numbers.
                With::Nothing if module.role == Role::Solution => {
                    program.push(&"\n".repeat(
                        source.text[range.start.max(copied)..range.end].matches('\n').count(),
                    ))
                }
                With::Nothing => {}
                With::Module(child) => {
                    let is_file = self.tree.modules[child].span.start == 0;
                    program.push(if is_file { " {\n" } else { " {" });
                    self.module(child, program)?;
                    if is_file {
                        program.end_line();
                    }
                    program.push("}");
                }
            }
            copied = range.end;
        }
        program.copy(source, copied..span.end);
        Ok(())
    }
}
