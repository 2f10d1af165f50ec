//! Making an input, one part at a time: the lengths of the arguments, then the numbers among them,
//! and then all elements. Each is picked within what the parts before it allow.

use super::bounds::{Bounds, Slot};
use super::input::{camel_case, Datum, Input, Layout, FLOAT_SCALE};
use super::interval::Interval;
use super::rule::{Path, Rule};
use super::Constraints;
use practice::rng::Rng;

/// No argument gets many more elements than this, inner ones included.
pub const MAX_LENGTH: usize = 300_000;

/// A part that breaks a rule is picked again this many times.
pub(super) const RETRIES: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Values are few and near zero, so that ties are common.
    Small,
    /// Values are at the ends of their ranges, and lists are as short as may be.
    Ends,
    /// Values are of any magnitude.
    Mixed,
    /// An example has a few of its values changed.
    NearExample,
    Largest(Pattern),
}

/// The shape of a large input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Random,
    /// A tree is balanced, and a graph's tree is a star.
    Equal,
    /// A tree is a path, here and in the next.
    Rising,
    Falling,
    Extremes,
}

pub struct Generator<'c> {
    pub constraints: &'c Constraints,
    pub(super) bounds: Bounds<'c>,
}

/// An input in the making.
pub(super) struct Draft<'g> {
    pub generator: &'g Generator<'g>,
    pub input: Input,
    pub rng: Rng,
    pub stage: Stage,
    /// No list is longer than this, unless it must be.
    size: usize,
    /// Small values lie this near to zero, or to the end of their range that is nearest to it.
    spread: i128,
    /// The characters that strings are mostly made of, as far as they are chosen.
    letters: Vec<i64>,
    /// Numbers are often picked again from these, so that arguments match each other.
    picked: Vec<i128>,
    /// Parts get a wider choice with each try, and the first is 0.
    pub attempt: u32,
    /// This many more elements may be made, so that no constraint can exhaust the memory.
    allowance: usize,
}

impl<'c> Generator<'c> {
    pub fn new(constraints: &'c Constraints) -> Self {
        Generator { constraints, bounds: Bounds::new(constraints) }
    }

    /// Makes a valid input whose lists have about `size` elements at most, if that works out.
    pub fn generate(&self, seed: u64, stage: Stage, size: usize) -> Option<Input> {
        let mut seeds = Rng::new(seed);
        let tries = if matches!(stage, Stage::Largest(_)) { 2 } else { RETRIES };
        (0..tries).find_map(|_| {
            let mut rng = Rng::new(seeds.range(0..=u64::MAX));
            if stage == Stage::NearExample {
                return self
                    .nudged_example(&mut rng)
                    .filter(|input| self.constraints.allows(input));
            }
            let spread = *rng.pick(&[1, 2, 3, 5, 10, 30]);
            let input =
                Input { values: vec![Datum::Unset; self.bounds.slots.len()], calls: Vec::new() };
            let (letters, picked) = Default::default();
            let draft = Draft {
                generator: self,
                input,
                rng,
                stage,
                size,
                spread,
                letters,
                picked,
                attempt: 0,
                allowance: 10 * MAX_LENGTH,
            };
            draft.finish().filter(|input| self.constraints.allows(input))
        })
    }

    /// Whether an input stays within the examples, wherever no rule says anything about it.
    pub(super) fn admits(&self, input: &Input) -> bool {
        self.bounds.slots.iter().zip(&input.values).all(|(slot, datum)| slot.admits(datum))
    }

    /// The size of an input, with what it is the size of: its longest list, or else its largest number.
    pub fn size_of(&self, input: &Input) -> (usize, String) {
        if !input.calls.is_empty() {
            return (input.calls.len(), "calls".into());
        }
        let variables = self.constraints.schema.variables.iter().zip(&input.values);
        let size = |datum: &Datum| {
            datum.number().map_or(datum.elements().len(), |number| number.unsigned_abs() as usize)
        };
        let (variable, datum) = variables
            .max_by_key(|(variable, datum)| (variable.layout.is_list(), size(datum)))
            .expect("there is an argument");
        (
            size(datum),
            camel_case(&variable.name) + if variable.layout.is_list() { ".length" } else { "" },
        )
    }

