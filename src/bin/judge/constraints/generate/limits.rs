//! How large an input may get, where its rules allow more than a machine does.

use super::domains::Domains;
use super::interval::Interval;
use super::slot::Slot;
use crate::constraints::input::Kind;
use crate::constraints::rule::{Comparison, Expr, Operator, Relation};

/// The most bytes of text for one argument, over all test cases.
pub const MAX_BYTES: usize = 12_000_000;
/// The least that an element counts for, as each takes far more memory than text.
const MIN_WIDTH: usize = 3;
/// The same for a whole row of a table.
const MIN_ROW_WIDTH: i128 = 24;
/// The most elements of one argument, inner ones included.
pub const MAX_LENGTH: usize = MAX_BYTES / MIN_WIDTH;

/// The bytes that one of a slot's innermost elements may take, with its separator.
pub fn width(slot: &Slot) -> usize {
    if slot.kind.is_list() {
        let widest = slot.elements().map(width).max().unwrap_or(MIN_WIDTH);
        let Some(row) = slot.element(0).filter(|row| row.kind.is_list()) else { return widest };
        return widest.max((MIN_ROW_WIDTH / row.bounds.high.max(1)) as usize);
    }
    if matches!(slot.kind, Kind::Char | Kind::Rank) {
        return MIN_WIDTH;
    }
    let Interval { low, high } = slot.close(slot.bounds);
    let digits = low.to_string().len().max(high.to_string().len());
    MIN_WIDTH.max(digits + 1)
}

/// The form of a table whose rows cannot be both as many and as long as their bounds allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    Tall,
    Square,
    Wide,
}

/// Two dimensions whose product is bounded.
pub struct Product {
    factors: [Expr; 2],
    bound: Bound,
}

enum Bound {
    Stated(i128),
    /// The budget of the table that is this variable.
    Budget(usize),
}

impl Product {
    pub fn all(comparisons: &[Comparison], slots: &[Slot]) -> Vec<Product> {
        let mut products = Vec::new();
        for Comparison { left, relation, right, .. } in comparisons {
            if let (Expr::Binary(Operator::Multiply, one, other), Relation::AtMost) =
                (left, relation)
            {
                let Some(most) = right.constant() else { continue };
                let factors = [(**one).clone(), (**other).clone()];
                products.push(Product { factors, bound: Bound::Stated(most) });
            }
        }
        for (variable, table) in slots.iter().enumerate() {
            // A plain list is a table of one column.
            let Some(row) = table.element(0) else { continue };
            let columns = if row.kind.is_list() { dimension(row) } else { Expr::Number(1) };
            let factors = [dimension(table), columns];
            products.push(Product { factors, bound: Bound::Budget(variable) });
        }
        products
    }

    /// The most that `leaf` should be, if it is in a factor.
    pub fn limit(
        &self,
        leaf: &Expr,
        aspect: Aspect,
        domains: &Domains,
        budget_of: impl Fn(usize) -> usize,
    ) -> Option<i128> {
        let most = match self.bound {
            Bound::Stated(most) => most,
            Bound::Budget(variable) => budget_of(variable) as i128,
        };
        let side = (most as f64).sqrt() as i128;
        let has_leaf = |factor: &Expr| factor.leaves().any(|own| own == leaf);
        let other = match &self.factors {
            [one, other] if has_leaf(one) && has_leaf(other) => return Some(side),
            [own, other] | [other, own] if has_leaf(own) => other,
            _ => return None,
        };
        let other = domains.estimate(other, &Vec::new())?;
        // The first leaves the other factor its least value, and the second its greatest.
        let [tallest, widest] = [other.low, other.high].map(|other| most / other.max(1));
        Some(match aspect {
            Aspect::Tall => tallest,
            Aspect::Square => side.min(tallest).max(widest),
            Aspect::Wide => widest.max(1),
        })
    }
}

/// What decides the length of a list: a number that is generated first, or else that length itself.
fn dimension(list: &Slot) -> Expr {
    match list.propagators.iter().find(|one| one.fixes_length()) {
        Some(propagator) => propagator.other_side().clone(),
        None => list.leaf.clone(),
    }
}
