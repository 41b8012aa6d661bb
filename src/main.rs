fn main() -> std::process::ExitCode {
    oncebitten::cli::main()
}
