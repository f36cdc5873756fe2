//! Taking the terminal over and giving it back. Every write to it goes through here.

use std::io::{self, Write};
#[cfg(unix)]
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};

use super::graphics::Protocol;

/// What the terminal reports beyond key presses, and what it shows beyond text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub mouse: bool,
    pub releases: bool,
    pub image: Option<Protocol>,
}

/// The modes in force, or `None` while the terminal is not ours. A panic on any thread must be
/// able to reach it.
static SESSION: Mutex<Option<Modes>> = Mutex::new(None);

fn lock() -> MutexGuard<'static, Option<Modes>> {
    SESSION.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn enter() -> io::Result<()> {
    let mut session = lock();
    terminal::enable_raw_mode()?;
    *session = Some(Modes::default());
    #[cfg(unix)]
    super::fatal::IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    // Older Windows consoles have no bracketed paste, and work without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Puts the terminal back as it was. It is silent, and harmless to repeat.
pub fn leave() {
    let mut session = lock();
    if let Some(modes) = session.take() {
        switch(modes, Modes::default());
        let _ = execute!(
            io::stdout(),
            Print(modes.image.map_or("", Protocol::eraser))
        );
        // A frame may have been cut short.
        let _ = execute!(
            io::stdout(),
            ResetColor,
            EndSynchronizedUpdate,
            DisableBracketedPaste
        );
        let _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
        #[cfg(unix)]
        super::fatal::IS_TAKEN.store(false, Ordering::SeqCst);
    }
}

/// Writes a frame in one piece, unless the terminal has been given back.
pub fn show(frame: &str, wanted: Modes) -> io::Result<()> {
    let mut session = lock();
    let Some(modes) = session.as_mut() else {
        return Ok(());
    };
    switch(std::mem::replace(modes, wanted), wanted);
    let mut out = io::stdout().lock();
    out.write_all(frame.as_bytes())?;
    out.flush()
}

/// A terminal that lacks a mode goes without it.
fn switch(from: Modes, to: Modes) {
    let mut out = io::stdout();
    let _ = match (from.mouse, to.mouse) {
        (false, true) => execute!(out, EnableMouseCapture),
        (true, false) => execute!(out, DisableMouseCapture),
        _ => Ok(()),
    };
    let _ = match (from.releases, to.releases) {
        (false, true) => execute!(
            out,
            PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all())
        ),
        (true, false) => execute!(out, PopKeyboardEnhancementFlags),
        _ => Ok(()),
    };
}
