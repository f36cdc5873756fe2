//! Everything that can end or stop the app from outside its loop.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{panic, process, thread};

use super::{ExitReason, LoopEvent, tty};
use crate::store::SHORT_SAVE_TIMEOUT;

/// Enough to save and then restore the terminal.
const EXIT_TIMEOUT: Duration = SHORT_SAVE_TIMEOUT.saturating_add(Duration::from_millis(200));

pub fn watch(events: &Sender<LoopEvent>) -> io::Result<()> {
    let (report, on_panic) = (panic::take_hook(), events.clone());
    panic::set_hook(Box::new(move |info| {
        // This comes first, or the report would vanish with the alternate screen.
        tty::leave();
        report(info);
        let _ = on_panic.send(LoopEvent::End(ExitReason::Panic));
    }));
    #[cfg(unix)]
    unix::watch(events)?;
    #[cfg(windows)]
    super::console::watch(events)?;
    Ok(())
}

/// Ends the process even if a terminal that takes no more output is holding it up.
pub fn exit_soon() {
    thread::spawn(|| {
        thread::sleep(EXIT_TIMEOUT / 2);
        // What a stalled terminal has not taken is dropped, to make room for restoring it.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::OFlush);
        thread::sleep(EXIT_TIMEOUT / 2);
        let _ = crossterm::terminal::disable_raw_mode();
        process::exit(1);
    });
}

#[cfg(unix)]
pub use unix::stop;

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::*;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{ExitReason, LoopEvent};

    pub fn watch(events: &Sender<LoopEvent>) -> io::Result<()> {
        crate::terminal::fatal::watch();
        let mut signals = Signals::new(ending_signals().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
        let (on_signal, on_hangup) = (events.clone(), events.clone());
        thread::spawn(move || {
            for signal in signals.forever() {
                let _ = on_signal.send(match signal {
                    SIGTSTP => LoopEvent::Suspend,
                    SIGCONT => LoopEvent::Continued,
                    SIGWINCH => LoopEvent::Resized,
                    _ => LoopEvent::End(ExitReason::Signal(signal)),
                });
            }
        });
        // A terminal can close without a SIGHUP, as it does under a shell that passes none on.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().contains(PollFlags::HUP) {
                let _ = on_hangup.send(LoopEvent::End(ExitReason::TerminalGone));
            }
        });
        Ok(())
    }

    /// The signals that end a process, but still let it save first.
    fn ending_signals() -> impl Iterator<Item = i32> {
        let signals = [
            SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF,
            SIGXCPU,
        ];
        #[cfg(target_os = "linux")]
        let signals = (signals.into_iter())
            .chain([SIGIO, libc::SIGPWR, libc::SIGSTKFLT])
            .chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
        signals.into_iter()
    }

    /// Returns when the process is continued.
    pub fn stop() {
        let _ = emulate_default_handler(SIGTSTP);
    }
}
