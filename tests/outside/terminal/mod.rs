//! The app in a terminal: what it reads, what it writes, and how it leaves.

#![cfg(target_os = "linux")]

mod endings;
mod graphics;
mod input;
mod output;
mod prompt;
mod pty;
