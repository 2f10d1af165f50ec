//! The fast path for reading integers: eight digits at a time, as the bytes of one `u64`.
//!
//! The technique is known as SWAR, "SIMD within a register". What it declines goes to `str::parse`.

/// Parses up to three blanks, a number of up to 18 digits and another blank at the start of `unread`.
/// Returns the number, and the position of the blank after it.
#[inline(always)]
pub fn parse_prefix(unread: &[u8], is_signed: bool) -> Option<(i64, usize)> {
    const POWERS_OF_TEN: [i64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    // A window of fixed size spares the bounds checks below.
    let window = unread.get(..32)?;
    let blanks = window[..4].iter().position(|byte| !byte.is_ascii_whitespace())?;
    let is_negative = is_signed & (window[blanks] == b'-');
    let start = blanks + usize::from(is_negative);

    let mut value: i64 = 0;
    for at in [start, start + 8, start + 16] {
        let bytes = u64::from_le_bytes(window[at..at + 8].try_into().ok()?);
        // '0' is 0x30, so this turns each digit into its value.
        let digits = bytes ^ 0x3030_3030_3030_3030;
        // Adding 0x76 sets the top bit of a byte that is over 9.
        let non_digits =
            (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        if non_digits == 0 {
            // This only wraps for a number that is too long to be returned.
            value = value.wrapping_mul(100_000_000).wrapping_add(join(digits));
            continue;
        }
        let count = non_digits.trailing_zeros() as usize / 8;
        let end = at + count;
        if !(1..=18).contains(&(end - start)) || !window[end].is_ascii_whitespace() {
            return None;
        }
        // Shift out what follows the number. It takes two steps, as a shift by 64 is not allowed.
        let last_digits = (digits << 8) << (56 - 8 * count);
        value = value * POWERS_OF_TEN[count] + join(last_digits);
        return Some((if is_negative { -value } else { value }, end));
    }
    None
}

/// The number that eight digits spell. The first digit is the lowest byte.
#[inline(always)]
fn join(digits: u64) -> i64 {
    // Each product joins neighbours: 1 2 3 4 5 6 7 8, to 12 34 56 78, to 1234 5678, to 12345678.
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64
}
