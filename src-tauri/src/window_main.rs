//! `sidebar-browser-window`: the program with its window, which the command becomes on Linux when one is wanted.

mod window;

fn main() -> std::process::ExitCode {
    sb_cli::main(&window::TauriWindow)
}
