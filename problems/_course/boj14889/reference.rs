//! Baekjoon 14889, Start and Link: two equal teams whose strengths are as near as can be.
//!
//! Take the people in turn, and put each on either team that has room. So a team is built in one
//! order only, and there are C(N, N / 2) = 184,756 splits at most. Each step costs O(N).

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read()?;
    let bonus: Vec<Vec<i32>> = input.read_grid(n, n)?;
    let mut teams = [Vec::new(), Vec::new()];
    output.line(least_difference(&bonus, 0, &mut teams, 0))
}

/// Places the people from `person` on. The first team is `lead` stronger so far.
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
        if teams[team].len() == bonus.len() / 2 {
            continue;
        }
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
