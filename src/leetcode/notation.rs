//! The types that LeetCode's notation can spell.

use super::Arguments;
use crate::scan::{Error, Token};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// An integer, a float, `bool`, `char`, `String`, one of the site's [own types](crate::site), or a
/// `Vec` of these.
pub trait Notation: Sized {
    #[doc(hidden)]
    fn parse(arguments: &mut Arguments) -> Result<Self, Error>;

    /// The value as LeetCode prints it: no spaces, and floats with five decimals.
    fn to_notation(&self) -> String;
}

static KEEPS_FLOATS_EXACT: AtomicBool = AtomicBool::new(false);

/// Stops `to_notation` from rounding, which would hide part of an error from `cargo judge`. It is
/// a switch, and no argument, because drivers in users' folders call `to_notation` as it is.
pub fn keep_floats_exact() {
    KEEPS_FLOATS_EXACT.store(true, Relaxed);
}

fn float_to_notation(value: impl Into<f64>) -> String {
    let value: f64 = value.into();
    let rounded = format!("{value:.5}");
    if KEEPS_FLOATS_EXACT.load(Relaxed) && rounded.parse() != Ok(value) {
        return format!("{value:?}");
    }
    rounded
}

macro_rules! numbers {
    ($show:expr; $($type:ty)*) => {$(
        impl Notation for $type {
            fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
                arguments.word(<$type as Token>::NAME, |word| word.parse().ok())
            }

            fn to_notation(&self) -> String {
                $show(*self)
            }
        }
    )*};
}
numbers!(|integer: Self| integer.to_string(); i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
numbers!(float_to_notation; f32 f64);

/// What a method without a result gives.
impl Notation for () {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.word("null", |word| (word == "null").then_some(()))
    }

    fn to_notation(&self) -> String {
        "null".into()
    }
}

impl Notation for bool {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.word("true or false", |word| word.parse().ok())
    }

    fn to_notation(&self) -> String {
        self.to_string()
    }
}

impl Notation for char {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        const EXPECTED: &str = "one character in quotes";
        let text = arguments.quoted(EXPECTED)?;
        text.parse().map_err(|_| arguments.input.error(EXPECTED, text.as_bytes()))
    }

    fn to_notation(&self) -> String {
        self.to_string().to_notation()
    }
}

impl Notation for String {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.quoted("a string in quotes")
    }

    fn to_notation(&self) -> String {
        let mut text = String::with_capacity(self.len() + 2);
        text.push('"');
        for character in self.chars() {
            match character {
                '"' | '\\' | '\n' | '\r' | '\t' => text.extend(character.escape_default()),
                '\0'..='\x1f' => text += &format!("\\u{:04x}", u32::from(character)),
                _ => text.push(character),
            }
        }
        text + "\""
    }
}

impl<T: Notation> Notation for Vec<T> {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.list(T::parse)
    }

    fn to_notation(&self) -> String {
        let mut text = String::from("[");
        for (position, element) in self.iter().enumerate() {
            if position > 0 {
                text.push(',');
            }
            text.push_str(&element.to_notation());
        }
        text + "]"
    }
}
