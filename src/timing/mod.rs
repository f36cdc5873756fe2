//! Solve times and their statistics.
