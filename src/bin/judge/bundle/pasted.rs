//! `cfg(pasted)`, by which a user's library module says what a paste holds.
//!
//! `#[cfg(not(pasted))]` keeps an item or a `let` out of a paste, and `#[cfg(pasted)]` gives it a
//! stand-in. `#[cfg_attr(pasted, only_with(…))]` is accepted, and does nothing.

use crate::rust::condition::on_any_judge;
use crate::rust::item::{within, Attribute};
use crate::rust::source::Source;
use std::ops::Range;

pub const PASTED: &str = "pasted";

/// Whether an attribute keeps its item in a paste, if it tells.
pub fn keeps(source: &Source, attribute: &Attribute) -> Option<bool> {
    if is_only_with(source, attribute.name) {
        return Some(true);
    }
    let options = |option: &str| if option == PASTED { Some(true) } else { on_any_judge(option) };
    attribute.keeps_item(source, &options)
}

pub fn withholds(source: &Source, attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| keeps(source, attribute) == Some(false))
}

/// The items and `let`s within `tokens` that no paste holds.
pub fn withheld_within(source: &Source, tokens: Range<usize>) -> Vec<Range<usize>> {
    within(source, tokens, |item| withholds(source, &item.attributes))
}

pub fn is_only_with(source: &Source, name: usize) -> bool {
    source.matches_at(name, &["cfg_attr", "(", PASTED, ",", "only_with"])
}
