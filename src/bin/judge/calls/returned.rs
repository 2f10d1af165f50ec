//! The answers of a search that returns its result: a list, `true`, a count, or a best value.

use super::answers::{ungraded, AnswerKind};
use super::text::number;
use super::{Answer, Calls, Moment};
use practice::trace::debug::elements;

/// Which way a value gets better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    Least,
    Most,
}

impl Goal {
    pub fn prefers(self, value: i128, other: i128) -> bool {
        match self {
            Goal::Least => value < other,
            Goal::Most => value > other,
        }
    }
}

impl Calls {
    pub(super) fn returned_answers(&self) -> Option<(Vec<Answer>, AnswerKind)> {
        if !self.is_whole() {
            return None;
        }
        if let Some(call) = self.success() {
            return Some((vec![self.answer_of(call)], AnswerKind::Success));
        }
        if let Some(calls) = self.counting_one() {
            return Some((
                calls.into_iter().map(|call| self.answer_of(call)).collect(),
                AnswerKind::Counted,
            ));
        }
        let with_end = |goal| Some((goal, self.end_of_best_route(goal)?));
        let (goal, call) = [Goal::Least, Goal::Most].into_iter().find_map(with_end)?;
        let answer = Answer { text: self.result(0)?.into(), ..self.answer_of(call) };
        Some((vec![answer], AnswerKind::Best(goal)))
    }

    /// The elements of the lists that the leaves return. Their callers may yet add to each.
    pub(super) fn returned_by_leaves(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for call in (0..self.all.len()).filter(|&call| self.all[call].is_leaf()) {
            for element in self.result(call).and_then(elements).unwrap_or_default() {
                answers.push(Answer { text: element.into(), ..self.answer_of(call) });
            }
        }
        answers
    }

    fn answer_of(&self, call: usize) -> Answer {
        ungraded(Moment { call, started: call + 1 }, "")
    }

    pub(super) fn returned_number(&self, call: usize) -> Option<i128> {
        number(self.result(call)?)
    }

    /// The end of the path of calls that return `true`, if the last search has one.
    fn success(&self) -> Option<usize> {
        let mut call = self.outermost().pop().filter(|&call| self.succeeds(call))?;
        while let Some((&last, earlier)) = self.all[call].children.split_last() {
            // Where `true` means that nothing was wrong, a call goes on after a child has returned it.
            if earlier.iter().any(|&child| self.succeeds(child)) {
                return None;
            }
            if !self.succeeds(last) {
                break;
            }
            call = last;
        }
        Some(call)
    }

    /// The calls that count 1, if each call returns the sum of its children's results, or 1 more.
    fn counting_one(&self) -> Option<Vec<usize>> {
        let mut counting = Vec::new();
        for call in 0..self.all.len() {
            let mut own = self.returned_number(call)?;
            for &child in &self.all[call].children {
                own = own.checked_sub(self.returned_number(child)?)?;
            }
            match own {
                0 => {}
                1 => counting.push(call),
                _ => return None,
            }
        }
        Some(counting)
    }

    /// The leaf whose result reaches the first call, if each call returns the best of its children's
    /// results, or 1 more. Some call must have had a choice.
    fn end_of_best_route(&self, goal: Goal) -> Option<usize> {
        let mut best_children = vec![None; self.all.len()];
        let mut has_chosen = false;
        for (number, call) in self.all.iter().enumerate().filter(|(_, call)| !call.is_leaf()) {
            let own = self.returned_number(number)?;
            let results =
                call.children.iter().map(|&child| Some((self.returned_number(child)?, child)));
            let results: Vec<_> = results.collect::<Option<_>>()?;
            let &(best, child) =
                results
                    .iter()
                    .reduce(|best, next| if goal.prefers(next.0, best.0) { next } else { best })?;
            if !matches!(own.checked_sub(best)?, 0 | 1) {
                return None;
            }
            has_chosen |= results.iter().any(|&(result, _)| result != best);
            best_children[number] = Some(child);
        }
        let [first] = self.outermost()[..] else { return None };
        let route = std::iter::successors(Some(first), |&call| best_children[call]);
        route.last().filter(|_| has_chosen)
    }
}
