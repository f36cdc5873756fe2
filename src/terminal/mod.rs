//! The event loop: inputs in, frames out, and the app's effects carried out.
//!
//! The loop sleeps until a message or a deadline. Reading, writing, saving and every job each
//! have a thread, so that none of them can hold up a key.

mod backend;
#[cfg(feature = "bench")]
pub mod bench;
#[cfg(unix)]
mod fatal;
mod graphics;
mod input;
mod output;
mod session;
mod signals;
mod window;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::Context;
use crossterm::event::MouseEvent;
use ratatui::Frame;

use crate::app::{App, Effect, Input, Now};
use crate::store::{self, StoreError, StoreHandle};
use crate::ui::{Pointer, Targets};
#[cfg(unix)]
pub use fatal::survive_file_size_limit;
use graphics::Probe;
use output::Output;
use window::Window;

const FRAME: Duration = Duration::from_micros(16_667);

/// Answers that came after quitting would land in the shell, so that waits until this long after
/// the questions.
const LATEST_ANSWER: Duration = Duration::from_millis(400);

/// A flood of input is broken off this often for a frame.
const LONGEST_BATCH: Duration = Duration::from_millis(50);

/// Quitting can wait out another window's import.
const PATIENT_FINISH: Duration = Duration::from_secs(15);

/// A write that is under way when the user gives up has this long to end.
const LAST_CHANCE: Duration = Duration::from_millis(300);

pub type Draw = fn(&mut Frame, &App) -> Targets;

enum Message {
    Input(Input, Now),
    Mouse(MouseEvent, Now),
    /// The terminal's answer to a query.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix is asked"))]
    Reply(Vec<u8>),
    Resized,
    /// The terminal has taken the last frame.
    Written,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    End(Ending),
    /// The last save is over.
    Saved(Result<(), StoreError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    TerminalGone,
    Panic,
}

struct EventLoop {
    app: App,
    draw: Draw,
    window: Window,
    output: Output,
    targets: Targets,
    pointer: Pointer,
    sender: Sender<Message>,
    store: Option<StoreHandle>,

    /// Whether the user has done anything, before which there is nothing to save.
    is_used: bool,
    is_stale: bool,
    next_frame: Instant,
}

pub fn now() -> Now {
    Now {
        instant: Instant::now(),
        date: jiff::Timestamp::now().as_second(),
    }
}

/// Runs the app until it ends. However it ends, the game is saved and the terminal restored.
pub fn run(app: App, data_file: Option<PathBuf>, draw: Draw) -> anyhow::Result<()> {
    let (sender, messages) = mpsc::channel();
    signals::watch(&sender).context("cannot watch for signals")?;
    let mut event_loop = EventLoop::new(app, data_file, draw, &sender);
    let started = Instant::now();
    session::enter()
        .inspect_err(|_| session::leave())
        .context("cannot take over the terminal")?;
    input::start(sender.clone());

    let ending = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run(&messages)));
    let ending = ending.unwrap_or(Ending::Panic);
    if ending == Ending::Quit {
        event_loop.await_answers(&messages, started + LATEST_ANSWER);
    }
    let store = event_loop.into_store();
    let saved = if ending == Ending::Quit {
        session::leave();
        store.map_or(Ok(()), |store| wait_for_disk(store, sender, &messages))
    } else {
        // Saving comes first, since a stalled terminal can hold up its restoring.
        signals::exit_soon();
        store.map_or(Ok(()), |store| Ok(store.finish(store::SHORT_SAVE_TIMEOUT)?))
    };
    session::leave();
    match ending {
        Ending::Quit => saved,
        #[cfg(unix)]
        Ending::Signal(signal) => saved.map(|()| fatal::die_of(signal)),
        Ending::TerminalGone => saved.and(Err(anyhow::anyhow!("the terminal has closed"))),
        Ending::Panic => saved.and(Err(anyhow::anyhow!(
            "cubeterm stopped on a fault of its own"
        ))),
    }
}

/// Says so if the wait is long, and lets a signal cut it short.
fn wait_for_disk(
    store: StoreHandle,
    sender: Sender<Message>,
    messages: &Receiver<Message>,
) -> anyhow::Result<()> {
    let unsaved = store.unsaved();
    thread::spawn(move || _ = sender.send(Message::Saved(store.finish(PATIENT_FINISH))));
    let (mut is_given_up, mut quiet_for) = (false, store::SHORT_SAVE_TIMEOUT);
    loop {
        match messages.recv_timeout(quiet_for) {
            Ok(Message::Saved(outcome)) => return Ok(outcome?),
            Ok(Message::End(_)) if !is_given_up => {
                signals::exit_soon();
                (is_given_up, quiet_for) = (true, LAST_CHANCE);
            }
            Ok(_) => {}
            Err(RecvTimeoutError::Timeout) if is_given_up => return Err(unsaved.to_error().into()),
            Err(RecvTimeoutError::Timeout) => {
                let _ = writeln!(io::stderr(), "Waiting to save: Ctrl-C gives up");
                quiet_for = Duration::MAX;
            }
            Err(gone) => return Err(gone.into()),
        }
    }
}

