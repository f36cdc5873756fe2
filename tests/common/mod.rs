//! Running the binary.

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cubeterm");

/// The exit status, standard output and standard error.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(PROGRAM);
    let output = command
        .args(args)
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

pub fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(args, input);
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}
