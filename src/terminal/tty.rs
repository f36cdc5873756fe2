//! Enters raw mode and the app's other modes, and restores the terminal. Every write to it goes through here.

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

use super::graphics::ImageProtocol;

/// What the terminal reports beyond key presses, and what it shows beyond text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub mouse: bool,
    pub releases: bool,
    pub image: Option<ImageProtocol>,
}

/// The modes that are on, or `None` while the terminal is restored. This is global so that the
/// panic hook can restore the terminal from any thread.
static ACTIVE_MODES: Mutex<Option<Modes>> = Mutex::new(None);

fn lock() -> MutexGuard<'static, Option<Modes>> {
    ACTIVE_MODES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn enter() -> io::Result<()> {
    let mut active = lock();
    terminal::enable_raw_mode()?;
    *active = Some(Modes::default());
    #[cfg(unix)]
    super::fatal::NEEDS_RESTORE.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    // Older Windows consoles have no bracketed paste, and work without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Puts the terminal back as it was. It is silent, and harmless to repeat.
pub fn leave() {
    let mut active = lock();
    if let Some(modes) = active.take() {
        switch(modes, Modes::default());
        let _ = execute!(
            io::stdout(),
            Print(modes.image.map_or("", ImageProtocol::eraser))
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
        super::fatal::NEEDS_RESTORE.store(false, Ordering::SeqCst);
    }
}

/// Writes a frame in one piece, unless the terminal has been given back.
pub fn show(frame: &str, wanted: Modes) -> io::Result<()> {
    let mut active = lock();
    let Some(modes) = active.as_mut() else {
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
