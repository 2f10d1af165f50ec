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

    /// The token that `unread` starts with and the bytes that it uses up, if that is quick to tell.
    #[doc(hidden)]
    #[cfg_attr(pasted, only_with("read_in"))]
    fn parse_short(_unread: &[u8]) -> Option<(Self, usize)> {
        None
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

            #[cfg_attr(pasted, only_with("read_in"))]
            #[inline(always)]
            fn parse_short(unread: &[u8]) -> Option<(Self, usize)> {
                super::fast::integer(unread, Self::MIN != 0)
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
                std::str::from_utf8(token).ok()?.parse().ok()
            }

            #[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced"))]
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                super::fast::word(input)
            }
        }
    };
}
#[cfg_attr(pasted, only_with("f32"))]
parsed!(f32, "a number", NUMBER_LIMIT);
#[cfg_attr(pasted, only_with("char"))]
parsed!(char, "one character", NUMBER_LIMIT);
#[cfg_attr(pasted, only_with("String"))]
parsed!(String, "a word of UTF-8 text", TEXT_LIMIT);

#[cfg_attr(pasted, only_with("f64"))]
impl Token for f64 {
    const KIND: &'static str = "a number";

    fn parse(token: &[u8]) -> Option<Self> {
        short_decimal(token).or_else(|| std::str::from_utf8(token).ok()?.parse().ok())
    }

    #[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced"))]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        super::fast::word(input)
    }
}

/// Up to 15 digits and their power of ten are both exact in an `f64`, so that one division rounds
/// just as `str::parse` does. The idea is William Clinger's.
#[inline]
fn short_decimal(token: &[u8]) -> Option<f64> {
    let unsigned = token.strip_prefix(b"-").unwrap_or(token);
    if unsigned.len() > 15 || !unsigned.first()?.is_ascii_digit() {
        return None;
    }
    let mut digits = 0i64;
    // 0 until the point.
    let mut power = 0i64;
    for &byte in unsigned {
        match byte {
            b'0'..=b'9' => {
                digits = 10 * digits + i64::from(byte - b'0');
                power *= 10;
            }
            b'.' if power == 0 => power = 1,
            _ => return None,
        }
    }
    let value = digits as f64 / power.max(1) as f64;
    Some(if unsigned.len() < token.len() { -value } else { value })
}

#[cfg_attr(pasted, only_with("Vec<u8>"))]
impl Token for Vec<u8> {
    const KIND: &'static str = "a word";
    const LIMIT: usize = TEXT_LIMIT;

    fn parse(token: &[u8]) -> Option<Self> {
        Some(token.to_vec())
    }

    #[cfg_attr(pasted, only_with("..", "for", "while", "loop", "iter", "vec", "spaced"))]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        super::fast::word(input)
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
#[cfg_attr(pasted, only_with(":(", "::<(", "Vec<("))]
tuples!((A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, F));

#[cfg_attr(pasted, only_with(":[", "::<[", "Vec<["))]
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
