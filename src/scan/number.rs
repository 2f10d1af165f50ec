//! The fast paths for reading numbers: eight digits at a time, as the bytes of one `u64`.
//!
//! The technique is known as SWAR, "SIMD within a register". What it declines goes to `str::parse`.
//! Each path takes up to three blanks, a number and another blank from the start of `unread`. It
//! returns the number, and the position of the blank after it.

/// The slow path.
pub fn from_str<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

/// Reads a number of up to 18 digits.
#[inline(always)]
pub fn integer(unread: &[u8], is_signed: bool) -> Option<(i64, usize)> {
    let window = unread.get(..32)?;
    let (sign, start) = sign(window, is_signed)?;
    let (value, end) = digits(window, start)?;
    window[end].is_ascii_whitespace().then_some((sign * value, end))
}

/// Reads a number such as `-12.5`, with up to 18 digits on each side of any point.
///
/// Up to 15 digits and their power of ten are both exact as an `f64`, so one division rounds as
/// `str::parse` does. This is the fast path of William Clinger's algorithm. Other numbers go to `str::parse`.
#[inline]
pub fn decimal(unread: &[u8]) -> Option<(f64, usize)> {
    let window = unread.get(..48)?;
    let (sign, start) = sign(window, true)?;
    let (mut value, mut end) = digits(window, start)?;
    let mut scale = 1;
    if window[end] == b'.' {
        let (fraction, last) = digits(window, end + 1)?;
        scale = 10_i64.pow((last - end - 1) as u32);
        value = value.wrapping_mul(scale).wrapping_add(fraction);
        end = last;
    }
    let blank = end + window[end..].iter().position(u8::is_ascii_whitespace)?;
    if blank == end && end - start <= 15 {
        return Some((sign as f64 * value as f64 / scale as f64, end));
    }
    Some((sign as f64 * from_str::<f64>(&window[start..blank])?, blank))
}

/// Skips the blanks and any minus. Returns 1 or -1, and the position of the first digit.
///
/// A `window` of fixed size spares the bounds checks, here and in `digits`.
#[inline]
fn sign(window: &[u8], is_signed: bool) -> Option<(i64, usize)> {
    let blanks = window[..4].iter().position(|byte| !byte.is_ascii_whitespace())?;
    let is_negative = is_signed & (window[blanks] == b'-');
    Some((if is_negative { -1 } else { 1 }, blanks + usize::from(is_negative)))
}

/// Reads 1 to 18 digits. Returns their value, and the position after them.
///
/// '0' is 0x30, so an XOR turns each digit into its value. Adding 0x76 then sets the top bit of a
/// byte that is over 9. What follows the number is shifted out in two steps, as a shift by 64 is not
/// allowed. The value only wraps for a number that is too long to be returned.
#[inline(always)]
fn digits(window: &[u8], start: usize) -> Option<(i64, usize)> {
    const POWERS_OF_TEN: [i64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    let mut value: i64 = 0;
    for at in [start, start + 8, start + 16] {
        let bytes = u64::from_le_bytes(window[at..at + 8].try_into().ok()?);
        let digits = bytes ^ 0x3030_3030_3030_3030;
        let non_digits =
            (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        if non_digits == 0 {
            value = value.wrapping_mul(100_000_000).wrapping_add(join(digits));
            continue;
        }
        let count = non_digits.trailing_zeros() as usize / 8;
        let end = at + count;
        if !(1..=18).contains(&(end - start)) {
            return None;
        }
        let last_digits = (digits << 8) << (56 - 8 * count);
        return Some((value * POWERS_OF_TEN[count] + join(last_digits), end));
    }
    None
}

/// The number that eight digits spell. The first digit is the lowest byte.
///
/// Each product joins neighbours: 1 2 3 4 5 6 7 8, to 12 34 56 78, to 1234 5678, to 12345678.
#[inline(always)]
fn join(digits: u64) -> i64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64
}
