// Wrong: the next call starts at the element just taken.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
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
        if i > 0 && values[i] == values[i - 1] {
            continue;
        }
        path.push(values[i]);
        extend(&values[i..], left - values[i], path, all);
        path.pop();
    }
}
