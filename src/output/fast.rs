//! Integers, eight digits at a time.

/// Writes groups of eight digits from the last to the first, so that they end at `END`.
#[inline(always)]
pub fn integer(value: i64, text: &mut Vec<u8>) {
    const END: usize = 24;
    let mut bytes = [0; 2 * END];
    let mut rest = value.unsigned_abs();
    for at in [16, 8, 0] {
        let digits = split(rest % 100000000);
        // '0' is 0x30.
        bytes[at..at + 8].copy_from_slice(&(digits | 0x3030303030303030).to_le_bytes());
        rest /= 100000000;
        if rest == 0 {
            // Skip the leading zeros, but never the last digit.
            let first = at + (digits | 1 << 56).trailing_zeros() as usize / 8;
            // A branch on the sign would often be mispredicted, so write it and then decide.
            bytes[first - 1] = b'-';
            let start = first - usize::from(value < 0);
            // Copying a fixed length and cutting it back is quicker than copying the right one.
            text.extend_from_slice(&bytes[start..start + END]);
            return text.truncate(text.len() - start);
        }
    }
}

/// Splits a number into fours, then pairs, then digits. The first digit is the lowest byte.
#[inline(always)]
fn split(number: u64) -> u64 {
    let fours = (number / 10000) | (number % 10000) << 32;
    // 10486 / 2^20 is close enough to 1/100, and 103 / 2^10 to 1/10.
    let hundreds = (fours * 10486) >> 20 & 0x0000007f0000007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f000f000f000f;
    tens | (pairs - 10 * tens) << 8
}
