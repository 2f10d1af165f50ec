//! The types that a token can become.

use super::is_space;

/// The longest number, in bytes.
pub const NUMBER_LIMIT: usize = 4096;
/// The longest word or line, in bytes: 16 MiB.
pub const TEXT_LIMIT: usize = 1 << 24;

/// A type that [`Scanner::read`](super::Scanner::read) can make. Numbers follow `str::parse`.
pub trait Token: Sized {
    /// For error messages: "a whole number".
    const KIND: &'static str;
    /// For error messages that give no range: "a whole number that fits in u8".
    const NAME: &'static str = Self::KIND;
    const LIMIT: usize = NUMBER_LIMIT;

    fn parse(token: &[u8]) -> Option<Self>;

    /// A shortcut for the usual case: the first token of `unread`, and the bytes used up.
    #[doc(hidden)]
    #[inline]
    fn parse_short(_unread: &[u8]) -> Option<(Self, usize)> {
        None
    }
}

fn from_str<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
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
            fn parse_short(unread: &[u8]) -> Option<(Self, usize)> {
                let (value, length) = short_integer(unread, $type::MIN != 0)?;
                Some((value.try_into().ok()?, length))
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! others {
    ($($type:ty: $kind:literal, $limit:ident, $parse:expr;)*) => {$(
        impl Token for $type {
            const KIND: &'static str = $kind;
            const LIMIT: usize = $limit;

            fn parse(token: &[u8]) -> Option<Self> {
                $parse(token)
            }
        }
    )*};
}
others! {
    f32: "a number", NUMBER_LIMIT, from_str;
    f64: "a number", NUMBER_LIMIT, from_str;
    char: "one character", NUMBER_LIMIT, from_str;
    String: "a word of UTF-8 text", TEXT_LIMIT, from_str;
    Vec<u8>: "a word", TEXT_LIMIT, |token| Some(Vec::from(token));
}

/// Parses an integer of up to 18 digits, the first eight of them as one word.
#[inline(always)]
fn short_integer(unread: &[u8], signed: bool) -> Option<(i64, usize)> {
    const BYTES: u64 = u64::MAX / 255;
    let window = unread.get(..32)?;
    let mut start = 0;
    while is_space(window[start]) {
        start += 1;
        if start > 8 {
            return None;
        }
    }
    let negative = signed & (window[start] == b'-');
    start += usize::from(negative);
    let digits = u64::from_le_bytes(window[start..start + 8].try_into().ok()?) ^ (0x30 * BYTES);
    let over_nine = (digits.wrapping_add(0x76 * BYTES) | digits) & (0x80 * BYTES);
    let (mut value, mut end) = (eight_digits(digits), start + 8);
    if over_nine == 0 {
        while window[end].is_ascii_digit() && end < start + 18 {
            (value, end) = (10 * value + i64::from(window[end] - b'0'), end + 1);
        }
    } else {
        let count = over_nine.trailing_zeros() / 8;
        (value, end) = (eight_digits(digits.checked_shl(64 - 8 * count)?), start + count as usize);
    }
    is_space(window[end]).then_some((value * (1 - 2 * i64::from(negative)), end))
}

/// Joins neighbouring digits, then pairs, then fours. The first digit is the lowest byte.
#[inline(always)]
fn eight_digits(digits: u64) -> i64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
