//! Work on all cores.

use practice::harness::MAX_STACK_MIB;
use std::sync::Mutex;
use std::thread;

/// Does the work for each item, as many at once as there are cores. The results keep the items' order.
pub fn side_by_side<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<_> = items.into_iter().collect();
    let threads = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let next = || queue.lock().expect("no thread panics").next();
    let worker = || {
        let mut results = Vec::new();
        while let Some((position, item)) = next() {
            results.push((position, work(item)));
        }
        results
    };
    let mut results = thread::scope(|scope| {
        // A case may hold a tree that is as deep as a solution's stack allows.
        let builder = || thread::Builder::new().stack_size(MAX_STACK_MIB << 20);
        // If the system refuses a thread, the others have more to do.
        let others: Vec<_> =
            (1..threads).flat_map(|_| builder().spawn_scoped(scope, worker)).collect();
        let mut results = worker();
        for other in others {
            results.extend(other.join().expect("no thread panics"));
        }
        results
    });
    results.sort_by_key(|(position, _)| *position);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does two things at once.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let one = scope.spawn(one);
        let other = other();
        (one.join().expect("no thread panics"), other)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_items() {
        let squares: Vec<_> = (0..1000).map(|number| number * number).collect();
        assert_eq!(super::side_by_side(0..1000, |number| number * number), squares);
    }
}
