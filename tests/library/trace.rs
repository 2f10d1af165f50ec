use practice::trace::debug::{canonical, elements};
use practice::trace::tree::{Counts, EventKind, Recorder, SearchTree, MAX_ROW};
use pretty_assertions::assert_eq;

#[test]
fn marks_evaluate_no_label() {
    let mut evaluated = 0;
    practice::step!("{:?}", evaluated += 1);
    practice::prune!("{:?}", evaluated += 1);
    practice::found!("{:?}", evaluated += 1);
    evaluated += 10;
    assert_eq!(evaluated, 10);
}

#[test]
fn a_deep_search_is_counted_in_full_and_kept_in_part() {
    let mut recorder = Recorder::default();
    for depth in 0..1000 {
        recorder.note(EventKind::Step, (depth < 3).then_some(()));
    }
    for _ in 0..1000 {
        recorder.leave();
    }
    let tree = recorder.tree;
    assert_eq!(tree.total(), Counts { calls: 1000, dead_ends: 1, pruned: 0, solutions: 0 });
    assert_eq!((tree.events.len(), tree.rows.len()), (3, MAX_ROW + 1));
    assert_eq!(SearchTree::from_counts(&tree.counts_to_text()).unwrap().rows, tree.rows);
}

#[test]
fn a_debug_text_comes_apart_at_its_own_commas() {
    assert_eq!(
        elements(r#"[",]", [1, 2], ('\'', 3)]"#).unwrap(),
        [r#"",]""#, "[1, 2]", r"('\'', 3)"]
    );
    assert_eq!((elements("[1, 2"), elements("7")), (Some(vec!["1"]), None));
    assert_eq!(canonical("([2, 1], {3: {2, 1}, 1: {}})"), "([2, 1], {1: {}, 3: {1, 2}})");
}
