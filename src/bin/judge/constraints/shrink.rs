//! Simpler inputs than a given one. Only those that are still valid are offered.

use super::input::{Datum, Input, Layout};
use super::rule::{Path, Step};
use super::Generator;
use std::ops::Range;

/// Only in an input with no more parts than this is each number tried alone.
const MAX_PARTS: usize = 400;

impl Generator<'_> {
    /// The boldest come first: fewer calls, shorter lists, and then smaller numbers.
    pub fn simpler<'s>(&'s self, input: &'s Input) -> impl Iterator<Item = Input> + 's {
        let mut parts = Vec::new();
        for variable in 0..input.values.len() {
            self.list_parts(input, Path::of(variable), &mut parts);
        }
        let (lists, numbers): (Vec<_>, Vec<_>) =
            parts.into_iter().partition(|(.., layout)| layout.is_list());
        let fewer_calls = cuts(input.calls.len()).map(|cut| without_calls(input, cut));
        let shorter = lists.into_iter().flat_map(move |(variable, place, _)| {
            let length = input.values[variable].at(&place).map_or(0, |list| list.elements().len());
            cuts(length).flat_map(move |cut| {
                [false, true].map(|with_peers| {
                    self.shortened(input, variable, &place, cut.clone(), with_peers)
                })
            })
        });
        let smaller = numbers.into_iter().flat_map(move |(variable, place, layout)| {
            let number = input.values[variable].at(&place).and_then(Datum::number).unwrap_or(0);
            let goal = if layout == Layout::Char {
                b"aA0"
                    .iter()
                    .map(|&first| i64::from(first))
                    .find(|&first| first <= number)
                    .unwrap_or(number)
            } else {
                0
            };
            halvings(i128::from(number - goal)).map(move |step| {
                let mut simpler = input.clone();
                if let Some(part) = simpler.values[variable].at_mut(&place) {
                    *part = Datum::Number(number - step as i64);
                }
                simpler
            })
        });
        let is_valid =
            move |simpler: &Input| self.admits(simpler) && self.constraints.allows(simpler);
        fewer_calls.chain(shorter).chain(smaller).filter(is_valid)
    }

    /// Lists the parts at and below `path` that may change.
    fn list_parts(&self, input: &Input, path: Path, parts: &mut Vec<(usize, Vec<usize>, Layout)>) {
        let Some(layout) = self.constraints.schema.layout(&path) else { return };
        let places = input.places(&path);
        if places.len() > MAX_PARTS {
            return;
        }
        match &layout {
            Layout::Tuple(columns) => {
                return (0..columns.len()).for_each(|column| {
                    self.list_parts(input, path.then(Step::Column(column)), parts)
                })
            }
            // Calls are dropped together with their places in the order, and a rank stays as it is.
            _ if path.steps.is_empty() && self.constraints.schema.is_method(path.variable)
                || layout == Layout::Integer(0, 0) => {}
            _ => {
                parts.extend(places.into_iter().map(|place| (path.variable, place, layout.clone())))
            }
        }
        self.list_parts(input, path.each(), parts);
    }

    /// Cuts elements out of a list. Its peers are the lists of the same length, and any argument
    /// that counts them: without those, a grid or a pair of arrays could never get smaller.
    fn shortened(
        &self,
        input: &Input,
        variable: usize,
        place: &[usize],
        cut: Range<usize>,
        with_peers: bool,
    ) -> Input {
        let mut shorter = input.clone();
        let length = input.values[variable].at(place).map_or(0, |list| list.elements().len());
        let shorten = |datum: &mut Datum| match datum {
            Datum::List(elements) if elements.len() == length => drop(elements.drain(cut.clone())),
            _ => {}
        };
        if !with_peers {
            shorter.values[variable].at_mut(place).into_iter().for_each(shorten);
            return shorter;
        }
        for (other, datum) in shorter
            .values
            .iter_mut()
            .enumerate()
            .filter(|(other, _)| !self.constraints.schema.is_method(*other))
        {
            match datum {
                Datum::Number(count) if [length, length + 1].contains(&(*count as usize)) => {
                    *count -= cut.len() as i64
                }
                Datum::List(rows)
                    if !place.is_empty()
                        && self.constraints.schema.variables[other].layout != Layout::Tree =>
                {
                    rows.iter_mut().for_each(shorten)
                }
                _ => shorten(datum),
            }
        }
        shorter
    }
}

fn without_calls(input: &Input, cut: Range<usize>) -> Input {
    let mut fewer = input.clone();
    for (method, datum) in fewer.values.iter_mut().enumerate() {
        let before = |end: usize| input.calls[..end].iter().filter(|&&call| call == method).count();
        if let Datum::List(calls) = datum {
            calls.drain(before(cut.start)..before(cut.end));
        }
    }
    fewer.calls.drain(cut);
    fewer
}

/// All of a list, then its halves, its quarters and so on.
pub fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = halvings(length as i128).map(|width| width as usize);
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

/// n, n/2, n/4 and so on, up to but not including 0.
pub fn halvings(n: i128) -> impl Iterator<Item = i128> {
    std::iter::successors(Some(n), |n| Some(n / 2)).take_while(|&n| n != 0)
}
