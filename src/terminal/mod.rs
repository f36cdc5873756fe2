//! The event loop: inputs in, frames out, and the app's effects carried out.
//!
//! The loop sleeps until a message or a deadline. Reading, writing, saving and every job each
//! have a thread, so that none of them can hold up a key.

mod backend;
#[cfg(feature = "bench")]
pub mod bench;
#[cfg(unix)]
mod fatal;
mod input;
mod output;
mod session;
mod signals;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use crossterm::event::MouseEvent;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use crate::app::{App, Effect, Input, Now};
use crate::store::{self, Keeper, StoreError};
use crate::ui::{Pointer, Targets};
use backend::Ansi;
#[cfg(unix)]
pub use fatal::survive_file_size_limit;
use output::Output;
use session::Modes;

const FRAME: Duration = Duration::from_micros(16_667);

/// Of a larger window, only this much is drawn.
const LARGEST: Size = Size::new(1000, 400);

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
    #[cfg(unix)]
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
    screen: Terminal<Ansi>,
    output: Output,
    targets: Targets,
    pointer: Pointer,
    sender: Sender<Message>,
    keeper: Option<Keeper>,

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
    let mut event_loop = EventLoop::new(app, data_file, draw, &sender)?;
    session::enter()
        .inspect_err(|_| session::leave())
        .context("cannot take over the terminal")?;
    input::start(sender.clone());

    let ending = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run(&messages)));
    let ending = ending.unwrap_or(Ending::Panic);
    let keeper = event_loop.into_keeper();
    let saved = if ending == Ending::Quit {
        session::leave();
        keeper.map_or(Ok(()), |keeper| wait_for_disk(keeper, sender, &messages))
    } else {
        // Saving comes first, since a stalled terminal can hold up its restoring.
        signals::exit_soon();
        keeper.map_or(Ok(()), |keeper| Ok(keeper.finish(store::HASTY_FINISH)?))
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
    keeper: Keeper,
    sender: Sender<Message>,
    messages: &Receiver<Message>,
) -> anyhow::Result<()> {
    let backlog = keeper.backlog();
    thread::spawn(move || _ = sender.send(Message::Saved(keeper.finish(PATIENT_FINISH))));
    let (mut is_given_up, mut quiet_for) = (false, store::HASTY_FINISH);
    loop {
        match messages.recv_timeout(quiet_for) {
            Ok(Message::Saved(outcome)) => return Ok(outcome?),
            Ok(Message::End(_)) if !is_given_up => {
                signals::exit_soon();
                (is_given_up, quiet_for) = (true, LAST_CHANCE);
            }
            Ok(_) => {}
            Err(RecvTimeoutError::Timeout) if is_given_up => return Err(backlog.loss().into()),
            Err(RecvTimeoutError::Timeout) => {
                let _ = writeln!(io::stderr(), "Waiting to save: Ctrl-C gives up");
                quiet_for = Duration::MAX;
            }
            Err(gone) => return Err(gone.into()),
        }
    }
}

impl EventLoop {
    fn new(
        app: App,
        data_file: Option<PathBuf>,
        draw: Draw,
        sender: &Sender<Message>,
    ) -> anyhow::Result<Self> {
        let notices = sender.clone();
        let notify = move |notice| _ = notices.send(Message::Input(Input::Store(notice), now()));
        Ok(Self {
            app,
            draw,
            screen: Terminal::new(Ansi::new(window_size()))?,
            output: Output::start(sender.clone()),
            targets: Targets::default(),
            pointer: Pointer::default(),
            sender: sender.clone(),
            keeper: data_file.map(|path| Keeper::start(path, notify)),
            is_used: false,
            is_stale: true,
            next_frame: Instant::now(),
        })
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
            #[cfg(unix)]
            Message::Reply(_) => {}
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
                Effect::Copy(text) => self.screen.backend_mut().copy(&text),
                Effect::Bell => self.screen.backend_mut().ring(),
                Effect::Quit => ending = Some(Ending::Quit),
            }
        }
        ending
    }

    fn draw_frame(&mut self) {
        let Ok(_) = self
            .screen
            .draw(|frame| self.targets = (self.draw)(frame, &self.app));
        if let Some(last) = self.targets.last_scroll {
            self.app.limit_scroll(last);
        }
        let modes = Modes {
            mouse: self.app.wants_mouse(),
            releases: self.app.wants_releases(),
        };
        self.output
            .send(self.screen.backend_mut().take_frame(), modes);
        self.is_stale = false;
        self.next_frame = (self.next_frame + FRAME).max(Instant::now() + FRAME / 2);
    }

    fn repaint(&mut self) {
        let size = window_size();
        self.screen.backend_mut().size = size;
        let Ok(()) = self.screen.resize(size.into());
        self.is_stale = true;
    }

    fn save(&mut self) {
        let Some(keeper) = &self.keeper else {
            return;
        };
        for request in self.app.take_requests() {
            keeper.request(request);
        }
        if self.is_used
            && let Some(changes) = self.app.take_changes()
        {
            keeper.save_game(changes);
        }
    }

    /// Hands the last changes over.
    fn into_keeper(mut self) -> Option<Keeper> {
        // After a panic the state may be broken, and what was saved before must still be flushed.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| {
            self.app.close();
            self.save();
        }));
        self.keeper
    }
}

fn window_size() -> Size {
    let (width, height) = crossterm::terminal::size().unwrap_or_default();
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}
