//! Parts that have an effect on code which never names them.
//!
//! An `impl` may hide in a macro call, a function or a constant. By the orphan rule it must be for a
//! type or of a trait that the library defines, so it can only matter where one that it names does.

use super::annotate::{Target, Zone};
use super::mentions::declares_impl;
use super::parts::{PartId, PartKind, Parts};

/// Attributes that make an item count just by being there.
const LINKING: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "link_section"];

type Uses = [Vec<(Zone, Target)>];

pub struct Unnamed {
    /// Each part has the types and traits that an `impl` hidden in it may be for.
    pub hidden_impls: Vec<Vec<Target>>,
    pub linked: Vec<PartId>,
}

impl Unnamed {
    pub fn find(parts: &Parts, uses: &Uses) -> Unnamed {
        let ids = 0..parts.all.len();
        let holds_impl: Vec<_> = ids.clone().map(|id| holds_impl(parts, id)).collect();
        let links: Vec<_> = ids.clone().map(|id| links(parts, id)).collect();
        let mut unseen_macros = Vec::new();
        let mut has_macro_makers = false;
        let mut unnamed = Unnamed { hidden_impls: vec![Vec::new(); ids.len()], linked: Vec::new() };
        for id in
            ids.filter(|&id| !matches!(parts.all[id].kind, PartKind::Macro | PartKind::Import(_)))
        {
            let writers =
                reachable(id, uses, |used| matches!(parts.all[used].kind, PartKind::Macro));
            if writers.iter().any(|&writer| links[writer]) {
                unnamed.linked.push(id);
            }
            if matches!(parts.all[id].kind, PartKind::Call) {
                let makes_macro = writers.iter().any(|&writer| holds_macro(parts, writer));
                has_macro_makers |= makes_macro;
                if makes_macro || writers.len() == 1 {
                    unseen_macros.push(id);
                }
            }
            if writers.iter().any(|&writer| holds_impl[writer]) {
                unnamed.hidden_impls[id] = types_named(parts, uses, &writers, &holds_impl);
            }
        }
        // A macro that a macro defines has no annotation, so nothing is known of what its calls write.
        if has_macro_makers {
            unnamed.linked.extend(unseen_macros);
        }
        unnamed
    }
}

/// A part, and those that it uses directly or in turn, as far as they are `followed`.
fn reachable(start: PartId, uses: &Uses, followed: impl Fn(PartId) -> bool) -> Vec<PartId> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&user) = found.get(next) {
        for &(_, target) in &uses[user] {
            match target {
                Target::Part(used) if followed(used) && !found.contains(&used) => found.push(used),
                _ => {}
            }
        }
        next += 1;
    }
    found
}

fn types_named(parts: &Parts, uses: &Uses, writers: &[PartId], holds_impl: &[bool]) -> Vec<Target> {
    let mut named = Vec::new();
    for &writer in writers {
        // An `impl`'s body only counts if a macro in it may write a further one.
        let writes_more = uses[writer].iter().any(|&(zone, target)| match target {
            Target::Part(used) if zone == Zone::Body => {
                let macros =
                    reachable(used, uses, |id| matches!(parts.all[id].kind, PartKind::Macro));
                writers.contains(&used) && macros.iter().any(|&id| holds_impl[id])
            }
            _ => false,
        });
        let counted = uses[writer].iter().filter(|(zone, _)| *zone != Zone::Body || writes_more);
        named.extend(counted.map(|&(_, target)| target));
    }
    for target in named.clone() {
        let Target::Part(alias) = target else { continue };
        if matches!(parts.all[alias].kind, PartKind::Alias) {
            let aliases =
                reachable(alias, uses, |id| matches!(parts.all[id].kind, PartKind::Alias));
            named.extend(aliases.iter().flat_map(|&id| &uses[id]).map(|&(_, target)| target));
        }
    }
    named.retain(|&target| match target {
        Target::Part(id) => matches!(parts.all[id].kind, PartKind::Type),
        Target::Generated(_) => true,
    });
    named
}

fn holds_impl(parts: &Parts, id: PartId) -> bool {
    let source = parts.source(id);
    let own = parts.all[id].item.keyword;
    let is_another = |token| token != own && declares_impl(source, token);
    source.text(own) == "include" || parts.code(id).into_iter().any(is_another)
}

fn holds_macro(parts: &Parts, id: PartId) -> bool {
    let item = &parts.all[id].item;
    (item.keyword + 1..item.tokens.end).any(|token| parts.source(id).text(token) == "macro_rules")
}

fn links(parts: &Parts, id: PartId) -> bool {
    let source = parts.source(id);
    let is_linking = |token| {
        LINKING.contains(&source.text(token)) || source.matches_at(token, &["#", "[", "used"])
    };
    parts.code(id).into_iter().any(is_linking)
}
