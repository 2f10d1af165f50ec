//! What the names in constraints stand for.

use crate::constraints::input::{Kind, Schema};
use crate::constraints::rule::{Expr, Index, Path, Step};
use practice::leetcode::normalize_name;
use std::collections::HashMap;

/// A name may have several meanings, as `key` has in two methods. A line then holds for each.
#[derive(Clone, Default)]
pub struct Names(HashMap<String, Vec<Expr>>);

/// No line can spell these names. They stand for the nodes' values, and for their number.
pub const NODE_VALUE: &str = "node value";
pub const NODE_COUNT: &str = "node count";

/// A name stands for at most this many operands and operators, as each definition could double them.
const MAX_DEFINITION: usize = 40;

impl Names {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(&normalize_name(name))
    }

    pub fn add(&mut self, name: &str, meaning: Expr) {
        if meaning.all().len() > MAX_DEFINITION {
            return;
        }
        let meanings = self.0.entry(normalize_name(name)).or_default();
        if !meanings.contains(&meaning) {
            meanings.push(meaning);
        }
    }

    /// A copy of the page flattens subscripts, so `pricei` may be `price[i]`, and `uj` another `ui`.
    pub fn meanings(&self, name: &str) -> Vec<Expr> {
        if let Some(stem) = name.strip_suffix("+1") {
            let next = |meaning: Expr| meaning.with_steps(&|index| Some(Step::Each(index, 1)));
            return self.meanings(stem).into_iter().map(next).collect();
        }
        let name = normalize_name(name);
        if let Some(meanings) = self.0.get(&name) {
            return meanings.clone();
        }
        let Some(stem) = name.strip_suffix(['i', 'j']).filter(|stem| !stem.is_empty()) else {
            return Vec::new();
        };
        let (index, other) = if name.ends_with('i') { ('i', 'j') } else { ('j', 'i') };
        let (index, other_index) = (Index::Named(index), Index::Named(other));
        let known = |name: String| self.0.get(&name).into_iter().flatten();
        let renamed = known(format!("{stem}{other}")).map(|meaning| {
            meaning.with_steps(&|old| (old == other_index).then_some(Step::Each(index, 0)))
        });
        let lists = known(stem.into()).chain(known(format!("{stem}s"))).filter_map(Expr::path);
        let element = |path: &Path| {
            Expr::Value(if path.steps.is_empty() {
                path.then(Step::Each(index, 0))
            } else {
                path.clone()
            })
        };
        let renamed: Vec<_> = renamed.collect();
        if renamed.is_empty() {
            lists.map(element).collect()
        } else {
            renamed
        }
    }
}

/// The path to each value of a list or a tree.
pub fn values_of(schema: &Schema, list: &Path) -> Path {
    match schema.kind(list) {
        Some(Kind::Tree) => list.each().then(Step::Column(0)),
        _ => list.each(),
    }
}
