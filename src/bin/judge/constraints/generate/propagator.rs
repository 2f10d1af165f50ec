//! A propagator is a comparison, solved for one of the parts that it names.

use crate::constraints::rule::{Comparison, Expr, Index, Operator, Path, Relation, Step};

pub struct Propagator {
    pub comparison: Comparison,
    pub leaf: Expr,
    /// The side that the leaf is on, and then the operand to take at each operator. It stops at a
    /// sum if the leaf is the number of that sum's terms.
    pub route: Vec<usize>,
    /// The indices that the leaf does not have. The comparison must hold for all their values.
    pub others: Vec<(Index, Path)>,
    /// Whether the leaf is a whole side, so that any value in its narrowed domain will do.
    pub is_plain: bool,
    /// The variables after whose generation it says no more than the leaf's domain does.
    pub bound_by: Option<Vec<usize>>,
}

impl Propagator {
    pub fn all_of(comparison: &Comparison) -> Vec<Propagator> {
        let mut propagators = Vec::new();
        let mut unvisited = vec![(&comparison.left, vec![0]), (&comparison.right, vec![1])];
        while let Some((expr, route)) = unvisited.pop() {
            for (turn, operand) in expr.operands().into_iter().enumerate() {
                unvisited.push((operand, [&route[..], &[turn]].concat()));
            }
            // A leaf in an index cannot be solved for, so its route ends in a turn that no operand has.
            for step in expr.path().into_iter().flat_map(|path| &path.steps) {
                if let Step::At(index) = step {
                    unvisited.push((index, [&route[..], &[0]].concat()));
                }
            }
            let leaf = match expr {
                Expr::Sum(term) => {
                    term.summed().first().map(|(_, list)| Expr::Length(list.clone()))
                }
                _ => expr.path().map(|_| expr.clone()),
            };
            if let Some(leaf) = leaf {
                let mut others = comparison.indices();
                others.retain(|(index, _)| leaf.indices().iter().all(|(own, _)| own != index));
                let is_plain =
                    route.len() == 1 && *expr == leaf && comparison.relation != Relation::Differs;
                let mut propagator = Propagator {
                    comparison: comparison.clone(),
                    leaf,
                    route,
                    others,
                    is_plain,
                    bound_by: None,
                };
                let is_range = is_plain
                    && propagator.is_universal()
                    && covers(&propagator.leaf, &propagator.leaf);
                let other = propagator.other_side();
                let is_one_number = other.indices().is_empty()
                    && other
                        .all()
                        .iter()
                        .all(|inner| !matches!(inner, Expr::Index(_) | Expr::Distinct(_)));
                let variables =
                    other.leaves().filter_map(Expr::path).map(|path| path.variable).collect();
                propagator.bound_by = (is_range && is_one_number).then_some(variables);
                propagators.push(propagator);
            }
        }
        propagators
    }

    pub fn is_on_left(&self) -> bool {
        self.route[0] == 0
    }

    pub fn other_side(&self) -> &Expr {
        if self.is_on_left() {
            &self.comparison.right
        } else {
            &self.comparison.left
        }
    }

    /// Whether no part is exempt from it, as the first is from `a[i - 1] < a[i]`.
    pub fn is_universal(&self) -> bool {
        let Comparison { left, right, conditions, .. } = &self.comparison;
        let mut steps =
            left.leaves().chain(right.leaves()).filter_map(Expr::path).flat_map(|path| &path.steps);
        conditions.is_empty()
            && !steps.any(|step| matches!(step, Step::Each(_, offset) if *offset != 0))
    }

    /// Whether its leaf is the length of another part, as `k` is in `k a[k]`.
    pub fn is_count(&self) -> bool {
        self.comparison.relation == Relation::Equal && matches!(self.other_side(), Expr::Length(_))
    }

    /// Whether it fixes its leaf, a length, by something other than a length, as `a[n]` does.
    pub fn fixes_length(&self) -> bool {
        self.is_plain && self.comparison.relation == Relation::Equal && !self.is_count()
    }

    /// Whether it puts its leaf below another part of this variable, as `u < v` does.
    pub fn is_below_part_of(&self, variable: usize) -> bool {
        let is_order = matches!(self.comparison.relation, Relation::Less | Relation::AtMost);
        let is_part = matches!(self.other_side(), Expr::Value(path) if path.variable == variable);
        is_order && is_part && self.is_plain && self.is_on_left()
    }

    /// The `c` of `leaf != c`, if that is what it says.
    pub fn excluded(&self) -> Option<i128> {
        let Comparison { left, relation, right, .. } = &self.comparison;
        if *relation != Relation::Differs || *left != self.leaf {
            return None;
        }
        right.constant()
    }

    /// The `d` of `leaf % d == 0`, if that is what it says.
    pub fn divisor(&self) -> Option<&Expr> {
        let Comparison { left, relation, right, conditions } = &self.comparison;
        let Expr::Binary(Operator::Remainder, dividend, divisor) = left else { return None };
        let is_multiple = *relation == Relation::Equal && *right == Expr::Number(0);
        (is_multiple && **dividend == self.leaf && conditions.is_empty()).then_some(divisor)
    }

    /// Whether it only sets a number against all the parts of a leaf.
    pub fn is_fixed_bound(&self) -> bool {
        self.bound_by.as_ref().is_some_and(Vec::is_empty)
    }
}

/// Whether the leaf `general` stands for every part that `leaf` does.
pub fn covers(general: &Expr, leaf: &Expr) -> bool {
    let ((Expr::Value(general), Expr::Value(path)) | (Expr::Length(general), Expr::Length(path))) =
        (general, leaf)
    else {
        return false;
    };
    let covers_step = |depth: usize| match &general.steps[depth] {
        step @ Step::Each(_, offset) => *offset == 0 && !general.steps[..depth].contains(step),
        step @ Step::Column(_) => *step == path.steps[depth],
        Step::At(_) => false,
    };
    general.variable == path.variable
        && general.steps.len() == path.steps.len()
        && (0..path.steps.len()).all(covers_step)
}
