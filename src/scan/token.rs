//! The types that a token can become.

use super::number::{decimal, from_str, integer};
use super::{is_space, Error, Scanner};
use std::str::FromStr;

/// A type that [`Scanner::read`] can make. Numbers follow `str::parse`.
pub trait Token: Sized {
    /// What an error says was expected, before a range: "a whole number".
    const KIND: &'static str = "a word";
    /// What an error says was expected, with no range: "a whole number that fits in u8".
    const NAME: &'static str = Self::KIND;

    /// What one token means. A tuple or an array is never made of one.
    fn parse(_token: &[u8]) -> Option<Self> {
        None
    }

    /// Parses the first token where it lies, if all of it has arrived. Gives the position after it too.
    #[doc(hidden)]
    #[inline(always)]
    fn parse_prefix(unread: &[u8]) -> Option<(Self, usize)> {
        let start = unread.iter().position(|&byte| !is_space(byte))?;
        let length = unread[start..].iter().position(|&byte| is_space(byte))?;
        Some((Self::parse(&unread[start..][..length])?, start + length))
    }

    /// Only a bad token, or one that the buffer's end cuts, is copied out of the buffer.
    #[doc(hidden)]
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        let Some((value, length)) = Self::parse_prefix(input.unread()) else {
            return input.word(Self::NAME, Self::parse);
        };
        input.unread.start += length;
        Ok(value)
    }
}

/// Lets the scanner read a type of your own by its `FromStr`.
///
/// ```
/// use practice::harness::{Parse, Scanner};
///
/// struct Doubled(u32);
///
/// impl std::str::FromStr for Doubled {
///     type Err = std::num::ParseIntError;
///
///     fn from_str(word: &str) -> Result<Self, Self::Err> {
///         Ok(Doubled(2 * word.parse::<u32>()?))
///     }
/// }
///
/// impl Parse for Doubled {}
///
/// let (Doubled(answer), _): (Doubled, char) = Scanner::new("21 x".as_bytes()).read().unwrap();
/// assert_eq!(answer, 42);
/// ```
pub trait Parse: FromStr {
    #[doc(hidden)]
    const EXPECTED: &'static str = "a word that `FromStr` accepts";
}

impl<T: Parse> Token for T {
    const KIND: &'static str = T::EXPECTED;

    fn parse(token: &[u8]) -> Option<Self> {
        from_str(token)
    }
}

macro_rules! integers {
    ($($type:ident)*) => {$(
        impl Token for $type {
            const KIND: &'static str = "a whole number";
            const NAME: &'static str = concat!("a whole number that fits in ", stringify!($type));

            fn parse(token: &[u8]) -> Option<Self> {
                from_str(token)
            }

            #[inline(always)]
            fn parse_prefix(unread: &[u8]) -> Option<(Self, usize)> {
                let (value, end) = integer(unread, Self::MIN != 0)?;
                Some((Self::try_from(value).ok()?, end))
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Parse for f32 {
    const EXPECTED: &'static str = "a number";
}

impl Token for f64 {
    const KIND: &'static str = "a number";

    fn parse(token: &[u8]) -> Option<Self> {
        from_str(token)
    }

    #[inline(always)]
    fn parse_prefix(unread: &[u8]) -> Option<(Self, usize)> {
        decimal(unread)
    }
}

impl Parse for char {
    const EXPECTED: &'static str = "one character";
}

impl Parse for String {
    const EXPECTED: &'static str = "a word of UTF-8 text";
}

impl Token for Vec<u8> {
    fn parse(token: &[u8]) -> Option<Self> {
        Some(token.to_vec())
    }
}

macro_rules! tuple {
    ($($T:ident)*) => {
        impl<$($T: Token),*> Token for ($($T),*) {
            #[inline(always)]
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                Ok(($(input.read::<$T>()?),*))
            }
        }
    };
}
tuple!(A B);
tuple!(A B C);
tuple!(A B C D);
tuple!(A B C D E);
tuple!(A B C D E F);

impl<T: Token, const N: usize> Token for [T; N] {
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        let mut slots = [(); N].map(|()| None);
        for slot in &mut slots {
            *slot = Some(input.read()?);
        }
        Ok(slots.map(|slot| slot.expect("every slot is filled")))
    }
}
