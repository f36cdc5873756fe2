//! Runs the binary with a data and config folder of its own, so that no test sees the user's.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cubeterm");

/// An empty folder for `CUBETERM_HOME`, which is deleted when this is dropped.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The binary, set to keep its data and settings here.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        self.isolate(command.args(args));
        command
    }

    /// Keeps the user's folders, language and colour choices from a command that starts the binary.
    pub fn isolate(&self, command: &mut Command) {
        command
            .env("CUBETERM_HOME", self.path())
            .env("LANGUAGE", "en");
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CUBETERM_TABLES"] {
            command.env_remove(name);
        }
    }

    /// The exit status, standard output and standard error.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
        let output = assert_cmd::Command::from_std(self.command(args))
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (
            output.status.code().unwrap(),
            text(output.stdout),
            text(output.stderr),
        )
    }

    /// The standard output of a run that must succeed without a warning.
    pub fn output(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        let (status, output, errors) = self.run(args, input);
        assert_eq!((status, errors.as_str()), (0, ""));
        output
    }
}

/// [`Home::run`] in a new folder.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    Home::new().run(args, input)
}

/// [`Home::output`] in a new folder.
pub fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    Home::new().output(args, input)
}
