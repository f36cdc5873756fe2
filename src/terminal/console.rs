//! What crossterm does not report of a Windows console: its closing, and Shift, Ctrl or Alt alone.
//!
//! This needs `unsafe` because it calls the console's API directly.

use std::os::windows::io::AsRawHandle;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, INPUT_RECORD, KEY_EVENT, PeekConsoleInputW,
    SetConsoleCtrlHandler,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};
use windows_sys::core::BOOL;

use super::{ExitReason, LoopEvent};

/// The virtual-key codes of Shift, Ctrl, Alt and Caps Lock.
const MODIFIER_KEYS: [u16; 4] = [0x10, 0x11, 0x12, 0x14];

static EVENTS: OnceLock<Sender<LoopEvent>> = OnceLock::new();

/// The next record in the console's input.
pub enum ConsoleRecord {
    Modifier { key: u16, is_down: bool },
    Other,
}

/// Has the loop end, and so save, when the window is closed or the user logs off.
pub fn watch(events: &Sender<LoopEvent>) -> io::Result<()> {
    let _ = EVENTS.set(events.clone());
    // SAFETY: the handler has the signature that Windows expects, and lives as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(on_control_event), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

extern "system" fn on_control_event(kind: u32) -> BOOL {
    let reason = match kind {
        CTRL_C_EVENT | CTRL_BREAK_EVENT => ExitReason::Quit,
        _ => ExitReason::TerminalGone,
    };
    if let Some(events) = EVENTS.get() {
        let _ = events.send(LoopEvent::End(reason));
    }
    // Windows ends the process as soon as this returns. The main thread ends it after saving.
    loop {
        thread::park();
    }
}

/// Waits for input, and looks at the next record without taking it. `None` means that time ran out.
pub fn peek(timeout: Option<Duration>) -> io::Result<Option<ConsoleRecord>> {
    let console = io::stdin().as_raw_handle();
    let ms = timeout.map_or(INFINITE, |it| it.as_micros().div_ceil(1000) as u32);
    let (mut record, mut count) = (INPUT_RECORD::default(), 0);
    // SAFETY: both pointers are to local values, and the union is read as the type that it has.
    unsafe {
        match WaitForSingleObject(console, ms) {
            WAIT_TIMEOUT => return Ok(None),
            WAIT_OBJECT_0 if PeekConsoleInputW(console, &mut record, 1, &mut count) != 0 => {}
            _ => return Err(io::Error::last_os_error()),
        }
        let is_key = count == 1 && u32::from(record.EventType) == KEY_EVENT;
        if !is_key || !MODIFIER_KEYS.contains(&record.Event.KeyEvent.wVirtualKeyCode) {
            return Ok(Some(ConsoleRecord::Other));
        }
        Ok(Some(ConsoleRecord::Modifier {
            key: record.Event.KeyEvent.wVirtualKeyCode,
            is_down: record.Event.KeyEvent.bKeyDown != 0,
        }))
    }
}
