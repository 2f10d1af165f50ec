//! Small searches that log themselves, as a traced build does.

use super::*;
use practice::trace::logger::{Access, Detail, Logger, Value};
use pretty_assertions::assert_eq;
use std::fmt::Debug;

pub type Log<'l> = Logger<&'l mut Vec<u8>>;

/// A name that starts with `&` is that of a mutable variable, which all calls share.
fn show(values: &[(&'static str, &dyn Debug)], see: &mut dyn FnMut(Value)) {
    for &(name, value) in values {
        let access = if name.starts_with('&') { Access::Mutable } else { Access::Owned };
        let name = name.trim_start_matches('&');
        see(Value { name, access, place: (0, 0), type_name: "", debug: Some(value) });
    }
}

pub fn enter(log: &mut Log, values: &[(&'static str, &dyn Debug)]) {
    log.enter("go", &|see| show(values, see));
}

pub fn leave(log: &mut Log, values: &[(&'static str, &dyn Debug)]) {
    log.leave(Some(&|see| show(values, see)));
}

pub fn calls_of(search: impl FnOnce(&mut Log)) -> Calls {
    let mut file = Vec::new();
    search(&mut Logger::new(&mut file, Detail { levels: 0, calls: 10_000 }));
    Calls::read(&String::from_utf8(file).unwrap())
}

/// Lists the sequences of three of the `values`. It does not take back the value `kept`.
pub fn sequences(values: &[u8], kept: Option<u8>) -> Calls {
    sequences_of(3, values, kept)
}

fn sequences_of(length: usize, values: &[u8], kept: Option<u8>) -> Calls {
    fn go(
        log: &mut Log,
        length: usize,
        values: &[u8],
        kept: Option<u8>,
        path: &mut Vec<u8>,
        all: &mut Vec<Vec<u8>>,
    ) {
        enter(log, &[("&all", all), ("&path", path)]);
        if path.len() >= length {
            all.push(path.clone());
        } else {
            for &value in values {
                path.push(value);
                go(log, length, values, kept, path, all);
                if Some(value) != kept {
                    path.pop();
                }
            }
        }
        leave(log, &[("&all", all), ("&path", path)]);
    }
    calls_of(|log| go(log, length, values, kept, &mut Vec::new(), &mut Vec::new()))
}

fn ways(log: &mut Log, n: usize, memo: &mut [Option<u32>], remembers: bool) -> u32 {
    enter(log, &[("n", &n), ("&memo", &memo)]);
    let result = match memo[n] {
        Some(known) if remembers => known,
        _ if n < 2 => 1,
        _ => ways(log, n - 1, memo, remembers) + ways(log, n - 2, memo, remembers),
    };
    memo[n] = Some(result);
    leave(log, &[("&memo", &memo), (RESULT, &result)]);
    result
}

fn lost_undo(calls: &Calls) -> Option<[&str; 3]> {
    let LeftChanged { variable, call } = calls.left_changed(&|_| false)?;
    let texts = [calls.all[call].before(variable), calls.all[call].after(variable)];
    let [before, after] = texts.map(|text| calls.texts[text.unwrap()].as_str());
    Some([&calls.variables[variable].name, before, after])
}

#[test]
fn state_that_is_left_changed_is_found_and_results_are_not() {
    assert_eq!(lost_undo(&sequences(&[1, 2], None)), None);
    assert_eq!(lost_undo(&sequences(&[1, 2], Some(2))), Some(["path", "[1, 1]", "[1, 1, 2]"]));
}

/// Two levels of two choices, each made by `choose` and never taken back.
fn never_undone<T: Debug>(mut state: T, result: bool, choose: fn(&mut T, usize, u8)) -> Calls {
    fn go<T: Debug>(
        log: &mut Log,
        depth: usize,
        state: &mut T,
        result: bool,
        choose: fn(&mut T, usize, u8),
    ) {
        enter(log, &[("&state", state)]);
        for choice in if depth < 2 { 1..3 } else { 0..0 } {
            choose(state, depth, choice);
            go(log, depth + 1, state, result, choose);
        }
        leave(log, &[("&state", state), (RESULT, &result)]);
    }
    calls_of(|log| go(log, 0, &mut state, result, choose))
}

#[test]
fn a_success_a_best_value_and_a_slot_for_each_depth_need_no_undo() {
    let on_board: fn(&mut [[u8; 1]; 2], usize, u8) =
        |board, depth, choice| board[depth][0] = choice;
    assert!(lost_undo(&never_undone([[0], [0]], false, on_board)).is_some());
    assert_eq!(lost_undo(&never_undone([[0], [0]], true, on_board)), None);
    let best = never_undone(0, false, |best, depth, _| *best = (depth + 1).max(*best));
    assert_eq!(lost_undo(&best), None);
    let slots = never_undone([0, 0], false, |slots, depth, choice| slots[depth] = choice);
    assert_eq!(lost_undo(&slots), None);
}

fn wrong(calls: &Calls, shape: OutputShape, expected: &str, actual: &str) -> Analysis {
    let [expected, actual] =
        [expected, actual].map(|parts| parts.split(';').map(String::from).collect());
    let outputs = Outputs { shape, expected, actual, any_order: true, any_inner_order: false };
    Analysis::of(calls, Some(Failure::WrongAnswer), Some(&outputs), false)
}

const TRIPLES: &str = "1 1 1;1 1 2;1 2 1;1 2 2;2 1 1;2 1 2;2 2 1;2 2 2";

#[test]
fn the_first_extra_answer_and_the_first_missing_one_have_their_places() {
    let calls = sequences(&[1, 2], None);
    let analysis = wrong(&calls, OutputShape::Lines, &TRIPLES.replace("1 2 1", "2 1 3"), TRIPLES);
    let [Observation::Place(Place::Extra(2)), Observation::Place(Place::Missing(missing, nearest))] =
        &analysis.observations[..]
    else {
        panic!("there are other places");
    };
    assert_eq!(analysis.answers[2].grade, Grade::Unexpected);
    assert_eq!(
        [missing, &nearest.chosen.join(" "), &nearest.next.join(" ")],
        ["2 1 3", "2 1", "1 2"]
    );

    let same = ["7 7 7"; 8].join(";");
    let analysis = wrong(&sequences(&[7, 7], None), OutputShape::Lines, "7 7 7", &same);
    assert_eq!([0, 1].map(|one| analysis.answers[one].grade), [Grade::Right, Grade::Repeats(0)]);
}

#[test]
fn answers_that_are_changed_after_the_search_get_no_grade_and_no_place() {
    let analysis = wrong(&sequences(&[1, 2], None), OutputShape::Lines, TRIPLES, "1 1 1;2 2 2");
    assert_eq!(analysis.answers.len(), 8);
    assert!(analysis.answers.iter().all(|answer| answer.grade == Grade::Unknown));
    assert!(analysis.observations.is_empty());
}

#[test]
fn only_a_best_value_that_is_too_good_has_a_place() {
    let returned = calls_of(|log| {
        enter(log, &[]);
        for result in [5, 3, 4] {
            enter(log, &[]);
            leave(log, &[(RESULT, &result)]);
        }
        leave(log, &[(RESULT, &3)]);
    });
    let kept = calls_of(|log| {
        enter(log, &[("&best", &99)]);
        for (before, after) in [(99, 5), (5, 3), (3, 3)] {
            enter(log, &[("&best", &before)]);
            leave(log, &[("&best", &after)]);
        }
        leave(log, &[("&best", &3)]);
    });
    for calls in [returned, kept] {
        assert_eq!(wrong(&calls, OutputShape::Value, "4", "3").places(), [2]);
        assert_eq!(wrong(&calls, OutputShape::Value, "2", "3").places(), []);
    }
}

#[test]
fn a_count_that_is_too_high_has_a_place_only_if_none_is_expected() {
    let calls = calls_of(|log| {
        enter(log, &[("&count", &0)]);
        for count in 0..2 {
            enter(log, &[("&count", &count)]);
            leave(log, &[("&count", &(count + 1))]);
        }
        leave(log, &[("&count", &2)]);
    });
    assert_eq!(wrong(&calls, OutputShape::Value, "0", "2").places(), [1]);
    assert_eq!(wrong(&calls, OutputShape::Value, "1", "2").places(), []);
}

#[test]
fn repeated_work_is_only_named_after_a_slow_run() {
    let calls = calls_of(|log| _ = ways(log, 15, &mut [None; 16], false));
    let observations =
        |failure| Analysis::of(&calls, Some(failure), None, false).observations.len();
    assert_eq!([Failure::Slow, Failure::WrongAnswer].map(observations), [1, 0]);
}

#[test]
fn a_path_that_is_never_taken_back_is_state_all_the_same() {
    let calls = sequences(&[2], Some(2));
    assert_eq!([0, 1].map(|variable| calls.is_collector(variable)), [true, false]);
}

#[test]
fn a_memo_that_is_not_read_leaves_repeats_and_one_that_is_does_not() {
    let search = |remembers| calls_of(|log| _ = ways(log, 12, &mut [None; 13], remembers));
    assert!(search(true).repeats().is_none());
    let calls = search(false);
    let Repeats { distinct, times, cause, ignored, first, .. } = calls.repeats().unwrap();
    assert_eq!((calls.examined, distinct, times), (465, 13, 89));
    assert_eq!((cause, ignored, calls.result(first)), (Cause::SameArguments, vec![1], Some("2")));
}

#[test]
fn equal_choices_are_told_from_the_same_ones_in_another_order() {
    let cause = |values: &[u8]| Some(sequences_of(4, values, None).repeats()?.cause);
    assert_eq!(cause(&[7, 7, 7]), Some(Cause::EqualChoices));
    assert_eq!(cause(&[1, 2, 3, 4, 5]), Some(Cause::OtherOrder));
    assert_eq!(cause(&[1]), None);
}

#[test]
fn a_cycle_may_have_a_count_beside_it_but_no_argument_that_is_new_each_time() {
    let cycle = |period: usize, counter: &'static str, step: usize| {
        let calls = calls_of(|log| {
            for depth in 0..500 {
                enter(log, &[("square", &(depth % period)), (counter, &(depth * step))]);
            }
        });
        calls.cycle().map(|Cycle { ancestor, call, ignored }| (ancestor, call, ignored))
    };
    assert_eq!(cycle(2, "index", 0), Some((0, 2, vec![])));
    assert_eq!(cycle(2, "&count", 1), Some((0, 2, vec![1])));
    assert_eq!(cycle(1000, "&count", 1), None);
    assert_eq!(cycle(2, "index", 1), None);
}

#[test]
fn a_deep_search_that_has_reached_its_base_case_has_no_cycle() {
    let calls = calls_of(|log| {
        for length in 0..300 {
            enter(log, &[("&length", &length)]);
        }
        for _ in 0..300 {
            leave(log, &[]);
            enter(log, &[("&length", &299)]);
        }
    });
    assert!(calls.cycle().is_none());
}

#[test]
fn a_line_in_the_wrong_format_is_not_right_and_was_not_left_out() {
    let actual = TRIPLES.replace("1 1 1", "[1, 1, 1]");
    let analysis = wrong(&sequences(&[1, 2], None), OutputShape::Lines, TRIPLES, &actual);
    assert!(matches!(analysis.observations[..], [Observation::Place(Place::Extra(0))]));

    let none = calls_of(|log| {
        enter(log, &[]);
        leave(log, &[(RESULT, &0)]);
    });
    assert!(wrong(&none, OutputShape::Lines, "0", "[0]").observations.is_empty());
}

#[test]
fn a_traversal_and_a_sum_are_results_and_need_no_undo() {
    let visited = never_undone(Vec::new(), false, |order, _, choice| order.push(choice));
    assert!(wrong(&visited, OutputShape::Value, "1", "2").observations.is_empty());
    let sum = never_undone(0, false, |sum, _, choice| *sum += [1, -1][usize::from(choice) - 1]);
    assert!(wrong(&sum, OutputShape::Value, "5", "0").observations.is_empty());
}

#[test]
fn a_mark_beyond_the_examined_calls_is_no_answer() {
    let calls = Calls::read("step a\nfull \nstep b\nfound x\n\n");
    assert!(Analysis::of(&calls, None, None, false).answers.is_empty());
}

#[test]
fn a_log_that_ends_in_the_middle_of_a_line_loses_only_that() {
    let calls = Calls::read("variable own other n\ntext 2\ncall ways 0:0 \ncall ways 0:");
    assert_eq!(calls.all.len(), 1);
}