impl EventLoop {
    fn new(mut app: App, data_file: Option<PathBuf>, draw: Draw, sender: &Sender<Message>) -> Self {
        let notices = sender.clone();
        let notify = move |notice| _ = notices.send(Message::Input(Input::Store(notice), now()));
        let window = Window::new(Probe::new(app.context().settings.graphics, |name| {
            env::var(name).ok()
        }));
        app.set_display(window.probe.display());
        Self {
            app,
            draw,
            window,
            output: Output::start(sender.clone()),
            targets: Targets::default(),
            pointer: Pointer::default(),
            sender: sender.clone(),
            store: data_file.map(|path| StoreHandle::start(path, notify)),
            is_used: false,
            is_stale: true,
            next_frame: Instant::now(),
        }
    }

    fn run(&mut self, messages: &Receiver<Message>) -> Ending {
        loop {
            let first = match self.frame_due() {
                Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            let start = Instant::now();
            for message in first.into_iter().chain(messages.try_iter()) {
                if let Some(ending) = self.handle(message) {
                    return ending;
                }
                if start.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
            if self.frame_due().is_some_and(|due| due <= Instant::now()) {
                self.app.update(Input::Tick, now());
                self.draw_frame();
                if let Some(ending) = self.run_effects() {
                    return ending;
                }
            }
            self.save();
        }
    }

    /// While a slow terminal is still taking one frame, no other is drawn.
    fn frame_due(&self) -> Option<Instant> {
        let change = if self.is_stale {
            Some(self.next_frame)
        } else {
            self.app.next_change()
        };
        change
            .filter(|_| !self.output.is_busy)
            .map(|change| change.max(self.next_frame))
    }

    fn handle(&mut self, message: Message) -> Option<Ending> {
        match message {
            Message::Input(input, now) => self.update(input, now),
            Message::Mouse(event, now) => {
                let action = self.pointer.action(event, &self.targets, &self.app);
                self.update(
                    Input::Action(action.filter(|_| self.app.wants_mouse())?),
                    now,
                );
            }
            Message::Reply(reply) => {
                self.window.probe.hear(&reply);
                self.is_stale |= self.app.context().display != self.window.probe.display();
                self.app.set_display(self.window.probe.display());
            }
            Message::Resized => self.repaint(),
            Message::Written => self.output.is_busy = false,
            #[cfg(unix)]
            Message::Suspend => {
                self.save();
                session::leave();
                signals::stop();
            }
            #[cfg(unix)]
            Message::Continued => {
                // After SIGSTOP, which cannot be caught, the shell may have changed anything.
                session::leave();
                if session::enter().is_err() {
                    return Some(Ending::TerminalGone);
                }
                self.repaint();
            }
            Message::End(ending) => return Some(ending),
            Message::Saved(_) => {}
        }
        self.run_effects()
    }

    fn update(&mut self, input: Input, now: Now) {
        self.is_used |= !matches!(input, Input::Store(_) | Input::Tick);
        self.is_stale = true;
        self.app.update(input, now);
    }

    fn run_effects(&mut self) -> Option<Ending> {
        let mut ending = None;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(job) => {
                    let sender = self.sender.clone();
                    let wake = move || sender.send(Message::Input(Input::Tick, now())).is_ok();
                    thread::spawn(move || job.run(&wake));
                }
                Effect::Copy(text) => self.window.backend().copy(&text),
                Effect::Bell => self.window.backend().ring(),
                Effect::Quit => ending = Some(Ending::Quit),
            }
        }
        ending
    }

    fn draw_frame(&mut self) {
        let parcel;
        (parcel, self.targets) = self.window.frame(self.draw, &self.app);
        if let Some(last) = self.targets.last_scroll {
            self.app.limit_scroll(last);
        }
        self.output.send(parcel);
        self.is_stale = false;
        self.next_frame = (self.next_frame + FRAME).max(Instant::now() + FRAME / 2);
    }

    fn repaint(&mut self) {
        self.window.start_over();
        self.app.set_display(self.window.probe.display());
        self.is_stale = true;
    }

    fn await_answers(&mut self, messages: &Receiver<Message>, until: Instant) {
        while self.window.probe.is_awaited()
            && let Some(left) = until.checked_duration_since(Instant::now())
            && let Ok(message) = messages.recv_timeout(left)
        {
            if let Message::Reply(reply) = message {
                self.window.probe.hear(&reply);
            }
        }
    }

    fn save(&mut self) {
        let Some(store) = &self.store else {
            return;
        };
        for request in self.app.take_requests() {
            store.request(request);
        }
        if self.is_used
            && let Some(changes) = self.app.take_changes()
        {
            store.save_game(changes);
        }
    }

    /// Hands the last changes over.
    fn into_store(mut self) -> Option<StoreHandle> {
        // After a panic the state may be broken, and what was saved before must still be flushed.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| {
            self.app.close();
            self.save();
        }));
        self.store
    }
}
