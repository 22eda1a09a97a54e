//! The choices that WebKit takes only from the environment. They hold for the UI's view too.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::safe_graphics::{SafeGraphics, has_gpu};

const PAINTING_THREADS: &str = "WEBKIT_SKIA_CPU_PAINTING_THREADS";
/// WebKit refuses more.
const MOST_PAINTING_THREADS: usize = 8;
const NO_EXPLICIT_SYNC: &str = "__NV_DISABLE_EXPLICIT_SYNC";
/// Many people with that driver set it for other programs. It leaves WebKit no way to pass on an accelerated view's
/// frames, and some versions crash on that.
const NO_DMABUF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// Only Mesa follows `LIBGL_ALWAYS_SOFTWARE`, and NVIDIA's library would be chosen before it.
const MESA_EGL: &str = "/usr/share/glvnd/egl_vendor.d/50_mesa.json";
const SANDBOX: &str = "WEBKIT_FORCE_SANDBOX";
pub const LOOPBACK: &str = "localhost,.localhost,127.0.0.0/8,::1";

/// Call it before GTK starts.
///
/// # Safety
/// No other thread may be reading the environment through C, as for [`std::env::set_var`].
pub unsafe fn prepare_environment(graphics: &SafeGraphics) {
    // With buffers on the GPU, WebKit asks the view's window for a GL context, and aborts if that is an offscreen one.
    let mut wanted = vec![("WEBKIT_DMABUF_RENDERER_FORCE_SHM", "1".to_owned())];
    // With NVIDIA's driver on Wayland, GTK 3 otherwise dies of a protocol error at the first accelerated frame.
    if env::var_os(NO_EXPLICIT_SYNC).is_none() {
        wanted.push((NO_EXPLICIT_SYNC, "1".into()));
    }
    // Overlay scrollbars take presses that are meant for the page. Their fade after each load also composites the whole
    // view for three seconds, which takes more than a core without a GPU.
    wanted.push(("GTK_OVERLAY_SCROLLING", "0".into()));
    let safe_mode = graphics.explanation();
    if let Some(why) = &safe_mode {
        tracing::warn!("{why}");
        wanted.extend([("LIBGL_ALWAYS_SOFTWARE", "1".into()), ("__GLX_VENDOR_LIBRARY_NAME", "mesa".into())]);
        wanted.extend(Path::new(MESA_EGL).exists().then(|| ("__EGL_VENDOR_LIBRARY_FILENAMES", MESA_EGL.into())));
    }
    if safe_mode.is_some() || !has_gpu() {
        // Painting through a GL that the processor emulates takes far more time and memory.
        wanted.push(("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1".into()));
        // WebKit would paint on half of the cores, and a result waits for that paint.
        if env::var_os(PAINTING_THREADS).is_none() {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            wanted.push((PAINTING_THREADS, cores.min(MOST_PAINTING_THREADS).to_string()));
        }
    }
    match sandbox_obstacle() {
        Some(obstacle) => tracing::warn!("native pages have no sandbox: {obstacle}"),
        // wry gives no access to a context until it has a view, which is too late to turn on the sandbox.
        None => wanted.push((SANDBOX, "1".into())),
    }
    // WebKit aborts the whole app if it cannot bind a bus's folder into the sandbox.
    let dead_buses =
        ["AT_SPI_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS"].into_iter().filter(|name| names_no_socket(name));
    wanted.extend(dead_buses.map(|name| (name, "disabled:".into())));
    wanted.extend(sb_engine::proxies_without_password());
    let exempt = ["no_proxy", "NO_PROXY"].into_iter().find_map(|name| env::var(name).ok().filter(|it| !it.is_empty()));
    if exempt.as_deref() != Some("*") {
        wanted.push(("no_proxy", exempt.map_or(LOOPBACK.into(), |hosts| format!("{hosts},{LOOPBACK}"))));
    }
    for (name, value) in wanted {
        // SAFETY: the caller's promise.
        unsafe { env::set_var(name, value) };
    }
    // SAFETY: the caller's promise.
    unsafe { env::remove_var(NO_DMABUF) };
}

pub fn is_sandboxed() -> bool {
    env::var(SANDBOX).is_ok_and(|value| value == "1")
}

/// Why a page's process could not start in its sandbox, and the fix. WebKit would abort the whole app.
pub fn sandbox_obstacle() -> Option<String> {
    match x_socket() {
        // GTK also finds the server by an abstract socket, which the sandbox cuts off with the network.
        Some(socket) if !socket.exists() => {
            Some(format!("the display has no socket at {}; share that folder with the app", socket.display()))
        }
        _ if !bubblewrap_runs() => Some(
            "bubblewrap does not run on this system; install it, and where AppArmor restricts user namespaces, as on \
             Ubuntu 24.04, install this app's .deb package, which has a profile for that"
                .into(),
        ),
        _ => None,
    }
}

/// Whether a variable holds the address of a D-Bus socket that is not there.
fn names_no_socket(variable: &str) -> bool {
    let address = env::var(variable).unwrap_or_default();
    let path = address.strip_prefix("unix:").and_then(|keys| keys.split(',').find_map(|key| key.strip_prefix("path=")));
    path.is_some_and(|path| !Path::new(path).exists())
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
