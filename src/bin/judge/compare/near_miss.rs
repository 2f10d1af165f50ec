//! How near a wrong answer comes, and whether there is ground to judge it more loosely.
//!
//! That a setting would accept an answer is no ground: the classic mistakes of backtracking give
//! the right elements in the wrong order.

use super::{Advice, NearMiss, Relaxation};
use crate::judges::Compares;
use crate::leetcode::{Freedom, Interface};
use crate::workspace::{ComparisonMode, Problem};
use Relaxation::*;

/// Trying an order costs a sort, which a verdict on a larger answer should not wait for.
const LARGEST_TO_REORDER: usize = 1 << 18;

/// Numbers that are this near count as differing only in their last digits.
const NEARLY: f64 = 1e-2;
/// LeetCode allows this much, unless a page says otherwise.
const ON_LEETCODE: f64 = 1e-5;

const FOR_TEXT: &[&[Relaxation]] = &[
    &[IgnoreCase],
    &[Tokens],
    &[Tokens, IgnoreCase],
    &[StatedTolerance],
    &[Tokens, StatedTolerance],
    &[AnyOrder],
    &[AnyInnerOrder],
    &[AnyOrder, AnyInnerOrder],
];
const FOR_VALUES: &[&[Relaxation]] =
    &[&[AnyOrder], &[AnyInnerOrder], &[AnyOrder, AnyInnerOrder], &[SitesTolerance]];

/// What a problem's page and its judge give ground for.
#[derive(Clone, Copy, Default)]
pub struct Allowances {
    is_leetcode: bool,
    page: Freedom,
    may_compare_tokens: bool,
}

impl Allowances {
    pub fn of(problem: &Problem, interface: Option<&Interface>) -> Allowances {
        let mut page = match problem.statement().zip(interface) {
            Some((page, interface)) => Freedom::read(&page, interface),
            None => Freedom::default(),
        };
        page.several_answers |= problem.settings.has_several_answers;
        Allowances {
            is_leetcode: problem.settings.kind.is_leetcode(),
            page,
            may_compare_tokens: problem.settings.judge.compares == Compares::Unknown,
        }
    }

    pub fn without_inner_order(self) -> Allowances {
        Allowances { page: Freedom { inner_order: false, ..self.page }, ..self }
    }

    pub fn allows_several_answers(self) -> bool {
        self.page.several_answers
    }

    /// Finds the least loosening under which an answer of `size` bytes `is_accepted`.
    pub fn near_miss(
        self,
        comparison: ComparisonMode,
        size: usize,
        is_accepted: impl Fn(ComparisonMode) -> bool,
    ) -> NearMiss {
        let accepts = |candidate: &&&[Relaxation]| {
            let looser = candidate.iter().fold(comparison, loosened);
            let is_quick =
                size <= LARGEST_TO_REORDER || !(looser.any_order || looser.any_inner_order);
            looser != comparison && is_quick && is_accepted(looser)
        };
        let candidates = if self.is_leetcode { FOR_VALUES } else { FOR_TEXT };
        let relaxations =
            candidates.iter().find(accepts).map_or(Vec::new(), |found| found.to_vec());
        let advice = if self.allows_several_answers() {
            Some(Advice::Checker)
        } else {
            let has_ground = relaxations.iter().all(|&relaxation| self.supports(relaxation));
            (has_ground && !relaxations.is_empty()).then_some(Advice::Settings)
        };
        NearMiss { relaxations, advice }
    }

    fn supports(self, relaxation: Relaxation) -> bool {
        match relaxation {
            // The advice for these two is to look at the statement, which says so if it allows them.
            IgnoreCase | StatedTolerance => true,
            SitesTolerance => true,
            Tokens => self.may_compare_tokens,
            AnyOrder => self.page.outer_order,
            AnyInnerOrder => self.page.inner_order,
        }
    }
}

fn loosened(mut comparison: ComparisonMode, relaxation: &Relaxation) -> ComparisonMode {
    match relaxation {
        IgnoreCase => comparison.ignore_case = true,
        Tokens => comparison.tokens = true,
        StatedTolerance => comparison.tolerance = comparison.tolerance.or(Some(NEARLY)),
        SitesTolerance => comparison.tolerance = comparison.tolerance.or(Some(ON_LEETCODE)),
        AnyOrder => comparison.any_order = true,
        AnyInnerOrder => comparison.any_inner_order = true,
    }
    comparison
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::compare;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_near_miss_is_named_and_an_order_in_text_is_never_advised() {
        let settings = Some(Advice::Settings);
        for (expected, actual, relaxations, advice) in [
            ("YES", "Yes", &[IgnoreCase][..], settings),
            ("1 2", "1\n2", &[Tokens], None),
            ("0.3333333", "0.333333", &[StatedTolerance], settings),
            ("1\n2", "2\n1", &[AnyOrder], None),
            ("1 2\n3", "3\n2 1", &[AnyOrder, AnyInnerOrder], None),
            ("1", "2", &[], None),
        ] {
            let is_accepted =
                |looser| compare(looser, expected.as_bytes(), actual.as_bytes()) == Ok(None);
            let found = Allowances::default().near_miss(ComparisonMode::default(), 0, is_accepted);
            assert_eq!(found, NearMiss { relaxations: relaxations.into(), advice });
        }
    }
}
