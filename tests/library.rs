//! The library, in memory. Its input and output are tested by `cargo test-tools`, as those tests
//! take long to compile.

mod fixtures;

mod library {
    mod backtrack;
    mod leetcode;
    mod queens;
    mod rng;
    mod trace;
}
