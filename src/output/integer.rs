//! The fast path for writing integers: eight digits at a time, as the bytes of one `u64`.

const GROUP: u64 = 100_000_000;

/// Looking up four digits is quicker than dividing by ten four times.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] =
            (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        n += 1;
    }
    table
};

/// A branch on the sign would often be mispredicted, so this writes a minus and then takes it back.
#[inline(always)]
pub fn print(value: i64, text: &mut Vec<u8>) {
    text.push(b'-');
    text.truncate(text.len() - usize::from(value >= 0));
    let number = value.unsigned_abs();
    if number < GROUP {
        print_group(number, true, text);
    } else if number < GROUP * GROUP {
        print_group(number / GROUP, true, text);
        print_group(number % GROUP, false, text);
    } else {
        print_group(number / GROUP / GROUP, true, text);
        print_group(number / GROUP % GROUP, false, text);
        print_group(number % GROUP, false, text);
    }
}

/// Writes eight digits. The group that `is_first` has no leading zeros.
///
/// Each byte of `digits` is a digit, and the first is the lowest. '0' is 0x30. Copying all eight
/// bytes and cutting some off is quicker than copying fewer.
#[inline(always)]
fn print_group(number: u64, is_first: bool, text: &mut Vec<u8>) {
    let four = |number: u64| u64::from(FOUR_DIGITS[number as usize]);
    let digits = four(number / 10_000) | (four(number % 10_000) << 32);
    let zeros = if is_first { (digits.trailing_zeros() as usize / 8).min(7) } else { 0 };
    let characters = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
    text.extend_from_slice(&characters.to_le_bytes());
    text.truncate(text.len() - zeros);
}
