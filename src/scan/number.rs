//! The fast paths for reading numbers: eight digits at a time, as the bytes of one `u64`.
//!
//! The technique is known as SWAR, "SIMD within a register". What it declines goes to `str::parse`.
//! Each path takes up to three blanks, a number and another blank from the start of `unread`. It
//! returns the number, and the position of the blank after it.

const POWERS_OF_TEN: [i64; 19] = {
    let mut powers = [1; 19];
    let mut n = 1;
    while n < 19 {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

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

/// Reads a number such as `-12.5` or `1.25e-3`, if its digits fit in an `i64`.
#[inline(always)]
pub fn decimal(unread: &[u8]) -> Option<(f64, usize)> {
    let window = unread.get(..72)?;
    let (sign, start) = sign(window, true)?;
    let (mut value, mut end) = digits(window, start)?;
    let mut exponent = 0;
    if window[end] == b'.' {
        let (fraction, last) = digits(window, end + 1)?;
        exponent = (end + 1) as i64 - last as i64;
        value = value.checked_mul(POWERS_OF_TEN[last - end - 1])?.checked_add(fraction)?;
        end = last;
    }
    if window[end] == b'e' {
        let next = window[end + 1];
        let (power, last) = digits(window, end + 1 + usize::from(matches!(next, b'+' | b'-')))?;
        exponent += if next == b'-' { -power } else { power };
        end = last;
    }
    let number = scaled(value, exponent).or_else(|| from_str(&window[start..end]))?;
    window[end].is_ascii_whitespace().then_some((sign as f64 * number, end))
}

/// The `f64` that is nearest to `value` × 10^`exponent`, as `str::parse` gives it, if that
/// power fits in an `i64`.
///
/// Each way rounds only once. Below 2^53 a value is exact as an `f64`, and so is the power: that is
/// the fast path of William Clinger's algorithm. A larger value is divided to 64 binary places, and
/// the last of them notes any remainder, so that the quotient never looks like a tie.
fn scaled(value: i64, exponent: i64) -> Option<f64> {
    let power = *POWERS_OF_TEN.get(usize::try_from(exponent.abs()).ok()?)?;
    if exponent <= 0 && value < 1 << 53 {
        return Some(value as f64 / power as f64);
    }
    let (value, power) = (value as u128, power as u128);
    if exponent > 0 {
        return Some((value * power) as f64);
    }
    let quotient = ((value << 64) / power) | u128::from((value << 64) % power != 0);
    Some(quotient as f64 / (1_u128 << 64) as f64)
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
