// Wrong: each call may go back to smaller values, so an answer comes in every order.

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
        all.push(path.clone());
        return;
    }
    for i in 0..values.len() {
        if values[i] > left {
            break;
        }
        path.push(values[i]);
        extend(values, left - values[i], path, all);
        path.pop();
    }
}
