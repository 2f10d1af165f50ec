//! How near a search has come to an answer that it has missed.
//!
//! That takes a variable which spells the answers, as `path` does. It must have done so for every
//! answer that the search has found.

use super::text::{bare, decode, words};
use super::{Answer, Calls, Outputs};

pub struct Nearest {
    pub call: usize,
    pub variable: usize,
    /// The choices that the variable holds there.
    pub chosen: Vec<String>,
    /// Whether those are letters of one word.
    pub are_letters: bool,
    /// The choices that any call has added to just those.
    pub next: Vec<String>,
    pub is_complete: bool,
}

/// A way to read the choices so far from a variable.
#[derive(Clone, Copy)]
struct Spelling {
    variable: usize,
    by_letters: bool,
    /// An array with a slot for each depth has stale values beyond it.
    ends_at_depth: bool,
}

impl Spelling {
    fn split(self, text: &str) -> Vec<String> {
        if self.by_letters {
            words(text).concat().chars().map(String::from).collect()
        } else {
            words(text).into_iter().map(String::from).collect()
        }
    }

    fn read(self, calls: &Calls, call: usize) -> Option<Vec<String>> {
        let text = bare(&calls.texts[calls.all[call].before(self.variable)?]);
        if !text.starts_with(['[', '"']) {
            return None;
        }
        let mut choices = if self.by_letters && calls.variables[self.variable].is_bytes {
            self.split(&decode(text)?)
        } else {
            self.split(text)
        };
        if self.ends_at_depth {
            choices.truncate(calls.all[call].depth);
        }
        Some(choices)
    }
}

impl Calls {
    pub(super) fn nearest(
        &self,
        missing: &str,
        answers: &[Answer],
        outputs: &Outputs,
    ) -> Option<Nearest> {
        let spelling = self.spelling(answers, outputs)?;
        let wanted = spelling.split(missing);
        let any_order = outputs.any_inner_order && !spelling.by_letters;
        let states: Vec<_> = (0..self.all.len()).map(|call| spelling.read(self, call)).collect();
        let mut best: Option<(usize, &[String])> = None;
        for (call, state) in states.iter().enumerate() {
            let Some(state) = state else { continue };
            let fits = wanted.starts_with(state) || any_order && is_among(state, &wanted);
            let merit = |state: &[String]| (state.len(), wanted.starts_with(state));
            if fits && best.map_or(true, |(_, best)| merit(state) > merit(best)) {
                best = Some((call, state));
            }
        }
        let (call, chosen) = best?;

        let mut next = Vec::new();
        let mut is_extended_otherwise = false;
        for (child, state) in states.iter().enumerate() {
            let Some((caller, state)) = self.all[child].caller.zip(state.as_ref()) else {
                continue;
            };
            if states[caller].as_deref() != Some(chosen) {
                continue;
            }
            match state.strip_prefix(chosen) {
                Some([]) => {}
                Some([choice]) if next.contains(choice) => {}
                Some([choice]) => next.push(choice.clone()),
                _ => is_extended_otherwise = true,
            }
        }
        (!is_extended_otherwise).then(|| Nearest {
            call,
            variable: spelling.variable,
            chosen: chosen.to_vec(),
            are_letters: spelling.by_letters,
            next,
            is_complete: chosen.len() == wanted.len(),
        })
    }

    fn spelling(&self, answers: &[Answer], outputs: &Outputs) -> Option<Spelling> {
        let mut spellings = Vec::new();
        for (ends_at_depth, by_letters) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            for (variable, about) in self.variables.iter().enumerate() {
                if !self.is_collector(variable) && (about.is_mutable || !ends_at_depth) {
                    spellings.push(Spelling { variable, by_letters, ends_at_depth });
                }
            }
        }
        spellings.retain(|&spelling| self.grows_from_nothing(spelling));
        if answers.is_empty() {
            return spellings
                .into_iter()
                .find(|&spelling| self.uses_expected_words(spelling, outputs));
        }
        let spells = |spelling: Spelling, answer: &Answer| {
            let Some(mut state) = spelling.read(self, answer.at.call) else { return false };
            let mut choices = spelling.split(&answer.text);
            if outputs.any_inner_order {
                state.sort();
                choices.sort();
            }
            state == choices
        };
        spellings
            .into_iter()
            .find(|&spelling| answers.iter().all(|answer| spells(spelling, answer)))
    }

    /// Whether the first call has chosen nothing, and the first that has chosen has one choice.
    fn grows_from_nothing(&self, spelling: Spelling) -> bool {
        let mut lengths = (0..self.all.len()).map(|call| Some(spelling.read(self, call)?.len()));
        let starts_empty = lengths.next() == Some(Some(0));
        starts_empty
            && lengths.flatten().find(|&length| length > 0) == Some(1)
            && !self.is_one_word(spelling)
    }

    /// Whether a text is read as one word, where its letters are the choices.
    fn is_one_word(&self, spelling: Spelling) -> bool {
        let Some(last) = (0..self.all.len()).max_by_key(|&call| self.all[call].depth) else {
            return false;
        };
        let text = self.all[last].before(spelling.variable).map(|text| bare(&self.texts[text]));
        !spelling.by_letters
            && text.is_some_and(|text| text.starts_with('"') && !text.contains(' '))
    }

    /// With no answer to go by, a variable's first choice must at least occur in the expected ones.
    fn uses_expected_words(&self, spelling: Spelling, outputs: &Outputs) -> bool {
        let mut states = (0..self.all.len()).filter_map(|call| spelling.read(self, call));
        let Some(first) = states.find_map(|state| state.first().cloned()) else { return false };
        !spelling.ends_at_depth
            && outputs.expected.iter().any(|part| spelling.split(part).contains(&first))
    }
}

/// Whether `all` has each of `some`, and at least as often.
fn is_among(some: &[String], all: &[String]) -> bool {
    let times = |list: &[String], choice| list.iter().filter(|&other| other == choice).count();
    some.len() <= all.len() && some.iter().all(|choice| times(some, choice) <= times(all, choice))
}
