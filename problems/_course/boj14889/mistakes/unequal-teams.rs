// Wrong: a team may take more than half of the people.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read()?;
    let bonus: Vec<Vec<i32>> = input.read_grid(n, n)?;
    let mut teams = [Vec::new(), Vec::new()];
    output.line(least_difference(&bonus, 0, &mut teams, 0))
}

fn least_difference(
    bonus: &[Vec<i32>],
    person: usize,
    teams: &mut [Vec<usize>; 2],
    lead: i32,
) -> i32 {
    if person == bonus.len() {
        return lead.abs();
    }
    let mut best = i32::MAX;
    for (team, sign) in [(0, 1), (1, -1)] {
        let mut gain = 0;
        for &mate in &teams[team] {
            gain += bonus[person][mate] + bonus[mate][person];
        }
        teams[team].push(person);
        best = best.min(least_difference(bonus, person + 1, teams, lead + sign * gain));
        teams[team].pop();
    }
    best
}
