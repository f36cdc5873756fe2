//! Restores the terminal on the signals of a crash, after which no other thread can be trusted.
//!
//! This needs `unsafe` because the work is done inside a signal handler, where only raw system
//! calls are allowed.

use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, mem, ptr};

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

const SIGNALS: [c_int; 7] = [
    libc::SIGABRT,
    libc::SIGBUS,
    libc::SIGFPE,
    libc::SIGILL,
    libc::SIGSEGV,
    libc::SIGSYS,
    libc::SIGTRAP,
];

/// Cancels a sequence that was cut short, and switches off every mode that the app ever uses. The
/// keyboard's flags and any images belong to the alternate screen, and go with it.
const RESTORE: &[u8] = b"\x18\x1b\\\x1b[0m\x1b[?2026l\x1b[<1u\x1b[?1006l\x1b[?1015l\x1b[?1003l\
    \x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[2J\x1b[?1049l\x1b[?25h";

/// Whether the app's modes are on.
pub static NEEDS_RESTORE: AtomicBool = AtomicBool::new(false);
static ORIGINAL: OnceLock<Termios> = OnceLock::new();

/// Must be called before the terminal is taken over.
pub fn watch() {
    if let Ok(original) = tcgetattr(io::stdin()) {
        let _ = ORIGINAL.set(original);
    }
    for signal in SIGNALS {
        // SAFETY: all zeros are a valid `sigaction`, and the handler makes only system calls.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = restore_and_exit as extern "C" fn(c_int) as usize;
            // The thread's own stack may be what has overflowed.
            action.sa_flags = libc::SA_ONSTACK;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}

extern "C" fn restore_and_exit(signal: c_int) {
    if NEEDS_RESTORE.swap(false, Ordering::SeqCst) {
        if let Some(original) = ORIGINAL.get() {
            let _ = tcsetattr(rustix::stdio::stdin(), OptionalActions::Now, original);
        }
        let _ = rustix::io::write(rustix::stdio::stdout(), RESTORE);
    }
    exit_by_signal(signal);
}

/// Ends as the signal would have, so that the parent learns the cause.
pub fn exit_by_signal(signal: c_int) {
    // SAFETY: both calls are safe anywhere, a signal handler included.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

/// Has a write beyond `ulimit -f` fail as on a full disk, where it would end the process.
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}
