//! Which parts of the library a solution needs, and how lean they may be.

use super::filter::{is_only_with, Filter};
use super::graph::Graph;
use super::mark::Target;
use super::parts::{PartId, Parts};
use super::search::search;
use super::wanted::{Care, Wanted};

pub struct Selection {
    /// For each part.
    pub is_needed: Vec<bool>,
    pub filter: Filter,
}

pub fn select(parts: &Parts, graph: &Graph, wanted: &Wanted) -> Selection {
    let files = wanted.user.files();
    let users_text = (wanted.care == Care::Lean)
        .then(|| files.map(|source| source.compact(source.all())).collect());
    let filter = Filter { users_text };
    let is_needed = search(parts, graph, wanted, &filter);
    if wanted.care == Care::Lean && has_other_users(parts, graph, wanted, &is_needed) {
        return select(parts, graph, &Wanted { care: Care::Exact, ..*wanted });
    }
    Selection { is_needed, filter }
}

/// `only_with` looks at the solution alone. That says too little if a module which is carried for
/// it also uses one that has such items.
fn has_other_users(parts: &Parts, graph: &Graph, wanted: &Wanted, is_needed: &[bool]) -> bool {
    let ids = 0..parts.all.len();
    let has_signs = |&id: &PartId| {
        parts.all[id].item.attributes.iter().any(|sign| is_only_with(parts.source(id), sign.name))
    };
    let with_signs: Vec<_> = ids.clone().filter(has_signs).map(|id| parts.top(id)).collect();
    let is_other = |top: PartId| {
        !with_signs.contains(&top) && !wanted.called.contains(&parts.all[top].name.as_str())
    };
    let mut uses =
        ids.filter(|&id| is_needed[id] && is_other(parts.top(id))).flat_map(|id| &graph.uses[id]);
    uses.any(|&(_, target)| matches!(target, Target::Part(used) if with_signs.contains(&parts.top(used))))
}
