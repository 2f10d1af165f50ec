use practice::rng::Rng;
use practice::scan::{Scanner, Token, TEXT_LIMIT};
use pretty_assertions::assert_eq;
use std::fmt::Debug;
use std::io::{self, Read};
use std::str::FromStr;

/// Gives one byte a read, with an interruption before each.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.0.read(&mut buffer[..1])
    }
}

/// Scanners over `bytes` with a read that ends at each position in turn, and at all of them.
fn every_cut(bytes: &[u8]) -> impl Iterator<Item = Scanner<'_>> {
    let cuts = (0..=bytes.len()).map(|cut| Scanner::new(bytes[..cut].chain(&bytes[cut..])));
    cuts.chain([Scanner::new(Trickle(bytes, false))])
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

fn random_token(rng: &mut Rng) -> String {
    let digits = |rng: &mut Rng| {
        (0..rng.range(0..=18)).map(|_| rng.range(0..=9).to_string()).collect::<String>()
    };
    let sign = *rng.pick(&["", "", "-", "-", "+"]);
    match rng.range(0..=3) {
        0 => format!(
            "{sign}{}",
            (1u128 << rng.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127])) - rng.range(0..=1)
        ),
        1 => format!(
            "{sign}{}{}{}",
            digits(rng),
            rng.pick(&[".", "e", "/", ":", "-", "\0", "é", "\u{a0}"]),
            digits(rng)
        ),
        _ => format!("{sign}{}{}", rng.range(0..=9), digits(rng)),
    }
}

fn agrees_with_parse<T: Token + FromStr + PartialEq + Debug>(seed: u64) {
    let mut rng = Rng::new(seed);
    for _ in 0..10 {
        let tokens: Vec<_> = (0..6).map(|_| random_token(&mut rng)).collect();
        let text: String = tokens
            .iter()
            .flat_map(|token| [*rng.pick(&[" ", "\n", "\r\n", "\t", "\r", " \n\n "]), token])
            .collect();
        let expected: Vec<Option<T>> = tokens.iter().map(|token| token.parse().ok()).collect();
        for mut input in every_cut(text.as_bytes()) {
            assert_eq!(
                tokens.iter().map(|_| input.read().ok()).collect::<Vec<_>>(),
                expected,
                "{text:?}"
            );
            assert!(input.at_end().unwrap());
        }
    }
}

macro_rules! for_types {
    ($check:ident: $($type:ty)*) => {
        let checks: &[fn(u64)] = &[$($check::<$type>),*];
        (0..).zip(checks).for_each(|(seed, check)| check(seed));
    };
}

#[test]
fn tokens_agree_with_parse_wherever_reads_are_cut() {
    for_types!(agrees_with_parse: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 String);
}

/// Every length and sign, with the end of a read at every distance from the number.
fn integers_agree_with_parse<T: Token + FromStr + PartialEq + Debug>(seed: u64) {
    let mut rng = Rng::new(seed);
    for (length, sign) in (1..=41).flat_map(|length| [(length, ""), (length, "-")]) {
        let digits: String = (0..length).map(|_| *rng.pick(&['0', '1', '5', '9', '9'])).collect();
        let token = format!("{sign}{digits}");
        let text = format!("{}{token}{}", rng.pick(&[" ", "\r\n", "    ", ""]), " 7".repeat(20));
        for mut input in every_cut(text.as_bytes()) {
            assert_eq!(input.read::<T>().ok(), token.parse().ok(), "{text:?}");
            assert_eq!(input.read::<u8>().unwrap(), 7);
        }
    }
}

