//! Making a generator's input smaller without making it invalid.
//!
//! The input itself is never edited. We edit the random draws behind it and let the generator
//! build a new input from them, an idea from the Hypothesis library.

use crate::constraints::halvings;
use practice::local::message::Recipe;
use std::ops::Range;

/// The longest run of draws that is removed at once along with lowering a count before it.
const LONGEST_ELEMENT: usize = 3;
/// Only this many draws at the start are taken for counts.
const LEADING_COUNTS: usize = 4;

/// Simpler recipes, the boldest first.
pub fn simpler(recipe: &Recipe) -> impl Iterator<Item = Recipe> + '_ {
    let sizes = toward_zero(recipe.size as i128).filter(|&size| size > 0);
    let smaller = sizes.map(|size| Recipe { size: size as usize, ..recipe.clone() });
    let counts = 0..recipe.draws.len().min(LEADING_COUNTS);
    let shorter = counts.flat_map(|index| with_fewer_elements(recipe, index));
    let lower = recipe.draws.iter().enumerate().flat_map(move |(index, &draw)| {
        toward_zero(draw).map(move |value| edited(recipe, index, value, 0..0))
    });
    smaller.chain(shorter).chain(lower)
}

/// Takes a draw for a length: lowers it, and takes out the draws of that many elements.
fn with_fewer_elements(recipe: &Recipe, index: usize) -> impl Iterator<Item = Recipe> + '_ {
    let length = recipe.draws.len();
    let count = recipe.draws[index];
    let halvings = halvings(count.clamp(0, length as i128)).map(|fewer| fewer as usize);
    let cuts =
        halvings.flat_map(|fewer| (1..=LONGEST_ELEMENT).map(move |each| (fewer, fewer * each)));
    cuts.flat_map(move |(fewer, removed)| {
        let starts = (index + 1..(length + 1).saturating_sub(removed)).step_by(fewer);
        starts
            .map(move |start| edited(recipe, index, count - fewer as i128, start..start + removed))
    })
}

fn edited(recipe: &Recipe, index: usize, value: i128, removed: Range<usize>) -> Recipe {
    let mut draws = recipe.draws.clone();
    draws[index] = value;
    draws.drain(removed);
    Recipe { draws, ..*recipe }
}

/// 0, then ever closer to `value`.
fn toward_zero(value: i128) -> impl Iterator<Item = i128> {
    halvings(value).map(move |step| value - step)
}
