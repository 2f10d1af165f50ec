//! Baekjoon 9663, with bit masks and a mirror.
//!
//! Bit c of each mask says that column c of the current row is attacked. A diagonal moves one column
//! for each row down, so its mask shifts by one. What is in no mask is free.
//!
//!                  . Q . .     columns   down_left   down_right    free
//!     next row     x x x .     . 1 . .    1 . . .     . . 1 .     . . . 1
//!
//! The masks are passed by value, so there is nothing to undo. And the mirror image of a solution is
//! a solution too, so the first queen only has to try the left half of its row.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("the input can be read");
    let n: u32 = line.trim().parse().expect("the input is N");
    println!("{}", count_all(n));
}

fn count_all(n: u32) -> u64 {
    let all_columns = (1 << n) - 1;
    let with_first_queen = |column: u32| {
        let queen = 1 << column;
        count(all_columns, queen, queen >> 1, queen << 1)
    };
    let mut ways = 0;
    for column in 0..n / 2 {
        ways += 2 * with_first_queen(column);
    }
    // The middle column of an odd board is its own mirror image, so it counts once.
    if n % 2 == 1 {
        ways += with_first_queen(n / 2);
    }
    ways
}

/// The number of ways to fill the current row and the rows below it.
fn count(all_columns: u32, columns: u32, down_left: u32, down_right: u32) -> u64 {
    if columns == all_columns {
        return 1;
    }
    let mut ways = 0;
    let mut free = all_columns & !(columns | down_left | down_right);
    while free != 0 {
        // Take the lowest free column.
        let queen = 1 << free.trailing_zeros();
        free -= queen;
        let left = (down_left | queen) >> 1;
        let right = (down_right | queen) << 1;
        ways += count(all_columns, columns | queen, left, right);
    }
    ways
}