#[test]
fn integers_of_every_length_agree_with_parse() {
    for_types!(integers_agree_with_parse: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn decimals_of_every_length_agree_with_parse_bit_for_bit() {
    let mut rng = Rng::new(6);
    let mut tokens = Vec::new();
    for _ in 0..12_000 {
        let mut digits = || -> String {
            (0..rng.range(0..=11))
                .map(|_| *rng.pick(&['0', '0', '1', '3', '5', '9', '9']))
                .collect()
        };
        let (whole, fraction) = (digits() + &digits(), digits() + &digits());
        let sign = rng.pick(&["", "", "-", "+"]);
        let point = rng.pick(&[".", ".", ".", ".", "", "e", ".e-", ". ", ".-"]);
        let mark = rng.pick(&["e", "e", "e-", "e+", "e-0", "E", "e--", "e "]);
        let exponent = format!("{mark}{}", rng.range(0..25));
        let exponent = if rng.range(0..2) == 0 { "" } else { &exponent };
        tokens.push(format!("{sign}{whole}{point}{fraction}{exponent}"));
        // From 2^52 on, these lie at or next to the middle between two floats.
        let large = (1_u64 << rng.range(50..56)) + rng.range(0..64);
        tokens.push(format!("{large}.{}", rng.pick(&["0", "5", "25", "01", "49", "51", "99"])));
    }
    // An error counts the lines before it, so the texts are short. The fast path needs the blanks.
    for some in tokens.chunks(10) {
        let text = some.join("\n") + &" ".repeat(80);
        let mut input = Scanner::new(text.as_bytes());
        for token in text.split_whitespace() {
            let expected = token.parse().map(f64::to_bits).ok();
            assert_eq!(input.read().map(f64::to_bits).ok(), expected, "{token}");
        }
    }
}

#[test]
fn a_grid_is_read_row_by_row() {
    let mut input = Scanner::new("1 2 3\n4 5 6\n7".as_bytes());
    assert_eq!(input.read_grid::<u32>(2, 3).unwrap(), [[1, 2, 3], [4, 5, 6]]);
    assert!(input.read_grid::<u32>(usize::MAX, usize::MAX).is_err());
}

#[test]
fn tuples_and_arrays_take_a_token_for_each_element() {
    let mut input = Scanner::new("1 x 2.5\n3 4 5 6 y".as_bytes());
    assert_eq!(input.read::<(u8, char, f64)>().unwrap(), (1, 'x', 2.5));
    assert_eq!(input.read_vec::<[i32; 2]>(2).unwrap(), [[3, 4], [5, 6]]);
    let error = input.read::<(char, u8)>().unwrap_err().to_string();
    assert_eq!(
        error,
        "line 2: expected a whole number that fits in u8, found the end of the input"
    );
}

#[test]
fn the_widest_integers_reach_their_extremes() {
    let text = format!("{} {} {}1", i128::MIN, u128::MAX, u128::MAX);
    let mut input = Scanner::new(text.as_bytes());
    assert_eq!((input.read().unwrap(), input.read().unwrap()), (i128::MIN, u128::MAX));
    assert!(input.read::<u128>().is_err());
}

#[test]
fn lines_and_words_read_alike_in_every_encoding_and_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        for bytes in encodings(&"2 \n 퀸 𝄞 \n\nx  the rest\nlast".replace('\n', ending)) {
            for mut input in every_cut(&bytes) {
                assert_eq!(input.read::<u8>().unwrap(), 2);
                assert_eq!([input.line().unwrap(), input.line().unwrap()], [" 퀸 𝄞 ", ""]);
                assert_eq!(input.read::<char>().unwrap(), 'x');
                assert_eq!(input.line().unwrap(), "the rest");
                let error = input.read::<u8>().unwrap_err().to_string();
                assert_eq!(
                    error,
                    "line 5: expected a whole number that fits in u8, found \"last\""
                );
                assert!(input.line().is_err());
            }
        }
    }
}

#[test]
fn line_numbers_survive_refills() {
    let text = "12345\r\n".repeat(50_000) + "7 x";
    let mut input = Scanner::new(text.as_bytes());
    assert_eq!(input.read_vec::<u32>(50_000).unwrap(), vec![12345; 50_000]);
    let error = input.read_in(1..=6).unwrap_err().to_string();
    assert_eq!(error, "line 50001: expected a whole number from 1 to 6, found \"7\"");
}

#[test]
fn a_range_holds_in_the_middle_of_a_buffer_too() {
    let text = "0\n-6 6\n+07\n7".to_string() + &" 0".repeat(50);
    let mut input = Scanner::new(text.as_bytes());
    for expected in [0, -6, 6] {
        assert_eq!(input.read_in(-6..=6).unwrap(), expected);
    }
    for (line, found) in [(3, "+07"), (4, "7")] {
        let error = input.read_in(-6..=6).unwrap_err().to_string();
        let expected = "expected a whole number from -6 to 6";
        assert_eq!(error, format!("line {line}: {expected}, found {found:?}"));
    }
}

#[test]
fn tokens_are_read_up_to_their_limit_and_endless_ones_refused() {
    let zeros = |length: usize| Scanner::new(io::repeat(b'0').take(length as u64));
    let too_long = zeros(TEXT_LIMIT + 1).read::<u8>().unwrap_err();
    assert!(too_long.to_string().contains("at most 16777216 bytes"));
    assert_eq!(zeros(TEXT_LIMIT).read::<Vec<u8>>().unwrap().len(), TEXT_LIMIT);
    assert!(zeros(usize::MAX).line().unwrap_err().to_string().contains("at most 16777216 bytes"));
}

#[test]
fn an_absurd_count_is_an_error_and_not_an_allocation() {
    let error = Scanner::new(&b"1 2\n"[..]).read_vec::<i64>(usize::MAX).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2: expected a whole number that fits in i64, found the end of the input"
    );
}

#[test]
fn broken_utf16_is_not_taken_for_a_number() {
    for bytes in [&b"\xff\xfe8\x009"[..], b"\xff\xfe8\x00\x00\xd8", b"8\x00\n\x00", b"\xef\xbb8"] {
        assert!(every_cut(bytes).all(|mut input| input.read::<u32>().is_err()), "{bytes:?}");
    }
}

#[test]
fn lines_are_read_to_the_end_with_their_blanks() {
    let mut input = Scanner::new("  a\n\n b\n".as_bytes());
    let mut lines = Vec::new();
    while let Ok(line) = input.line() {
        lines.push(line);
    }
    assert_eq!(lines, ["  a", "", " b"]);
}
