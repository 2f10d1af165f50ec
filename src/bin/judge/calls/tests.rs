//! Small searches that log themselves, as a traced build does.

use super::*;
use practice::trace::logger::{Access, Logger, Value};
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
    log.enter("go", &|see| show(values, see), true);
}

pub fn leave(log: &mut Log, values: &[(&'static str, &dyn Debug)]) {
    log.leave(Some(&|see| show(values, see)), true);
}

pub fn calls_of(search: impl FnOnce(&mut Log)) -> Calls {
    let mut file = Vec::new();
    search(&mut Logger::new(&mut file, 10_000));
    Calls::read(&String::from_utf8(file).unwrap())
}

/// Lists the sequences of three of the `values`. It does not take back the value `kept`.
pub fn sequences(values: &[u8], kept: Option<u8>) -> Calls {
    fn go(
        log: &mut Log,
        values: &[u8],
        kept: Option<u8>,
        path: &mut Vec<u8>,
        all: &mut Vec<Vec<u8>>,
    ) {
        enter(log, &[("&all", all), ("&path", path)]);
        if path.len() >= 3 {
            all.push(path.clone());
        } else {
            for &value in values {
                path.push(value);
                go(log, values, kept, path, all);
                if Some(value) != kept {
                    path.pop();
                }
            }
        }
        leave(log, &[("&all", all), ("&path", path)]);
    }
    calls_of(|log| go(log, values, kept, &mut Vec::new(), &mut Vec::new()))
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

#[test]
fn state_that_is_left_changed_comes_before_results_with_the_first_call_to_return_so() {
    let names = |calls: &Calls| -> Vec<_> {
        calls.left_changed().iter().map(|one| calls.variables[one.variable].name.clone()).collect()
    };
    assert_eq!(names(&sequences(&[1, 2], None)), ["all"]);
    let calls = sequences(&[1, 2], Some(2));
    assert_eq!(names(&calls), ["path", "all"]);
    let LeftChanged { variable, first, .. } = calls.left_changed()[0];
    let texts = [calls.all[first].before(variable), calls.all[first].after(variable)];
    assert_eq!(texts.map(|text| &calls.texts[text.unwrap()]), ["[1, 1]", "[1, 1, 2]"]);
}

#[test]
fn a_path_that_is_never_taken_back_is_state_all_the_same() {
    let calls = sequences(&[2], Some(2));
    assert_eq!([0, 1].map(|variable| calls.is_collector(variable)), [true, false]);
}

#[test]
fn a_memo_that_is_not_read_leaves_repeats_and_one_that_is_does_not() {
    let search = |remembers| calls_of(|log| _ = ways(log, 10, &mut [None; 11], remembers));
    assert!(search(true).repeats(Lists::InAnyOrder).is_none());
    let calls = search(false);
    let Repeats { distinct, times, cause, ignored, first, .. } =
        calls.repeats(Lists::InAnyOrder).unwrap();
    assert_eq!((calls.examined, distinct, times), (177, 11, 34));
    assert_eq!((cause, ignored, calls.result(first)), (Cause::SameArguments, vec![1], Some("2")));
}

#[test]
fn equal_choices_are_told_from_the_same_ones_in_another_order() {
    let cause = |values: &[u8], lists| Some(sequences(values, None).repeats(lists)?.cause);
    assert_eq!(cause(&[7, 7, 7], Lists::InAnyOrder), Some(Cause::EqualChoices));
    assert_eq!(cause(&[1, 2, 3, 4, 5], Lists::InAnyOrder), Some(Cause::OtherOrder));
    assert_eq!(cause(&[1, 2, 3, 4, 5], Lists::InOrder), None);
}

#[test]
fn a_cycle_is_found_whether_or_not_a_count_goes_with_it() {
    let cycle = |period: usize, step: usize| {
        let calls = calls_of(|log| {
            for depth in 0..500 {
                enter(log, &[("square", &(depth % period)), ("steps", &(depth * step))]);
            }
        });
        calls.cycle().map(|Cycle { ancestor, call, ignored }| (ancestor, call, ignored))
    };
    assert_eq!(cycle(2, 0), Some((0, 2, vec![])));
    assert_eq!(cycle(2, 1), Some((0, 2, vec![1])));
    assert_eq!(cycle(1000, 1), None);
    assert_eq!(cycle(1, 1), None);
}

#[test]
fn a_log_that_ends_in_the_middle_of_a_line_loses_only_that() {
    let calls = Calls::read("variable own other n\ntext 2\ncall ways 0:0 \ncall ways 0:");
    assert_eq!(calls.all.len(), 1);
}
