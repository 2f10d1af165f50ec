use practice::backtrack::{Backtrack, Observer};
use pretty_assertions::assert_eq;

/// Spells AIM in the tree where any of `LETTERS` may follow any other. Without `prunes` it is brute
/// force: it builds every three-letter word.
struct Spell {
    prunes: bool,
    placed: String,
}

const LETTERS: &str = "AIMN";

impl Backtrack for Spell {
    type Choice = char;

    fn is_solution(&self, _: &[char]) -> bool {
        self.placed == "AIM"
    }

    fn candidates(&self, path: &[char]) -> Vec<char> {
        LETTERS.chars().filter(|_| path.len() < 3).collect()
    }

    fn is_valid(&self, path: &[char], letter: char) -> bool {
        !self.prunes || "AIM"[path.len()..].starts_with(letter)
    }

    fn place(&mut self, letter: char) {
        self.placed.push(letter);
    }

    fn remove(&mut self, letter: char) {
        assert_eq!(self.placed.pop(), Some(letter));
    }
}

/// Every node looked at, as the word that leads to it.
#[derive(Default)]
struct Visited {
    path: String,
    nodes: Vec<String>,
}

impl Observer<char> for Visited {
    fn place(&mut self, letter: char) {
        self.path.push(letter);
        self.nodes.push(self.path.clone());
    }

    fn reject(&mut self, letter: char) {
        self.nodes.push(format!("{}{letter}", self.path));
    }

    fn remove(&mut self, _: char) {
        self.path.pop();
    }
}

#[test]
fn backtracking_visits_a_fraction_of_what_brute_force_does() {
    let [pruned, brute_force] = [true, false].map(|prunes| {
        let (mut spell, mut visited) =
            (Spell { prunes, placed: String::new() }, Visited::default());
        assert!(spell.search(&mut visited).is_continue());
        assert_eq!(spell.count(), 1);
        visited.nodes
    });
    assert_eq!(brute_force.len(), 4 + 4 * 4 + 4 * 4 * 4);
    assert_eq!(pruned, ["A", "AA", "AI", "AIA", "AII", "AIM", "AIN", "AM", "AN", "I", "M", "N"]);
}

#[test]
fn stopping_at_the_first_solution_undoes_every_choice() {
    let mut spell = Spell { prunes: true, placed: String::new() };
    assert_eq!(spell.first(), Some(vec!['A', 'I', 'M']));
    assert_eq!(spell.placed, "");
}
