//! Each kernel on its own, against bit-by-bit arithmetic and a plain search.

use super::super::board::{members, Board, Quarter};
use super::super::sheet::{Lookup, Sheet};
use super::super::{sum, SCALE};
use super::{Bits, Kernel, Portable};
use crate::queens::bitmask;
use crate::rng::Rng;
use pretty_assertions::assert_eq;

#[test]
fn portable_kernel() {
    check(Portable);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_kernel_where_the_cpu_has_it() {
    match super::super::avx2::Avx2::detect() {
        Some(kernel) => check(kernel),
        None => assert!(!is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("bmi2")),
    }
}

fn check(kernel: impl Kernel) {
    check_operations(kernel);
    check_lookups(kernel);
    for n in 0..=11 {
        // Only boards above 20 need several rounds, but any board may have them.
        for rounds in [1, 3, 9] {
            assert_eq!(sum(kernel, n, rounds).boards, SCALE * bitmask::count(n), "n = {n}");
        }
    }
}

fn check_operations(kernel: impl Kernel) {
    let mut rng = Rng::new(1);
    let mut word = || {
        let choices = [0, !0, 1 << rng.range(0..=63), rng.range(0..=u64::MAX)];
        *rng.pick(&choices)
    };
    let bytes = |bits: Bits| bits.0.map(u64::to_le_bytes).concat();
    for _ in 0..2000 {
        let [a, b, c] = [(); 3].map(|()| Bits([(); 4].map(|()| word())));
        assert_eq!(kernel.and(a, b).0, [0, 1, 2, 3].map(|i| a.0[i] & b.0[i]));
        assert_eq!(
            kernel.flag_words(a, b, c).0,
            [0, 1, 2, 3].map(|i| a.0[i] | (c.0[i] * b.0[i].min(1)))
        );

        let sums = Bits(a.0.map(|word| word & 0xf7f7_f7f7_f7f7_f7f7));
        let ones =
            bytes(sums).into_iter().zip(bytes(b)).map(|(sum, byte)| sum + byte.count_ones() as u8);
        assert_eq!(bytes(kernel.add_ones(sums, b)), ones.collect::<Vec<_>>());

        let mut cells: Vec<u32> = (70_000..70_032).collect();
        let added: Vec<_> =
            cells.iter().zip(bytes(c)).map(|(cell, byte)| cell + u32::from(byte)).collect();
        kernel.add_bytes(&mut cells, c);
        assert_eq!(cells, added);
    }
}

/// The largest board, whose counts are out of a test's reach, with up to all 12 queens on a quarter.
fn check_lookups(kernel: impl Kernel) {
    let (board, mut rng) = (Board { n: 24 }, Rng::new(2));
    let mut lookup = Lookup::EMPTY;
    for queens in [0, 1, 4, 5, 11, 12] {
        let mut some_odd_lines = || {
            let mut lines: Vec<_> = members(board.lines(1).into()).collect();
            rng.shuffle(&mut lines);
            lines[..queens].iter().map(|line| 1 << line).sum()
        };
        let (quarter, taken) =
            Quarter::new(board, some_odd_lines(), board.lines(1), &[some_odd_lines()]);
        let lanes: Vec<u64> =
            (0..250).map(|_| 1 << rng.range(0..=47) | 1 << rng.range(0..=47)).collect();
        lookup.fill(kernel, &Sheet::new(&lanes), &quarter);
        assert!(!taken.is_empty());
        for (placement, taken) in quarter.placements.iter().zip(taken).take(50) {
            assert_eq!(taken.count_ones() as usize, 2 * queens);
            let safe = lookup.safe::<6>(kernel, placement);
            let found: Vec<_> =
                (0..256).filter(|lane| safe.0[lane / 64] >> (lane % 64) & 1 == 1).collect();
            assert_eq!(
                found,
                (0..250).filter(|&lane| lanes[lane] & taken == 0).collect::<Vec<_>>()
            );
        }
    }
}
