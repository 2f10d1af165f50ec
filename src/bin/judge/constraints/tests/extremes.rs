//! The corners, and the largest inputs.

use super::{layouts, read, recipe};
use crate::constraints::input::{Datum, Input};
use crate::constraints::{Constraints, Plan, Tier, MAX_BYTES, MAX_LENGTH};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

/// The input at this position among the largest.
fn largest(plan: &Plan, position: u64) -> Vec<Input> {
    plan.make(Tier::LARGEST.at(position), &recipe(position, MAX_LENGTH)).unwrap().cases
}

fn first_dimensions(constraints: &Constraints) -> [String; 3] {
    let plan = Plan::new(constraints);
    [0, 1, 2].map(|position| plan.dimensions(&largest(&plan, position)))
}

#[test]
fn the_corners_are_every_combination_of_short_lengths_and_extreme_values() {
    let constraints =
        layouts::read("input:; n k; a[n];1 <= n <= 99;-7 <= a[i] <= 9;1 <= k <= 5", "1 1;1")
            .unwrap();
    let plan = Plan::new(&constraints);
    let mut texts = BTreeSet::new();
    for corner in 0..plan.corner_count() {
        let made = plan.make(Tier::Corner(corner), &recipe(0, 4)).unwrap();
        texts.insert(constraints.to_text(&made.cases));
    }
    let mut expected = BTreeSet::new();
    for n in 1..=4 {
        for value in ["-7", "0", "9"] {
            expected.extend([1, 5].map(|k| format!("{n} {k}\n{}\n", vec![value; n].join(" "))));
        }
    }
    assert_eq!((plan.corner_count(), texts), (24, expected));
}

#[test]
fn every_size_of_the_largest_inputs_is_at_its_bound() {
    let file = "input:; n k; a[n]; b[k];1 <= k <= n <= 500;1 <= a[i], b[i] <= 999;b[i] < b[i + 1]";
    let constraints = layouts::read(file, "1 1;1;1").unwrap();
    assert_eq!(first_dimensions(&constraints), ["n = 500, k = 500"; 3]);
}

#[test]
fn a_bound_on_a_product_gives_a_square_a_column_and_a_row() {
    let lines =
        "m == g.length | n == g[i].length | 1 <= m, n <= 900 | m * n <= 900 | 0 <= g[i][j] <= 1";
    let shapes = [(30, 30), (900, 1), (1, 900)];
    assert_eq!(
        first_dimensions(&read("g: Vec<Vec<i32>>", lines, "[[1]]")),
        shapes.map(|(m, n)| format!("g.length = {m}, g[i].length = {n}"))
    );
    let file = "input:; m n; m times:;  g[n];1 <= m, n <= 900;m * n <= 900;0 <= g[i][j] <= 1";
    assert_eq!(
        first_dimensions(&layouts::read(file, "1 1;1").unwrap()),
        shapes.map(|(m, n)| format!("m = {m}, n = {n}"))
    );
}

#[test]
fn an_input_ends_at_the_limit_on_bytes() {
    let file = "input:; h w; h times:;  a[w];1 <= h, w <= 10^6;10^17 <= a[i][j] < 10^18";
    let constraints = layouts::read(file, "1 1;100000000000000000").unwrap();
    let plan = Plan::new(&constraints);
    let cases = largest(&plan, 0);
    assert_eq!(plan.dimensions(&cases), "h = 794, w = 795");
    assert!((MAX_BYTES * 99 / 100..=MAX_BYTES).contains(&constraints.to_text(&cases).len()));
}

#[test]
fn only_a_stated_order_puts_the_lower_end_of_an_edge_first() {
    for (order, has_falling) in [("1 <= u, v <= n", true), ("1 <= u < v <= n", false)] {
        let file = format!("input:; n; n - 1 times:;  u v;2 <= n <= 50;{order};u v form a tree");
        let constraints = layouts::read(&file, "3;1 2;1 3").unwrap();
        let cases = largest(&Plan::new(&constraints), 0);
        let edges = cases[0].values[1].elements();
        assert_eq!(edges.iter().any(|edge| edge.at(&[0]) > edge.at(&[1])), has_falling);
    }
}

#[test]
fn one_of_the_first_largest_tables_of_pairs_is_a_graph_with_many_ways_and_no_cycle() {
    let lines =
        "2 <= n <= 50 | 1 <= needs.length <= 500 | needs[i] = [ai, bi] | 0 <= ai, bi < n | \
        All the pairs [ai, bi] are distinct";
    let constraints = read("n: i32, needs: Vec<Vec<i32>>", lines, "2 [[0,1]]");
    let cases = largest(&Plan::new(&constraints), 2);
    let step = |edge: &Datum| edge.elements()[1].measure() - edge.elements()[0].measure();
    let steps: Vec<_> = cases[0].values[1].elements().iter().map(step).collect();
    assert!(steps.iter().all(|step| step.signum() == steps[0].signum()), "{steps:?}");
    let count = |length| steps.iter().filter(|step| step.abs() == length).count();
    assert_eq!((count(1), count(2)), (49, 48));
}
