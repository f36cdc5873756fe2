//! Plans a beginner's solution.

pub mod bench {}
