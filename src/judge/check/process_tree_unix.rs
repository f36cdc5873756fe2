//! A program with every process that it starts, so that none of them outlives its run.
//!
//! The program gets a session of its own, which its descendants keep even in a new process group.
//! On Linux, those that start their own session are found too, as they become cubeterm's children.
//!
//! This needs `unsafe` to run `setsid` between fork and exec, and to list processes and sessions.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

/// Each round kills one generation of processes. The limit is for one that cannot be killed.
const MAX_ROUNDS: usize = 100;

pub struct ProcessTree {
    pub child: Child,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // If this is refused, all processes in the program's session are still found.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // SAFETY: between fork and exec this makes one system call, and allocates nothing.
        unsafe { command.pre_exec(|| Ok(process::setsid().map(drop)?)) };
        command.spawn().map(|child| Self { child })
    }

    pub fn kill(mut self) -> io::Result<()> {
        let leader = Pid::from_child(&self.child);
        // This fails only if nothing is left in the group.
        let _ = process::kill_process_group(leader, Signal::KILL);
        self.child.wait()?;

        let own_session = session_of(process::getpid());
        let is_descendant = |&pid: &Pid| match session_of(pid) {
            session if session == Some(leader) => true,
            session => session != own_session && is_own_child(pid),
        };
        for _ in 0..MAX_ROUNDS {
            let mut left = Vec::from_iter(all_processes().filter(is_descendant));
            left.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
            if left.is_empty() {
                break;
            }
            for pid in left {
                // This fails at once for a process that is not cubeterm's child yet.
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
        Ok(())
    }
}

/// There is none for a process that has gone, or that belongs to the kernel.
fn session_of(pid: Pid) -> Option<Pid> {
    // SAFETY: the call takes and returns plain numbers.
    Pid::from_raw(unsafe { libc::getsid(pid.as_raw_pid()) }.max(0))
}

fn is_own_child(pid: Pid) -> bool {
    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    process::waitid(WaitId::Pid(pid), only_look).is_ok()
}

#[cfg(not(target_os = "macos"))]
fn all_processes() -> impl Iterator<Item = Pid> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

#[cfg(target_os = "macos")]
fn all_processes() -> impl Iterator<Item = Pid> {
    /// macOS gives out no higher process id, so it has no more processes.
    const MAX_PID: usize = 99_999;
    let mut pids: Vec<libc::pid_t> = vec![0; MAX_PID];
    // SAFETY: the size is that of the buffer, in bytes. What is not filled stays 0.
    unsafe { libc::proc_listallpids(pids.as_mut_ptr().cast(), size_of_val(&pids[..]) as i32) };
    pids.into_iter().filter_map(Pid::from_raw)
}
