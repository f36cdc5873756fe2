//! One run of a student's program, which may crash, hang or never stop printing.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// The right answer to the largest input has 1,200 bytes.
pub const MOST_OUTPUT: usize = 1 << 20;

const LONGEST_NAP: Duration = Duration::from_millis(10);

pub struct Program {
    /// The program and its arguments. No shell reads them.
    words: Vec<OsString>,
    pub time: Duration,
    /// The signal that asked cubeterm to end, or 0.
    signal: Arc<AtomicUsize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    Hung,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// What a pipe brings, up to [`MOST_OUTPUT`].
struct Collector {
    blocks: Receiver<Vec<u8>>,
    is_full: Arc<AtomicBool>,
}

impl Collector {
    fn start(pipe: Option<impl Read + Send + 'static>) -> Self {
        let ((sender, blocks), is_full) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&is_full);
        thread::spawn(move || {
            let (mut pipe, mut block, mut total) = (pipe?, [0; 8192], 0);
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                total += length;
                match total > MOST_OUTPUT {
                    true => flag.store(true, Ordering::Relaxed),
                    false => sender.send(block[..length].to_vec()).ok()?,
                }
            }
            Some(())
        });
        Self { blocks, is_full }
    }

    /// All of it, once the program has ended. A process that left its group may hold the pipe open.
    fn text(&self) -> String {
        let next = || self.blocks.recv_timeout(Duration::from_secs(1)).ok();
        crate::text::decode(std::iter::from_fn(next).flatten().collect())
    }

    fn is_full(&self) -> bool {
        self.is_full.load(Ordering::Relaxed)
    }
}

impl Program {
    /// `words` must not be empty. From now on a signal ends the program before it ends cubeterm.
    pub fn new(words: Vec<OsString>, time: Duration) -> io::Result<Self> {
        let signal = Arc::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        Ok(Self {
            words,
            time,
            signal,
        })
    }

    pub fn run(&self, input: String) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;

        let stdin = child.stdin.take();
        // A program may end without reading its input, and is judged by its answer all the same.
        thread::spawn(move || stdin?.write_all(input.as_bytes()).ok());
        let (output, errors) = (
            Collector::start(child.stdout.take()),
            Collector::start(child.stderr.take()),
        );
        let ending = self.wait(&mut child, &output);
        end_with_all_it_started(&mut child)?;

        #[cfg(unix)]
        if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        let text = output.text();
        let ending = if output.is_full() {
            Ending::Flooded
        } else {
            ending?
        };
        Ok(Run {
            ending,
            output: text,
            errors: errors.text(),
        })
    }

    fn wait(&self, child: &mut Child, output: &Collector) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            let is_interrupted = self.signal.load(Ordering::Relaxed) != 0;
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status)),
                None if output.is_full() => return Ok(Ending::Flooded),
                None if is_interrupted || start.elapsed() >= self.time => return Ok(Ending::Hung),
                None => thread::sleep((start.elapsed() / 4).min(LONGEST_NAP)),
            }
        }
    }
}

fn end_with_all_it_started(child: &mut Child) -> io::Result<()> {
    // Either fails only if nothing is left to end.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    child.wait().map(drop)
}
