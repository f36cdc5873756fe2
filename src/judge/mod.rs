//! Baekjoon problem 5373.

pub mod bench {}
