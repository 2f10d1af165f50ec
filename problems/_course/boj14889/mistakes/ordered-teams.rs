// Too slow: it picks a team in every order, and only stops early at a difference of 0.

use practice::harness::{Output, Result, Scanner};

pub fn solve(input: &mut Scanner, output: &mut Output) -> Result {
    let n = input.read()?;
    let bonus: Vec<Vec<i32>> = input.read_grid(n, n)?;
    output.line(least_difference(&bonus, &mut Vec::new()))
}

fn least_difference(bonus: &[Vec<i32>], team: &mut Vec<usize>) -> i32 {
    let others: Vec<usize> = (0..bonus.len()).filter(|person| !team.contains(person)).collect();
    if team.len() == others.len() {
        return (strength(bonus, team) - strength(bonus, &others)).abs();
    }
    let mut best = i32::MAX;
    for person in others {
        team.push(person);
        best = best.min(least_difference(bonus, team));
        team.pop();
        if best == 0 {
            break;
        }
    }
    best
}

fn strength(bonus: &[Vec<i32>], team: &[usize]) -> i32 {
    team.iter().flat_map(|&one| team.iter().map(move |&other| bonus[one][other])).sum()
}
