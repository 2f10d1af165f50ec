// Wasteful: it builds every string, and then keeps the balanced ones.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut all = Vec::new();
        extend(2 * n as usize, &mut String::new(), &mut all);
        all
    }
}

fn extend(length: usize, text: &mut String, all: &mut Vec<String>) {
    if text.len() == length {
        if is_balanced(text) {
            all.push(text.clone());
        }
        return;
    }
    for parenthesis in ['(', ')'] {
        text.push(parenthesis);
        extend(length, text, all);
        text.pop();
    }
}

fn is_balanced(text: &str) -> bool {
    let mut open = 0;
    for parenthesis in text.chars() {
        open += if parenthesis == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}
