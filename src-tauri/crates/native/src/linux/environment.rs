//! The choices that WebKit takes only from the environment. They hold for the UI's view too.

use std::{
    env,
    path::PathBuf,
    process::{Command, Stdio},
};

/// Call it before GTK starts.
///
/// # Safety
/// No other thread may be reading the environment through C, as for [`std::env::set_var`].
pub unsafe fn prepare_environment() {
    // With a compositor a tab costs half as much memory again where there is no GPU, and one that is out of sight can
    // be captured only by painting it anew.
    let plain_drawing = Some("WEBKIT_DISABLE_COMPOSITING_MODE");
    // wry gives no access to a context until it has a view, which is too late to turn on the sandbox.
    let sandbox = sandbox_runs().then_some("WEBKIT_FORCE_SANDBOX");
    for switch in [plain_drawing, sandbox].into_iter().flatten() {
        // SAFETY: the caller's promise.
        unsafe { env::set_var(switch, "1") };
    }
}

/// WebKit aborts the whole app if a page's process cannot start in its sandbox.
fn sandbox_runs() -> bool {
    let obstacle = match x_socket() {
        // GTK also finds the server by an abstract socket, which the sandbox cuts off with the network.
        Some(socket) if !socket.exists() => format!("the display has no socket at {}", socket.display()),
        _ if !bubblewrap_runs() => "bubblewrap does not run on this system".into(),
        _ => return true,
    };
    tracing::warn!("{obstacle}, so pages are not in WebKit's sandbox");
    false
}

/// The file through which a page's process reaches the display, if that is a local X server.
fn x_socket() -> Option<PathBuf> {
    let display = env::var("DISPLAY").ok().filter(|_| env::var_os("WAYLAND_DISPLAY").is_none())?;
    let number = display.strip_prefix(':')?.split('.').next()?;
    Some(format!("/tmp/.X11-unix/X{number}").into())
}

/// In most containers it does not.
fn bubblewrap_runs() -> bool {
    let trial = "--unshare-all --ro-bind / / --proc /proc --dev /dev xdg-dbus-proxy --version";
    let status = Command::new("bwrap").args(trial.split(' ')).stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}