    /// The arguments for which no line gives an upper bound, so that the examples must.
    pub fn unbounded(&self) -> Vec<String> {
        let Constraints { schema, rules, .. } = self.constraints;
        let is_open = |&variable: &usize| {
            let slot = &self.bounds.slots[variable];
            let is_drawn =
                |rule: &Rule| matches!(rule, Rule::Among(path, _) if *path == Path::of(variable));
            let is_listed =
                slot.ranges.is_some() || slot.words.is_some() || rules.iter().any(is_drawn);
            let has_few_values = matches!(slot.layout, Layout::Bool | Layout::Char);
            !slot.bounds.has_high() && !is_listed && !has_few_values
        };
        let open = (0..schema.variables.len()).filter(is_open);
        open.map(|variable| camel_case(&schema.variables[variable].name)).collect()
    }
}

impl<'g> Draft<'g> {
    fn finish(mut self) -> Option<Input> {
        let slots = &self.generator.bounds.slots;
        let (lists, numbers): (Vec<_>, Vec<_>) =
            (0..slots.len()).partition(|&variable| slots[variable].layout.is_list());
        // Calls come last, as the constructor's arguments may bound them.
        let (methods, lists): (Vec<_>, Vec<_>) = lists
            .into_iter()
            .partition(|&variable| self.generator.constraints.schema.is_method(variable));
        for &variable in lists.iter().chain(&numbers).chain(&methods) {
            self.set(variable, &slots[variable], &[], MAX_LENGTH)?;
        }
        for &variable in lists.iter().chain(&methods) {
            self.fill_elements(variable, &slots[variable], &mut Vec::new(), MAX_LENGTH)?;
        }
        self.repair()?;
        for method in methods {
            self.input.calls.extend(vec![method; self.input.values[method].elements().len()]);
        }
        if !matches!(self.stage, Stage::Largest(Pattern::Rising)) {
            self.rng.shuffle(&mut self.input.calls);
        }
        Some(self.input)
    }

    /// Makes the part at `place` and all that is in it, with up to `budget` elements.
    pub fn fill(
        &mut self,
        variable: usize,
        slot: &Slot,
        place: &mut Vec<usize>,
        budget: usize,
    ) -> Option<()> {
        self.set(variable, slot, place, budget)?;
        self.fill_elements(variable, slot, place, budget)
    }

    fn fill_elements(
        &mut self,
        variable: usize,
        slot: &Slot,
        place: &mut Vec<usize>,
        budget: usize,
    ) -> Option<()> {
        if !slot.layout.is_list() || slot.words.is_some() {
            return Some(());
        }
        let length = self.input.values[variable].at(place)?.elements().len();
        for index in 0..length {
            place.push(index);
            self.fill(variable, slot.element(index)?, place, budget / length)?;
            place.pop();
        }
        Some(())
    }

    /// Sets a number, or the length of a list.
    fn set(&mut self, variable: usize, slot: &Slot, place: &[usize], budget: usize) -> Option<()> {
        let bounds = &self.generator.bounds;
        *self.input.values[variable].at_mut(place)? = Datum::Unset;
        let range = self.range(slot, place)?;
        let first_attempt = self.attempt;
        for attempt in first_attempt..first_attempt + RETRIES {
            self.attempt = attempt;
            let datum = match (slot.words, &slot.layout) {
                (Some(words), _) => Datum::of_text(self.rng.pick::<String>(words)),
                (_, layout) if layout.is_list() => {
                    let length = self.length(variable, slot, place, range, budget);
                    self.allowance = self.allowance.checked_sub(length)?;
                    Datum::List(vec![Datum::Unset; length])
                }
                _ => Datum::Number(self.number(slot, range, place.is_empty())? as i64),
            };
            *self.input.values[variable].at_mut(place)? = datum;
            if !bounds.is_broken(&self.input, slot, place) {
                self.attempt = first_attempt;
                return Some(());
            }
        }
        None
    }

