//! Solvers and fair scrambles for both puzzles.
