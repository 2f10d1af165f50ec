//! A small binary tree, drawn from LeetCode's list of its levels.

use super::screen::escape_controls;
use practice::leetcode::{Notation, Value};

const MAX_NODES: usize = 31;

struct Node {
    label: String,
    depth: usize,
    children: [Option<usize>; 2],
}

/// Its lines, unless it is too large.
pub fn draw(levels: &[Value]) -> Option<String> {
    let mut labels = levels
        .iter()
        .map(|value| Some(escape_controls(&value.to_notation())).filter(|label| label != "null"));
    let Some(root) = labels.next().flatten() else { return Some(String::new()) };
    let mut nodes = vec![Node { label: root, depth: 0, children: [None; 2] }];
    let mut parent = 0;
    while parent < nodes.len() {
        for side in 0..2 {
            let Some(label) = labels.next().flatten() else { continue };
            nodes[parent].children[side] = Some(nodes.len());
            nodes.push(Node { label, depth: nodes[parent].depth + 1, children: [None; 2] });
        }
        if nodes.len() > MAX_NODES {
            return None;
        }
        parent += 1;
    }
    let mut rows = vec![Vec::new(); nodes.last()?.depth + 1];
    place(&nodes, 0, &mut 0, &mut rows);
    Some(rows.iter().map(|row| row.iter().collect::<String>() + "\n").collect())
}

/// Gives each node its own columns, from left to right, and returns the middle one.
fn place(nodes: &[Node], node: usize, column: &mut usize, rows: &mut [Vec<char>]) -> usize {
    let Node { label, depth, children: [left, right] } = &nodes[node];
    if let Some(left) = left {
        let above_child = place(nodes, *left, column, rows);
        rows[*depth].resize(above_child, ' ');
        rows[*depth].push('┌');
        rows[*depth].resize(*column, '─');
    }
    rows[*depth].resize(*column, ' ');
    rows[*depth].extend(label.chars());
    let middle = *column + label.chars().count() / 2;
    *column = rows[*depth].len() + 1;
    if let Some(right) = right {
        let above_child = place(nodes, *right, column, rows);
        rows[*depth].resize(above_child, '─');
        rows[*depth].push('┐');
    }
    middle
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn drawn(text: &str) -> Option<String> {
        let Value::List(levels) = Value::from_text(text.as_bytes()).unwrap() else {
            panic!("no list")
        };
        draw(&levels)
    }

    #[test]
    fn only_a_small_tree_is_drawn() {
        assert_eq!(drawn("[1,2,3,null,45]").unwrap(), "┌────1─┐\n2──┐   3\n  45\n");
        assert_eq!(drawn(&format!("[{}1]", "1,".repeat(MAX_NODES))), None);
    }
}
