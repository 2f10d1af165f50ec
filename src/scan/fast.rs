//! Tokens that lie whole in the buffer, eight bytes at a time.

use super::{Error, Scanner, Token};

/// Parses a word where it lies, if it can, instead of copying it first.
#[cfg_attr(pasted, only_with("f32", "f64", "char", "String", "Vec<u8>"))]
#[inline(always)]
pub fn word<T: Token>(input: &mut Scanner) -> Result<T, Error> {
    let unread = input.reader.buffer();
    let start = unread.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let mut end = start;
    for eight in unread[start..].chunks_exact(8) {
        let bytes = u64::from_le_bytes(eight.try_into().unwrap_or_default());
        // Subtracting 0x21 sets the top bit of a blank or a control character.
        let blanks = bytes.wrapping_sub(0x2121212121212121) & !bytes & 0x8080808080808080;
        end += blanks.trailing_zeros() as usize / 8;
        if blanks != 0 {
            break;
        }
    }
    let is_whole = unread.get(end).is_some_and(u8::is_ascii_whitespace) && end - start <= T::LIMIT;
    let Some(value) = is_whole.then(|| T::parse(&unread[start..end])).flatten() else {
        return input.token();
    };
    std::io::BufRead::consume(&mut input.reader, end);
    Ok(value)
}

/// The usual case: a few blanks, up to 18 digits and another blank, all in `unread`. Returns the
/// number and the bytes used up.
#[inline(always)]
pub fn integer<T: TryFrom<i64>>(unread: &[u8], is_signed: bool) -> Option<(T, usize)> {
    const POWERS: [i64; 8] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000];
    let window = unread.get(..32)?;
    let blanks = window[..4].iter().position(|byte| !byte.is_ascii_whitespace())?;
    let is_negative = is_signed & (window[blanks] == b'-');
    let start = blanks + usize::from(is_negative);
    let mut value = 0i64;
    for at in [start, start + 8, start + 16] {
        // '0' is 0x30, so each digit becomes its value.
        let digits = u64::from_le_bytes(window[at..at + 8].try_into().ok()?) ^ 0x3030303030303030;
        // Adding 0x76 sets the top bit of a byte that is over 9.
        let others = (digits.wrapping_add(0x7676767676767676) | digits) & 0x8080808080808080;
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let end = at + count;
            if !(1..=18).contains(&(end - start)) || !window[end].is_ascii_whitespace() {
                return None;
            }
            // Two shifts, as one of 64 is not allowed. The zeros that come in are leading ones.
            value = value * POWERS[count] + join(digits << 8 << (56 - 8 * count));
            return Some((T::try_from(if is_negative { -value } else { value }).ok()?, end));
        }
        value = value.wrapping_mul(100000000).wrapping_add(join(digits));
    }
    None
}

/// Joins neighbouring digits, then pairs, then fours. The first digit is the lowest byte.
#[inline(always)]
fn join(digits: u64) -> i64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff00ff00ff00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000ffff0000ffff;
    (fours.wrapping_mul(10000 << 32 | 1) >> 32) as i64
}
