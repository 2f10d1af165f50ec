//! A small binary tree, drawn from LeetCode's list of its levels.

use practice::leetcode::{Arguments, Notation, Value};
use practice::scan::Scanner;
use std::cell::RefCell;
use std::rc::Rc;

const MAX_NODES: usize = 31;

practice::site!(TreeNode);

/// Draws a tree, unless it is too large or is no tree.
pub fn draw(levels: &[Value]) -> Option<String> {
    if levels.iter().filter(|value| value.to_notation() != "null").count() > MAX_NODES {
        return None;
    }
    let text = levels.to_vec().to_notation();
    let root: Option<Rc<RefCell<TreeNode>>> =
        Arguments::new(&mut Scanner::new(text.as_bytes())).read("").ok()?;
    let mut rows = Vec::new();
    if let Some(root) = root {
        place(&root.borrow(), 0, &mut 0, &mut rows);
    }
    Some(rows.iter().map(|row| row.iter().collect::<String>() + "\n").collect())
}

/// Gives each node its own columns, from left to right, and returns the middle one.
fn place(node: &TreeNode, depth: usize, column: &mut usize, rows: &mut Vec<Vec<char>>) -> usize {
    rows.resize(rows.len().max(depth + 1), Vec::new());
    if let Some(left) = &node.left {
        let above_child = place(&left.borrow(), depth + 1, column, rows);
        rows[depth].resize(above_child, ' ');
        rows[depth].push('┌');
        rows[depth].resize(*column, '─');
    }
    let label = node.val.to_string();
    rows[depth].resize(*column, ' ');
    rows[depth].extend(label.chars());
    let middle = *column + label.len() / 2;
    *column = rows[depth].len() + 1;
    if let Some(right) = &node.right {
        let above_child = place(&right.borrow(), depth + 1, column, rows);
        rows[depth].resize(above_child, '─');
        rows[depth].push('┐');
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
