// Wrong: the `continue` leaves a rejected parenthesis in the text.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut all = Vec::new();
        extend(n, 0, 0, &mut String::new(), &mut all);
        all
    }
}

fn extend(n: i32, opened: i32, closed: i32, text: &mut String, all: &mut Vec<String>) {
    if closed == n {
        all.push(text.clone());
        return;
    }
    for (parenthesis, opened, closed) in [('(', opened + 1, closed), (')', opened, closed + 1)] {
        text.push(parenthesis);
        if opened > n || closed > opened {
            continue;
        }
        extend(n, opened, closed, text, all);
        text.pop();
    }
}
