// LeetCode 22, Generate Parentheses: every balanced string of n pairs.
//
// Only write a parenthesis that keeps the string possible: `(` while some are left, and `)` while
// one is open. So no branch is a dead end, and the cost follows the answers, at most 1,430.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut all = Vec::new();
        extend(n, 0, 0, &mut String::new(), &mut all);
        all
    }
}

/// Collects all balanced strings that start with `text`, which has so many of each parenthesis.
fn extend(n: i32, opened: i32, closed: i32, text: &mut String, all: &mut Vec<String>) {
    if closed == n {
        all.push(text.clone());
        return;
    }
    if opened < n {
        text.push('(');
        extend(n, opened + 1, closed, text, all);
        text.pop();
    }
    if closed < opened {
        text.push(')');
        extend(n, opened, closed + 1, text, all);
        text.pop();
    }
}
