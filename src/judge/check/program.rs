//! One run of a student's program, which may crash, hang or never stop printing.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;

/// The right answer to the largest input has 1,200 bytes.
pub const MAX_OUTPUT: usize = 1 << 20;

const MAX_POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct Program {
    /// The program and its arguments. No shell reads them.
    words: Vec<OsString>,
    pub time: Duration,
    /// The signal that asked cubeterm to end, or 0.
    signal: Arc<AtomicUsize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunResult {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

pub struct Run {
    pub result: RunResult,
    pub output: String,
    pub errors: String,
}

/// Collects what comes through a pipe, up to [`MAX_OUTPUT`].
struct PipeReader {
    blocks: Receiver<Vec<u8>>,
    is_full: Arc<AtomicBool>,
}

impl PipeReader {
    fn start(pipe: Option<impl Read + Send + 'static>) -> Self {
        let ((sender, blocks), is_full) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&is_full);
        thread::spawn(move || {
            let (mut pipe, mut block, mut total) = (pipe?, [0; 8192], 0);
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                total += length;
                match total > MAX_OUTPUT {
                    true => flag.store(true, Ordering::Relaxed),
                    false => sender.send(block[..length].to_vec()).ok()?,
                }
            }
            Some(())
        });
        Self { blocks, is_full }
    }

    /// The text, once the program has ended. A process that could not be killed may hold the pipe
    /// open, so the wait is limited.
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
        let mut tree = ProcessTree::spawn(&mut command)?;
        let child = &mut tree.child;

        let stdin = child.stdin.take();
        // A program may end without reading its input, and is judged by its answer all the same.
        thread::spawn(move || stdin?.write_all(input.as_bytes()).ok());
        let (output, errors) = (
            PipeReader::start(child.stdout.take()),
            PipeReader::start(child.stderr.take()),
        );
        let result = self.wait(child, &output);
        tree.kill()?;

        #[cfg(unix)]
        if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        let text = output.text();
        let result = if output.is_full() {
            RunResult::TooMuchOutput
        } else {
            result?
        };
        Ok(Run {
            result,
            output: text,
            errors: errors.text(),
        })
    }

    fn wait(&self, child: &mut Child, output: &PipeReader) -> io::Result<RunResult> {
        let start = Instant::now();
        loop {
            let is_interrupted = self.signal.load(Ordering::Relaxed) != 0;
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(RunResult::Finished),
                Some(status) => return Ok(RunResult::Crashed(status)),
                None if output.is_full() => return Ok(RunResult::TooMuchOutput),
                None if is_interrupted || start.elapsed() >= self.time => {
                    return Ok(RunResult::TimedOut);
                }
                None => thread::sleep((start.elapsed() / 4).min(MAX_POLL_INTERVAL)),
            }
        }
    }
}
