//! Making a failing input simpler without making it invalid.
//!
//! The input itself is never edited. We edit the choices behind it, and let its source make a new input
//! of them. The idea is from the Hypothesis library, by way of David MacIver's minithesis.

use super::budget::{Effort, Stopwatch};
use super::{Candidate, Source};
use crate::constraints::{ListChoices, Size, Tier};
use crate::files::hash;
use practice::local::message::Recipe;
use std::collections::HashSet;
use std::ops::Range;

/// What a generator's list looks like is guessed: its length is one of the first few choices, and
/// each of its elements takes up to the second number.
const LEADING_CHOICES: usize = 4;
const WIDEST_ELEMENT: usize = 3;

/// Work is counted in bytes of input, and not in time, so that a seed shrinks alike on a busy machine.
/// To run an input costs as much as this many bytes more.
const BYTES_A_RUN: usize = 30_000;

/// Simplifies an input for as long as it `shows` something, such as a failure.
pub fn shrink<T>(
    source: &dyn Source,
    first: (Candidate, T),
    effort: Effort,
    shows: &dyn Fn(&Candidate) -> Option<T>,
) -> (Candidate, T) {
    let watch = Stopwatch::start();
    let is_late = || watch.elapsed() > effort.time;
    let (tried, bytes_left) = (HashSet::new(), effort.runs * BYTES_A_RUN);
    let mut shrinker =
        Shrinker { source, shows, is_late: &is_late, best: first, tried, bytes_left };
    // Size comes first, as every later pass takes time in proportion to it.
    shrinker.lower_size();
    loop {
        let before = complexity(&shrinker.best.0);
        shrinker.remove_elements();
        shrinker.zero_runs();
        shrinker.lower_choices();
        if complexity(&shrinker.best.0) == before {
            return shrinker.best;
        }
    }
}

struct Shrinker<'s, T> {
    source: &'s dyn Source,
    shows: &'s dyn Fn(&Candidate) -> Option<T>,
    is_late: &'s dyn Fn() -> bool,
    best: (Candidate, T),
    tried: HashSet<u64>,
    bytes_left: usize,
}

