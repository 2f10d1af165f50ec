// Wrong: it closes a parenthesis that has not been opened.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut all = Vec::new();
        extend(n, 0, 0, &mut String::new(), &mut all);
        all
    }
}

fn extend(n: i32, opened: i32, closed: i32, text: &mut String, all: &mut Vec<String>) {
    if opened == n && closed == n {
        all.push(text.clone());
        return;
    }
    if opened < n {
        text.push('(');
        extend(n, opened + 1, closed, text, all);
        text.pop();
    }
    if closed < n {
        text.push(')');
        extend(n, opened, closed + 1, text, all);
        text.pop();
    }
}