    /// The range of a number or a length, unless it is empty.
    pub fn range(&self, slot: &Slot, place: &[usize]) -> Option<Interval> {
        let hull = |low: Option<&i64>, high: Option<&i64>| {
            Some(Interval::new((*low?).into(), (*high?).into()))
        };
        let allowed = slot.ranges.as_ref().and_then(|ranges| {
            hull(ranges.iter().map(|(low, _)| low).min(), ranges.iter().map(|(_, high)| high).max())
        });
        let (widest, usual) = match &slot.layout {
            Layout::Integer(low, high) => {
                (Interval::new((*low).into(), (*high).into()), Interval::new(0, 9))
            }
            Layout::Float => {
                (Interval::new(i64::MIN.into(), i64::MAX.into()), Interval::new(0, FLOAT_SCALE))
            }
            Layout::Bool => {
                return Some(
                    self.generator.bounds.range(&self.input, slot, place).meet(Interval::new(0, 1)),
                )
            }
            Layout::Char => {
                (Interval::new(b' '.into(), 0xd7ff), Interval::new(b'a'.into(), b'z'.into()))
            }
            Layout::Tuple(columns) => return Some(Interval::point(columns.len() as i128)),
            _ => (Interval::ALL, Interval::new(1, 9)),
        };
        let mut range = self
            .generator
            .bounds
            .range(&self.input, slot, place)
            .meet(allowed.unwrap_or(Interval::ALL));
        let seen = hull(slot.seen.first(), slot.seen.last()).unwrap_or(usual);
        if slot.layout.is_list() && !range.has_high() {
            // A length that nothing bounds from above is unlikely to have been bounded from below.
            range.low = range.low.max(seen.low);
        }
        range = range.or(seen).meet(widest);
        (range.low <= range.high).then_some(range)
    }

    fn length(
        &mut self,
        variable: usize,
        slot: &Slot,
        place: &[usize],
        range: Interval,
        budget: usize,
    ) -> usize {
        let schema = &self.generator.constraints.schema;
        let methods =
            (0..schema.variables.len()).filter(|&variable| schema.is_method(variable)).count();
        let is_calls = place.is_empty() && schema.is_method(variable);
        let attempt = i128::from(self.attempt);
        let length = match self.stage {
            Stage::Largest(pattern) => {
                let mut longest = range.high.min(budget as i128);
                if place.is_empty() {
                    longest = longest.min(self.size as i128);
                }
                // A table is square in two patterns, and has as many rows as it may in the others.
                let side = (budget as f64).sqrt() as i128;
                let has_long_rows =
                    slot.rest().is_some_and(|row| row.layout.is_list() && row.bounds.high > side);
                if has_long_rows && matches!(pattern, Pattern::Random | Pattern::Equal) {
                    longest = longest.min(side);
                }
                // The methods share the calls, and each takes its part of what is left.
                let sharing =
                    if is_calls { (schema.variables.len() - variable).min(methods) } else { 1 };
                longest / sharing as i128 - attempt
            }
            Stage::Ends if self.rng.range(0..3) == 0 => range.low + attempt,
            _ => {
                let size = if place.is_empty() { self.size } else { self.size.min(8) } as i128;
                self.rng.range(range.low..=range.high.min(range.low + size + attempt))
            }
        };
        length.clamp(range.low, range.high).min(usize::MAX as i128) as usize
    }

    fn number(&mut self, slot: &Slot, range: Interval, is_argument: bool) -> Option<i128> {
        if slot.layout == Layout::Char || slot.ranges.is_some() {
            return self.member(slot, range);
        }
        let Interval { low, high } = range;
        let attempt = i128::from(self.attempt);
        let has_lists = || self.generator.bounds.slots.iter().any(|slot| slot.layout.is_list());
        let number = match self.stage {
            Stage::Largest(pattern) if is_argument => match pattern {
                _ if !has_lists() && pattern == Pattern::Extremes => {
                    self.rng.biased(low..=high).min(self.size as i128)
                }
                _ if !has_lists() => {
                    high.min(self.size as i128)
                        - attempt
                        - if pattern == Pattern::Random {
                            0
                        } else {
                            self.rng.range(0..=(high - low).min(30))
                        }
                }
                // A window or a count is often dearest halfway.
                Pattern::Equal | Pattern::Rising => low + (high - low) / 2 + attempt,
                _ => high - attempt,
            },
            Stage::Largest(Pattern::Equal) if attempt < 2 => high - attempt,
            Stage::Largest(Pattern::Extremes) if attempt == 0 => *self.rng.pick(&[low, high]),
            Stage::Largest(_) => self.rng.range(low..=high),
            _ => self.small_number(slot, range),
        };
        Some(number.clamp(low, high))
    }

