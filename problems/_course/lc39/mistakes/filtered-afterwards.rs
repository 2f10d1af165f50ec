// Wasteful: it builds every ordering of an answer, and then keeps the one that rises.

impl Solution {
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort();
        let mut all = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut all);
        all
    }
}

fn extend(values: &[i32], left: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if left == 0 {
        if path.windows(2).all(|pair| pair[0] <= pair[1]) {
            all.push(path.clone());
        }
        return;
    }
    for &value in values {
        if value > left {
            break;
        }
        path.push(value);
        extend(values, left - value, path, all);
        path.pop();
    }
}
