//! The `sidebar-browser` command.

#[cfg(all(feature = "window", not(target_os = "linux")))]
mod window;
#[cfg(any(not(feature = "window"), target_os = "linux"))]
mod window_binary;

fn main() -> std::process::ExitCode {
    #[cfg(all(feature = "window", not(target_os = "linux")))]
    return sb_cli::main(&window::TauriWindow);
    #[cfg(any(not(feature = "window"), target_os = "linux"))]
    sb_cli::main(&window_binary::WindowBinary)
}
