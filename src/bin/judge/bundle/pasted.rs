//! `cfg(pasted)`, by which a user's library module says what a paste holds.
//!
//! `#[cfg(not(pasted))]` keeps an item or a `let` out of a paste, and `#[cfg(pasted)]` gives it a
//! stand-in.

use crate::rust::condition::on_any_judge;
use crate::rust::item::{within, Attribute, Item};
use crate::rust::source::Source;
use std::ops::Range;

pub const PASTED: &str = "pasted";

/// Whether an attribute keeps its item in a paste, if it tells.
pub fn keeps(source: &Source, attribute: &Attribute) -> Option<bool> {
    let options = |option: &str| if option == PASTED { Some(true) } else { on_any_judge(option) };
    attribute.keeps_item(source, &options)
}

/// Whether no paste holds an item. A paste is a module, so it cannot name itself as a crate.
pub fn withholds(source: &Source, item: &Item) -> bool {
    source.matches_at(item.keyword, &["crate", "self", "as", "practice"])
        || item.attributes.iter().any(|attribute| keeps(source, attribute) == Some(false))
}

/// The items and `let`s within `tokens` that no paste holds.
pub fn withheld_within(source: &Source, tokens: Range<usize>) -> Vec<Range<usize>> {
    within(source, tokens, |item| withholds(source, item))
}
