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
pub use unix::{die_of, stop};

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{Ending, Message};

    pub fn watch(messages: &Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let (on_signal, on_hangup) = (messages.clone(), messages.clone());
        thread::spawn(move || {
            for signal in signals.forever() {
                let _ = on_signal.send(match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Continued,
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

    /// Returns when the process is continued.
    pub fn stop() {
        let _ = emulate_default_handler(SIGTSTP);
    }

    /// Ends as the signal would have, so that the parent learns the cause.
    pub fn die_of(signal: i32) -> io::Result<()> {
        emulate_default_handler(signal)
    }
}
