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

/// Parses an integer of up to 15 bytes as one wide word, with no branch on its sign or length.
#[inline(always)]
fn short_integer(unread: &[u8], signed: bool) -> Option<(i64, usize)> {
    const BYTES: u128 = u128::MAX / 255;
    let start = unread.iter().position(|&byte| !is_space(byte))?;
    let window: &[u8; 16] = unread.get(start..start + 16)?.try_into().ok()?;
    let negative = signed & (window[0] == b'-');
    // Digits become 0 to 9, and a minus sign a leading 0.
    let digits = (u128::from_le_bytes(*window) ^ (0x30 * BYTES)) & !(0xff * u128::from(negative));
    let over_nine = (digits.wrapping_add(0x76 * BYTES) | digits) & (0x80 * BYTES);
    let length = over_nine.trailing_zeros() as usize / 8;
    if length <= usize::from(negative) || !is_space(*window.get(length)?) {
        return None;
    }
    let digits = digits << (128 - 8 * length);
    let value = eight_digits(digits as u64) * 100_000_000 + eight_digits((digits >> 64) as u64);
    Some((value * (1 - 2 * i64::from(negative)), start + length))
}

/// Joins neighbouring digits, then pairs, then fours. The first digit is the lowest byte.
#[inline(always)]
fn eight_digits(digits: u64) -> i64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
