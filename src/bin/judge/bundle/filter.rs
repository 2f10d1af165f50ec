//! The library's own say in what a paste holds.
//!
//! `#[cfg(not(pasted))]` keeps an item or a `let` local, and `#[cfg(pasted)]` gives it a stand-in.
//! `#[cfg_attr(pasted, only_with("sign", …))]` keeps an item out unless the solution has one of the
//! signs. That is only for an item whose absence costs speed or a compile error, never meaning.

use crate::rust::condition::on_any_judge;
use crate::rust::item::{within, Attribute};
use crate::rust::source::Source;
use std::ops::Range;

pub const PASTED: &str = "pasted";

pub struct Filter {
    /// The solution without blanks and comments, if `only_with` is heeded.
    pub users_text: Option<String>,
}

impl Filter {
    /// Leaves out only what is in no paste.
    pub const NONE: Filter = Filter { users_text: None };

    /// Whether an attribute keeps its item, if it tells.
    fn keeps(&self, source: &Source, attribute: &Attribute) -> Option<bool> {
        if is_only_with(source, attribute.name) {
            let Some(text) = &self.users_text else { return Some(true) };
            return Some(
                attribute
                    .tokens
                    .clone()
                    .filter_map(|token| source.string(token))
                    .any(|sign| text.contains(&sign)),
            );
        }
        let options = |option: &str| {
            if option == PASTED {
                Some(true)
            } else {
                on_any_judge(option)
            }
        };
        attribute.keeps_item(source, &options)
    }

    pub fn withholds(&self, source: &Source, attributes: &[Attribute]) -> bool {
        attributes.iter().any(|attribute| self.keeps(source, attribute) == Some(false))
    }

    pub fn withheld_within(&self, source: &Source, tokens: Range<usize>) -> Vec<Range<usize>> {
        within(source, tokens, |item| self.withholds(source, &item.attributes))
    }

    /// Whether an attribute has done its work, and can go.
    pub fn is_settled(&self, source: &Source, attribute: &Attribute) -> bool {
        self.keeps(source, attribute) == Some(true)
    }
}

pub fn is_only_with(source: &Source, name: usize) -> bool {
    source.matches_at(name, &["cfg_attr", "(", PASTED, ",", "only_with"])
}
