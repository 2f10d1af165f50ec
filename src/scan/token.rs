//! The types that a token can become.

use super::{integer, Error, Scanner};
use std::str::FromStr;

/// The longest number, in bytes.
pub const NUMBER_LIMIT: usize = 4096;
/// The longest word or line, in bytes: 16 MiB.
pub const TEXT_LIMIT: usize = 1 << 24;

/// A type that [`Scanner::read`] can make. Numbers follow `str::parse`.
pub trait Token: Sized {
    /// What an error says was expected, before a range: "a whole number".
    const KIND: &'static str;
    /// What an error says was expected, with no range: "a whole number that fits in u8".
    const NAME: &'static str = Self::KIND;
    /// The longest token, in bytes.
    const LIMIT: usize = NUMBER_LIMIT;

    fn parse(token: &[u8]) -> Option<Self>;

    /// The token at the start of `unread` and the position after it, if that is quick to tell.
    #[doc(hidden)]
    fn parse_prefix(_unread: &[u8]) -> Option<(Self, usize)> {
        None
    }

    #[doc(hidden)]
    #[inline(always)]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        input.token(&|| Self::NAME.into(), |_| true)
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
pub trait Parse: FromStr {}

impl<T: Parse> Token for T {
    const KIND: &'static str = "a word that `FromStr` accepts";
    const LIMIT: usize = TEXT_LIMIT;

    fn parse(token: &[u8]) -> Option<Self> {
        from_str(token)
    }
}

fn from_str<T: FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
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
                let (value, end) = integer::parse_prefix(unread, Self::MIN != 0)?;
                Some((Self::try_from(value).ok()?, end))
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! parsed {
    ($type:ty, $kind:literal, $limit:ident) => {
        impl Token for $type {
            const KIND: &'static str = $kind;
            const LIMIT: usize = $limit;

            fn parse(token: &[u8]) -> Option<Self> {
                from_str(token)
            }
        }
    };
}
parsed!(f32, "a number", NUMBER_LIMIT);
parsed!(f64, "a number", NUMBER_LIMIT);
parsed!(char, "one character", NUMBER_LIMIT);
parsed!(String, "a word of UTF-8 text", TEXT_LIMIT);

impl Token for Vec<u8> {
    const KIND: &'static str = "a word";
    const LIMIT: usize = TEXT_LIMIT;

    fn parse(token: &[u8]) -> Option<Self> {
        Some(token.to_vec())
    }
}

macro_rules! tuple {
    ($($T:ident)*) => {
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
    };
}
tuple!(A B);
tuple!(A B C);
tuple!(A B C D);
tuple!(A B C D E);
tuple!(A B C D E F);

impl<T: Token, const N: usize> Token for [T; N] {
    const KIND: &'static str = "several tokens";

    /// One token only makes an array of one.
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
