//! The real binary on a pseudo-terminal, with a model of the screen.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, OptionalActions, Winsize, tcgetattr, tcsetattr, tcsetwinsize};

const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Option<File>,
    /// Held open so that its settings outlive the child.
    slave: OwnedFd,
    child: Child,
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
}

pub fn cubeterm(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cubeterm"));
    command.args(arguments);
    in_terminal(command, home)
}

pub fn in_terminal(mut command: Command, home: &Path) -> Command {
    command.env("CUBETERM_HOME", home).env_remove("NO_COLOR");
    for name in ["TMUX", "STY", "ZELLIJ", "KONSOLE_VERSION", "TERM_PROGRAM"] {
        command.env_remove(name);
    }
    command
        .env("LANGUAGE", "en")
        .env("TERM", "xterm-256color")
        .env("COLORTERM", "truecolor");
    command
}

impl Pty {
    /// Starts the app and waits for its first frame.
    pub fn open(home: &Path, arguments: &[&str]) -> Self {
        let mut pty = Self::start(cubeterm(home, arguments));
        pty.see("help");
        pty
    }

    pub fn start(mut command: Command) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = openpt(flags).unwrap();
        grantpt(&master).unwrap();
        unlockpt(&master).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let slave = rustix::fs::open(
            name,
            OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
            Mode::empty(),
        )
        .unwrap();
        tcsetwinsize(&slave, size(80, 24)).unwrap();
        let end = || slave.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        // SAFETY: between fork and exec this makes two system calls, and allocates nothing.
        unsafe {
            command.pre_exec(|| {
                rustix::process::setsid()?;
                Ok(rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?)
            });
        }
        Self {
            child: command.spawn().unwrap(),
            master: Some(master.into()),
            slave,
            parser: vt100::Parser::new(cells(24), cells(80), 0),
            bytes: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master
            .as_ref()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(cells(rows), cells(columns));
        self.claim_size(columns, rows)
    }

    /// Tells the child of a size that the model of the screen does not take on.
    pub fn claim_size(&mut self, columns: u16, rows: u16) -> &mut Self {
        tcsetwinsize(&self.slave, size(columns, rows)).unwrap();
        self
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(
                start.elapsed() < TIMEOUT,
                "no {what:?} in\n{}",
                self.screen().contents()
            );
            self.read(10);
        }
        self
    }

    pub fn end(&mut self) -> ExitStatus {
        self.until("exit", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(0) {}
        self.child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let (screen, output) = (self.screen(), self.output());
        let modes = tcgetattr(&self.slave).unwrap().local_modes;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && output.matches("\x1b[>15u").count() == output.matches("\x1b[<1u").count()
            && output.matches("\x1b[?7l").count() == output.matches("\x1b[?7h").count()
    }

    /// How many bytes a shell would read from the terminal, if it were started now.
    pub fn unread_input(&self) -> u64 {
        let mut modes = tcgetattr(&self.slave).unwrap();
        modes.make_raw();
        tcsetattr(&self.slave, OptionalActions::Now, &modes).unwrap();
        rustix::io::ioctl_fionread(&self.slave).unwrap()
    }

    /// The fields of the child's `/proc` entry that follow its name.
    pub fn state(&self) -> Vec<String> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        stat.rsplit(") ")
            .next()
            .unwrap()
            .split(' ')
            .map(str::to_owned)
            .collect()
    }

    /// Takes in what comes within so many milliseconds, and says whether anything did.
    fn read(&mut self, ms: i64) -> bool {
        let mut ready: Vec<_> = self
            .master
            .iter()
            .map(|it| PollFd::new(it, PollFlags::IN))
            .collect();
        let timeout = Timespec {
            tv_sec: 0,
            tv_nsec: ms * 1_000_000,
        };
        if poll(&mut ready, Some(&timeout)) != Ok(1) {
            return false;
        }
        let mut block = [0; 1 << 16];
        let count = self.master.as_ref().unwrap().read(&mut block).unwrap_or(0);
        self.parser.process(&block[..count]);
        self.bytes.extend(&block[..count]);
        count > 0
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count.max(2)).unwrap()
}

const fn size(ws_col: u16, ws_row: u16) -> Winsize {
    Winsize {
        ws_row,
        ws_col,
        ws_xpixel: 0,
        ws_ypixel: 0,
    }
}
