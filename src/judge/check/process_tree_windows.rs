//! A program with every process that it starts, so that none of them outlives its run.
//!
//! The program is put into a job object, which its descendants inherit. This needs `unsafe` because
//! the standard library has no job objects.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::process::{Child, Command};
use std::sync::OnceLock;
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

/// A job for cubeterm itself. A process that the program starts before it is in its own job is in
/// this one, and so ends with cubeterm.
static OWN_JOB: OnceLock<io::Result<OwnedHandle>> = OnceLock::new();

pub struct ProcessTree {
    pub child: Child,
    /// There is none if the program ended before it could be put into a job.
    job: Option<OwnedHandle>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: the call has no arguments, and its handle need not be closed.
        OWN_JOB.get_or_init(|| job_with(unsafe { GetCurrentProcess() }));
        let child = command.spawn()?;
        let job = job_with(child.as_raw_handle()).ok();
        Ok(Self { child, job })
    }

    pub fn kill(mut self) -> io::Result<()> {
        drop(self.job);
        // This fails only if the program has already ended.
        let _ = self.child.kill();
        self.child.wait().map(drop)
    }
}

/// Puts `process` into a new job. Closing the job's handle kills every process in it.
fn job_with(process: RawHandle) -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (class, size) = (
        JobObjectExtendedLimitInformation,
        size_of_val(&limits) as u32,
    );
    // SAFETY: the new handle has no other owner, and `limits` is of the class and size given.
    unsafe {
        let job = HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null()));
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let handle = job.as_raw_handle();
        if SetInformationJobObject(handle, class, (&raw const limits).cast(), size) == 0
            || AssignProcessToJobObject(handle, process) == 0
        {
            return Err(io::Error::last_os_error());
        }
        Ok(job)
    }
}
