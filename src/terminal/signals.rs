//! Everything that can end or stop the app from outside its loop.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{panic, process, thread};

use super::{Ending, Message, session};

/// Enough to save, and short of the second within which a process without a terminal must be gone.
const GRACE: Duration = Duration::from_millis(900);

pub fn watch(messages: &Sender<Message>) -> io::Result<()> {
    let (report, on_panic) = (panic::take_hook(), messages.clone());
    panic::set_hook(Box::new(move |info| {
        // First, or the report would vanish with the alternate screen.
        session::leave();
        report(info);
        let _ = on_panic.send(Message::End(Ending::Panic));
    }));
    #[cfg(unix)]
    unix::watch(messages)?;
    Ok(())
}

/// Ends the process even if a terminal that takes no more output is holding it up.
pub fn exit_soon() {
    thread::spawn(|| {
        thread::sleep(GRACE / 2);
        // What a stalled terminal has not taken is dropped, to make room for restoring it.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::OFlush);
        thread::sleep(GRACE / 2);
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

    use super::{Ending, Message};

    pub fn watch(messages: &Sender<Message>) -> io::Result<()> {
        crate::terminal::fatal::watch();
        let mut signals = Signals::new(ending_signals().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
        let (on_signal, on_hangup) = (messages.clone(), messages.clone());
        thread::spawn(move || {
            for signal in signals.forever() {
                let _ = on_signal.send(match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Continued,
                    SIGWINCH => Message::Resized,
                    _ => Message::End(Ending::Signal(signal)),
                });
            }
        });
        // A terminal can close without a SIGHUP, as it does under a shell that passes none on.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().contains(PollFlags::HUP) {
                let _ = on_hangup.send(Message::End(Ending::TerminalGone));
            }
        });
        Ok(())
    }

    /// Those that end a process, and leave it able to save first.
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
