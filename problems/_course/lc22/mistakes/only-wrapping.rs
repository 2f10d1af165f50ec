// Wrong: it only adds a pair around or beside a shorter answer, and so misses `(())(())`.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        if n == 0 {
            return vec![String::new()];
        }
        let mut all = Vec::new();
        for shorter in Self::generate_parenthesis(n - 1) {
            all.extend([format!("({shorter})"), format!("(){shorter}"), format!("{shorter}()")]);
        }
        all.sort();
        all.dedup();
        all
    }
}
