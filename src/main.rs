fn main() -> std::process::ExitCode {
    cubeterm::internal::run()
}
