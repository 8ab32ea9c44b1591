//! The `jointgraph` command.

fn main() -> std::process::ExitCode {
    jointgraph::run_command()
}
