//! The types that a token can become.

use super::{Error, Scanner};

/// The longest number, in bytes.
pub const NUMBER_LIMIT: usize = 4096;
/// The longest word or line, in bytes: 16 MiB.
pub const TEXT_LIMIT: usize = 1 << 24;

/// A type that [`Scanner::read`] can make. Numbers follow `str::parse`.
pub trait Token: Sized {
    /// For error messages: "a whole number".
    const KIND: &'static str;
    /// For error messages that give no range: "a whole number that fits in u8".
    const NAME: &'static str = Self::KIND;
    const LIMIT: usize = NUMBER_LIMIT;

    fn parse(token: &[u8]) -> Option<Self>;

    #[doc(hidden)]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        input.token()
    }
}

macro_rules! integers {
    ($($type:ident)*) => {$(
        impl Token for $type {
            const KIND: &'static str = "a whole number";
            #[cfg(not(pasted))]
            const NAME: &'static str = concat!("a whole number that fits in ", stringify!($type));

            fn parse(token: &[u8]) -> Option<Self> {
                std::str::from_utf8(token).ok()?.parse().ok()
            }

            #[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced"))]
            #[inline(always)]
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                let short = super::fast::integer(input.reader.buffer(), Self::MIN != 0);
                let Some((value, length)) = short else { return input.token() };
                std::io::BufRead::consume(&mut input.reader, length);
                Ok(value)
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! parsed {
    ($type:ty, $kind:literal, $limit:ident) => {
        impl Token for $type {
            const KIND: &'static str = $kind;
            #[cfg(not(pasted))]
            const LIMIT: usize = $limit;

            fn parse(token: &[u8]) -> Option<Self> {
                std::str::from_utf8(token).ok()?.parse().ok()
            }
        }
    };
}
#[cfg_attr(pasted, only_with("f32"))]
parsed!(f32, "a number", NUMBER_LIMIT);
#[cfg_attr(pasted, only_with("f64"))]
parsed!(f64, "a number", NUMBER_LIMIT);
#[cfg_attr(pasted, only_with("char"))]
parsed!(char, "one character", NUMBER_LIMIT);
#[cfg_attr(pasted, only_with("String"))]
parsed!(String, "a word of UTF-8 text", TEXT_LIMIT);

#[cfg_attr(pasted, only_with("Vec<u8>"))]
impl Token for Vec<u8> {
    const KIND: &'static str = "a word";
    #[cfg(not(pasted))]
    const LIMIT: usize = TEXT_LIMIT;

    fn parse(token: &[u8]) -> Option<Self> {
        Some(token.to_vec())
    }
}

macro_rules! tuples {
    ($(($($T:ident),*))*) => {$(
        impl<$($T: Token),*> Token for ($($T),*) {
            const KIND: &'static str = "several tokens";

            /// One token never makes a tuple.
            fn parse(_: &[u8]) -> Option<Self> {
                None
            }

            #[inline(always)]
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                Ok(($(input.read::<$T>()?),*))
            }
        }
    )*};
}
#[cfg_attr(pasted, only_with("):(", "::<(", "Vec<("))]
tuples!((A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, F));

#[cfg_attr(pasted, only_with("]:[", "::<[", "Vec<["))]
impl<T: Token, const N: usize> Token for [T; N] {
    const KIND: &'static str = "several tokens";

    /// One token makes an array of one at most.
    fn parse(token: &[u8]) -> Option<Self> {
        vec![T::parse(token)?].try_into().ok()
    }

    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        let mut slots = [(); N].map(|()| None);
        for slot in &mut slots {
            *slot = Some(input.read()?);
        }
        Ok(slots.map(|slot| slot.expect("every slot is filled")))
    }
}
