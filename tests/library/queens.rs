use crate::fixtures::{assert_all_solutions, is_solution, COUNTS, UNIQUE_COUNTS};
use practice::backtrack::Observer;
use practice::queens::{bitmask, cells, color_split, rows, sets, unique, Square};
use pretty_assertions::assert_eq;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Mutex;

fn assert_counts(sizes: RangeInclusive<usize>, count: fn(usize) -> u64) {
    assert_eq!(sizes.clone().map(count).collect::<Vec<_>>(), COUNTS[sizes]);
}

#[test]
fn all_five_approaches_match_the_known_counts() {
    assert_counts(0..=6, cells::count);
    assert_counts(0..=9, rows::count);
    assert_counts(0..=8, sets::count);
    assert_counts(0..=11, bitmask::count);
    assert_counts(0..=14, color_split::count);
}

#[test]
#[ignore = "seconds with --release"]
fn counts_from_15_to_19() {
    assert_counts(15..=19, color_split::count);
    assert_counts(12..=18, color_split::count_portable);
    assert_eq!(
        (15..=20).map(|n| unique::count(n, COUNTS[n])).collect::<Vec<_>>(),
        UNIQUE_COUNTS[15..]
    );
}

#[test]
#[ignore = "minutes with --release"]
fn counts_of_20_and_21() {
    assert_counts(20..=21, |n| {
        color_split::parallel::count(n, std::thread::available_parallelism().unwrap(), |_| {})
    });
}

#[test]
#[should_panic(expected = "up to 24")]
fn the_color_split_refuses_what_could_overflow() {
    color_split::count(25);
}

/// Collects boards until it has enough.
struct Boards(Vec<Vec<usize>>, usize);

impl Observer<Square> for Boards {
    fn solution(&mut self, queens: &[Square]) -> ControlFlow<()> {
        assert!(queens.iter().enumerate().all(|(row, queen)| queen.row == row));
        self.0.push(queens.iter().map(|queen| queen.column).collect());
        if self.0.len() == self.1 {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

type Search = fn(usize, &mut Boards) -> ControlFlow<()>;
const SEARCHES: [Search; 4] = [cells::search, rows::search, sets::search, bitmask::search];

#[test]
fn the_first_four_list_the_same_boards() {
    for n in 0..=6 {
        let lists = SEARCHES.map(|search| {
            let mut boards = Boards(Vec::new(), usize::MAX);
            assert!(search(n, &mut boards).is_continue());
            boards.0.sort();
            boards.0
        });
        assert_all_solutions(n, &lists[0]);
        lists[1..].iter().for_each(|list| assert_eq!(list, &lists[0]));
    }
}

#[test]
fn a_search_stops_when_its_observer_says_so() {
    for (search, enough) in SEARCHES.into_iter().flat_map(|search| [(search, 1), (search, 2)]) {
        let mut boards = Boards(Vec::new(), enough);
        assert!(search(6, &mut boards).is_break());
        assert_eq!(boards.0.len(), enough);
    }
}

#[test]
fn threads_change_nothing_and_progress_reaches_the_end() {
    for (n, threads) in (1..=12).zip([1, 2, 3, 64].into_iter().cycle()) {
        let furthest = Mutex::new(0.0);
        let note = |share: f64| {
            furthest.lock().map(|mut furthest| *furthest = share.max(*furthest)).unwrap()
        };
        assert_eq!(
            color_split::parallel::count(n, NonZeroUsize::new(threads).unwrap(), note),
            COUNTS[n]
        );
        assert_eq!(furthest.into_inner().unwrap(), 1.0);
    }
}

#[test]
fn unique_counts_follow_from_the_totals() {
    assert_eq!(
        (0..=14).map(|n| unique::count(n, COUNTS[n])).collect::<Vec<_>>(),
        UNIQUE_COUNTS[..=14]
    );
}

#[test]
fn the_validator_rejects_each_kind_of_clash() {
    assert!(is_solution(&[1, 3, 0, 2]));
    for board in [[1, 3, 0, 3], [0, 2, 3, 1], [1, 3, 2, 0], [1, 3, 0, 6]] {
        assert!(!is_solution(&board), "{board:?}");
    }
}
