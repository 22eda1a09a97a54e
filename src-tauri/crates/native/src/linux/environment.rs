//! The choices that WebKit takes only from the environment. They hold for the UI's view too.

use std::process::{Command, Stdio};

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
        unsafe { std::env::set_var(switch, "1") };
    }
}

/// WebKit aborts the whole app if its sandbox cannot start, as in most containers.
fn sandbox_runs() -> bool {
    let trial = "--unshare-all --ro-bind / / --proc /proc --dev /dev xdg-dbus-proxy --version";
    let status = Command::new("bwrap").args(trial.split(' ')).stdout(Stdio::null()).stderr(Stdio::null()).status();
    let runs = status.is_ok_and(|status| status.success());
    if !runs {
        tracing::warn!("bubblewrap does not run on this system, so pages are not in WebKit's sandbox");
    }
    runs
}