impl<T> Shrinker<'_, T> {
    fn choices(&self) -> &[i128] {
        &self.best.0.recipe.choices
    }

    /// Takes the input of a recipe, if it is simpler and still fails.
    fn consider(&mut self, tier: Tier, recipe: Recipe) -> bool {
        if (self.is_late)() {
            self.bytes_left = 0;
        }
        if self.bytes_left == 0 {
            return false;
        }
        let candidate = self.source.remake(tier, recipe).ok().flatten();
        let bytes = candidate.as_ref().unwrap_or(&self.best.0).text.len();
        let start_up = if self.source.is_costly() { BYTES_A_RUN } else { 1 };
        self.bytes_left = self.bytes_left.saturating_sub(bytes + start_up);
        let Some(candidate) = candidate.filter(|new| complexity(new) < complexity(&self.best.0))
        else {
            return false;
        };
        if candidate.text == self.best.0.text {
            self.best.0 = candidate;
            return true;
        }
        if !self.tried.insert(hash(&candidate.text)) {
            return false;
        }
        self.bytes_left = self.bytes_left.saturating_sub(BYTES_A_RUN);
        let Some(shown) = (self.shows)(&candidate) else { return false };
        self.best = (candidate, shown);
        true
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<i128>)) -> bool {
        if self.bytes_left == 0 {
            return false;
        }
        let mut recipe = self.best.0.recipe.clone();
        change(&mut recipe.choices);
        recipe.choices != self.choices() && self.consider(self.best.0.tier, recipe)
    }

    /// The same seed makes an input of the same style at a smaller size.
    fn lower_size(&mut self) {
        let Candidate { tier, recipe, size: Size { value: size, .. }, .. } = self.best.0.clone();
        let sizes = std::iter::successors(Some(1), |size| Some(size * 2));
        for size in sizes.take_while(|&smaller| smaller < size.min(recipe.size)) {
            if self.consider(tier, Recipe { size, choices: Vec::new(), ..recipe }) {
                return;
            }
        }
    }

    fn lists(&self) -> Vec<ListChoices> {
        let choices = self.choices();
        let guess = |(position, width): (usize, usize)| {
            let length =
                usize::try_from(choices[position]).ok().filter(|&length| length < choices.len())?;
            let starts = (position + 1..=choices.len()).step_by(width).take(length + 1);
            Some(ListChoices { length: position, bounds: starts.collect() })
        };
        let positions = 0..choices.len().min(LEADING_CHOICES);
        let shapes =
            positions.flat_map(|position| (1..=WIDEST_ELEMENT).map(move |width| (position, width)));
        let mut lists =
            self.best.0.lists.clone().unwrap_or_else(|| shapes.filter_map(guess).collect());
        // A list comes before those inside it.
        lists.sort_by_key(|list| list.length);
        lists
    }

    /// Takes runs of elements out of each list: halves, then quarters, and so on.
    fn remove_elements(&mut self) {
        let mut number = 0;
        let mut lists = self.lists();
        while let Some(list) = lists.get(number) {
            for run in runs(list.bounds.len().saturating_sub(1)) {
                let Some(own) = lists.get(number).filter(|own| run.end < own.bounds.len()) else {
                    continue;
                };
                if self.bytes_left == 0 {
                    return;
                }
                // Lists of one length may have to stay so, and a number may say what that is.
                let is_tied = |list: &&ListChoices| {
                    list.bounds.is_empty() || list.bounds.len() == own.bounds.len()
                };
                if self.remove(&[own], &run)
                    || self.remove(&lists.iter().filter(is_tied).collect::<Vec<_>>(), &run)
                {
                    lists = self.lists();
                }
            }
            number += 1;
        }
    }

    fn remove(&mut self, lists: &[&ListChoices], run: &Range<usize>) -> bool {
        self.edit(|choices| {
            let mut is_kept = vec![true; choices.len()];
            for length in lists.iter().map(|list| list.length).collect::<HashSet<_>>() {
                choices[length] -= run.len() as i128;
            }
            for ListChoices { bounds, .. } in lists.iter().filter(|list| !list.bounds.is_empty()) {
                is_kept[bounds[run.start]..bounds[run.end]].fill(false);
            }
            let mut is_kept = is_kept.into_iter();
            choices.retain(|_| is_kept.next() == Some(true));
        })
    }

    /// Sets runs of choices to zero, which a source takes for the value of their range that is nearest to it.
    fn zero_runs(&mut self) {
        for run in runs(self.choices().len()).filter(|run| run.len() > 1) {
            if run.end <= self.choices().len() {
                self.edit(|choices| choices[run].fill(0));
            }
        }
    }

    /// Brings each choice nearer to zero: with all that equal it, as a failure may need a tie, and then alone.
    fn lower_choices(&mut self) {
        let mut position = 0;
        while position < self.choices().len() && self.bytes_left > 0 {
            for with_equals in [true, false] {
                // This is a binary search, which tries zero first.
                let mut step = self.choices().get(position).copied().unwrap_or(0);
                while let Some(&value) =
                    self.choices().get(position).filter(|&&value| value != 0 && step != 0)
                {
                    let lowers = |index: usize, other: i128| {
                        index == position || with_equals && index > position && other == value
                    };
                    self.edit(|choices| {
                        for (index, choice) in choices.iter_mut().enumerate() {
                            *choice -= if lowers(index, *choice) { step } else { 0 };
                        }
                    });
                    step /= 2;
                }
            }
            position += 1;
        }
    }
}

/// A shorter text is simpler, and so are smaller choices.
fn complexity(candidate: &Candidate) -> (usize, u128) {
    let choices = candidate.recipe.choices.iter().map(|choice| choice.unsigned_abs());
    (candidate.text.len(), choices.fold(0, u128::saturating_add))
}

/// All of `length` things, then its halves, its quarters and so on, each time from the end.
fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length), |width| Some(width / 2)).take_while(|&width| width > 0);
    widths.flat_map(move |width| {
        (width..=length).rev().step_by(width).map(move |end| end - width..end)
    })
}
