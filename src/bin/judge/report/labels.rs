//! Short labels for the calls of a recursion.
//!
//! In a tree, a call shows its numbers, and of other values only what differs from its caller's.

use super::screen::{clip, escape_controls};
use super::values::{as_bytes, end_of, is_short, start_of, Notation};
use crate::calls::Calls;

/// Of a long value, up to this many changed elements are shown.
const MAX_CHANGES: usize = 2;
/// A value of up to this many bytes is shown whole, even if only one element has changed.
const TINY: usize = 14;
/// A call by itself shows values of up to this many bytes.
const LONGEST_ALONE: usize = 48;
/// How a variable is shown follows from so many first calls.
const SAMPLE: usize = 300;

pub struct Labels<'c> {
    pub calls: &'c Calls,
    /// Whether each variable has more than one value.
    varies: Vec<bool>,
    is_collector: Vec<bool>,
    notations: Vec<Notation>,
}

impl<'c> Labels<'c> {
    pub fn new(calls: &'c Calls) -> Self {
        let (mut varies, mut notations) = (Vec::new(), Vec::new());
        for (number, variable) in calls.variables.iter().enumerate() {
            let mut texts: Vec<_> =
                calls.all.iter().filter_map(|call| call.before(number)).collect();
            texts.dedup();
            varies.push(texts.len() > 1);
            let is_printable = |&text: &usize| as_bytes(&calls.texts[text]).is_some();
            let is_text = variable.is_bytes && texts.iter().take(SAMPLE).all(is_printable);
            notations.push(Notation { is_text });
        }
        let is_collector = (0..varies.len()).map(|variable| calls.is_collector(variable)).collect();
        Labels { calls, varies, is_collector, notations }
    }

    pub fn notation(&self, variable: usize) -> Notation {
        self.notations[variable]
    }

    /// A call by itself, as in `walk(r=1, c=0) → 2`. It has the variables that vary, if any do.
    pub fn alone(&self, number: usize) -> String {
        let call = &self.calls.all[number];
        if call.is_named {
            return clip(&call.function, 0);
        }
        let is_shown = |variable: usize| self.is_shown(variable) || self.calls.all.len() == 1;
        let mut shown: Vec<_> =
            call.arguments.iter().filter(|one| is_shown(one.variable)).collect();
        if shown.iter().any(|one| self.varies[one.variable]) {
            shown.retain(|one| self.varies[one.variable]);
        }
        let mut parts = Vec::new();
        for reading in shown {
            let Some(text) = reading.text else { continue };
            let whole = self.compact(reading.variable, text);
            let value = if whole.len() <= LONGEST_ALONE { &whole } else { "…" };
            parts.push(format!("{}={value}", self.calls.variables[reading.variable].name));
        }
        escape_controls(&format!("{}({}){}", call.function, parts.join(", "), self.result(number)))
    }

    pub fn in_tree(&self, number: usize) -> String {
        let all = &self.calls.all;
        let call = &all[number];
        if call.is_named {
            return clip(&call.function, 0);
        }
        let mut parts = Vec::new();
        for reading in call.arguments.iter().filter(|reading| self.is_shown(reading.variable)) {
            let (variable, Some(text)) = (reading.variable, reading.text) else { continue };
            let callers = call.caller.and_then(|caller| all[caller].before(variable));
            let is_number = self.calls.texts[text].parse::<f64>().is_ok();
            if callers != Some(text) || is_number && self.varies[variable] {
                parts.extend(self.argument(variable, text, callers));
            }
        }
        let has_several_functions =
            all.iter().take(SAMPLE).any(|other| !other.is_named && other.function != call.function);
        if has_several_functions || parts.is_empty() {
            parts.insert(0, call.function.clone());
        }
        escape_controls(&(parts.join(" ") + &self.result(number)))
    }

    fn is_shown(&self, variable: usize) -> bool {
        !self.is_collector[variable]
    }

    fn compact(&self, variable: usize, text: usize) -> String {
        self.notations[variable].compact(&self.calls.texts[text])
    }

    fn result(&self, call: usize) -> String {
        let result = self.calls.result(call).filter(|result| !matches!(*result, "()" | "Ok(())"));
        let result = result.map(|result| Notation { is_text: false }.compact(result));
        result
            .filter(|result| is_short(result))
            .map_or(String::new(), |result| format!(" → {result}"))
    }

    /// What to show of a variable, given its text in the caller.
    fn argument(&self, variable: usize, text: usize, callers: Option<usize>) -> Vec<String> {
        let name = &self.calls.variables[variable].name;
        let whole = self.compact(variable, text);
        let mut changes = Vec::new();
        if let (Some(callers), true) = (callers, whole.len() > TINY) {
            let [before, now] = [callers, text].map(|text| &self.calls.texts[text]);
            changes = self.notations[variable].changes(name, before, now);
        }
        if is_short(&whole) && changes.len() != 1 {
            return vec![format!("{name}={whole}")];
        }
        // A first call's long values are the problem's input, or are empty.
        let Some(callers) = callers else { return Vec::new() };
        let [before, now] = [callers, text].map(|text| &self.calls.texts[text]);
        if changes.len() > MAX_CHANGES {
            changes.splice(MAX_CHANGES.., ["…".into()]);
        }
        if changes.is_empty() {
            // What has grown is new at its end.
            let half = ..before.len() / 2;
            let has_grown = now.len() > before.len() && now.get(half) == before.get(half);
            changes.push(format!(
                "{name}={}",
                if has_grown { end_of(&whole) } else { start_of(&whole) }
            ));
        }
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calls::tests::{calls_of, enter, leave, sequences};
    use pretty_assertions::assert_eq;

    fn labels(calls: &Calls) -> Vec<String> {
        (0..calls.all.len()).map(|call| Labels::new(calls).in_tree(call)).collect()
    }

    #[test]
    fn results_are_hidden_and_a_path_is_not_even_if_it_is_never_taken_back() {
        for kept in [None, Some(2)] {
            assert_eq!(labels(&sequences(&[2], kept))[..3], ["path=[]", "path=[2]", "path=[2,2]"]);
        }
    }

    #[test]
    fn a_number_that_varies_anywhere_is_on_each_line_and_an_empty_result_on_none() {
        let calls = calls_of(|log| {
            for (r, c) in [(0, 0), (1, 0), (1, 1)] {
                enter(log, &[("n", &5), ("r", &r), ("c", &c)]);
            }
            leave(log, &[("return", &Ok::<(), ()>(()))]);
            leave(log, &[("return", &Err::<(), u8>(1))]);
        });
        assert_eq!(labels(&calls), ["n=5 r=0 c=0", "r=1 c=0 → Err(1)", "r=1 c=1"]);
        assert_eq!(Labels::new(&calls).alone(2), "go(r=1, c=1)");
    }
}