    fn small_number(&mut self, slot: &Slot, Interval { low, high }: Interval) -> i128 {
        let nearest = 0.clamp(low, high);
        let unit = if slot.layout == Layout::Float { FLOAT_SCALE / 2 } else { 1 };
        let spread = (self.spread * unit) << (self.attempt / 2).min(40);
        let mut around =
            |spread: i128| self.rng.range(low.max(nearest - spread)..=high.min(nearest + spread));
        let near = around(spread) / unit * unit;
        let number = match (self.stage, self.rng.range(0..8)) {
            (Stage::Ends, 0..=4) => self.rng.biased(low..=high),
            (Stage::Ends, 5) => *self.rng.pick(&[low, high]),
            (Stage::Mixed, 0..=3) => {
                let magnitude = 1 << self.rng.range(0..=(high - low + 1).ilog2() + 1);
                self.rng.range(low.max(nearest - magnitude)..=high.min(nearest + magnitude))
            }
            (Stage::Mixed, 4) if !slot.seen.is_empty() => i128::from(*self.rng.pick(&slot.seen)),
            (Stage::Mixed | Stage::Ends, 6 | 7) if !self.picked.is_empty() => {
                self.rng.pick(&self.picked) + self.rng.range(-1..=1)
            }
            _ => near,
        };
        self.picked.push(number);
        number
    }

    /// Picks from an alphabet or a list of values. Without one, the examples' characters serve.
    fn member(&mut self, slot: &Slot, range: Interval) -> Option<i128> {
        let is_unbounded =
            slot.ranges.is_none() && slot.bounds == Interval::ALL && !slot.seen.is_empty();
        let is_allowed = |value: i64| {
            let is_listed = slot
                .ranges
                .iter()
                .all(|ranges| ranges.iter().any(|&(low, high)| low <= value && value <= high));
            is_listed
                && (range.low..=range.high).contains(&value.into())
                && (!is_unbounded || slot.seen.contains(&value))
        };
        let wanted = match self.stage {
            Stage::Largest(Pattern::Equal) => 1,
            Stage::Largest(Pattern::Extremes) => 2,
            Stage::Largest(_) => 0,
            _ => self.spread as usize + 1,
        };
        let index = self.rng.range(0..wanted.max(1));
        let chosen = self
            .letters
            .get(index)
            .copied()
            .filter(|&letter| self.attempt == 0 && is_allowed(letter));
        if let Some(letter) = chosen {
            return Some(letter.into());
        }
        let (low, high) = match &slot.ranges {
            _ if is_unbounded
                || !slot.seen.is_empty() && wanted > 0 && self.rng.range(0..3) == 0 =>
            {
                let seen = *self.rng.pick(&slot.seen);
                (seen, seen)
            }
            Some(ranges) if !ranges.is_empty() => *self.rng.pick(ranges),
            _ => (range.low as i64, range.high as i64),
        };
        // Neighbours in the alphabet matter to many problems.
        let next = self
            .letters
            .last()
            .map(|last| last + 1)
            .filter(|&next| is_allowed(next) && self.rng.range(0..3) == 0);
        let fresh =
            if wanted > 0 { self.rng.biased(low..=high) } else { self.rng.range(low..=high) };
        let letter = next.unwrap_or(fresh);
        if self.letters.len() < wanted {
            self.letters.push(letter);
        }
        Some(i128::from(letter).clamp(range.low, range.high))
    }
}
