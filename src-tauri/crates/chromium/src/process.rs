//! Starts a Chromium with a pipe to it, and sees it end.
//!
//! Chromium quits, saving its cookies, when the pipe closes. So none outlives the app, however the app ends.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, PipeReader, PipeWriter},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use sb_protocol::settings::Settings;
use tokio::{sync::watch, time::timeout};

const FLAGS: &[&str] = &[
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    // Nobody can be between us and a development server on this machine.
    "--allow-insecure-localhost",
    // Else an elevated Chromium on Windows starts again without our pipe.
    "--do-not-de-elevate",
    // Nothing but the pages uses the network.
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-client-side-phishing-detection",
    "--disable-component-extensions-with-background-pages",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-extensions",
    "--disable-field-trial-config",
    "--disable-sync",
    // No flag stops these two services, so they get a port that Chromium never connects to.
    "--component-updater=url-source=http://127.0.0.1:0",
    "--gaia-url=http://127.0.0.1:0",
    // Nothing waits on a window or a keyring that nobody sees.
    "--deny-permission-prompts",
    "--disable-hang-monitor",
    "--disable-search-engine-choice-screen",
    "--password-store=basic",
    "--use-mock-keychain",
    // A tab works the same in the background, and takes input from its first moment.
    "--allow-pre-commit-input",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    // A key's result would be taken in mid-scroll.
    "--disable-smooth-scrolling",
    // Every document comes from a request that the policy sees, and only when it was asked for.
    "--disable-auto-reload",
    "--disable-back-forward-cache",
    // Keeps session cookies, so that an idle stop signs nobody out.
    "--restore-last-session",
    // A person signs in here, and some sites refuse that when `navigator.webdriver` is set.
    "--disable-blink-features=AutomationControlled",
];

const HEADLESS_FLAGS: &[&str] = &[
    "--headless",
    "--screen-info={1920x1080}",
    // Without these, `(hover: hover)` and `(pointer: fine)` are false.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

const NO_SANDBOX: &str = "--no-sandbox";
const FEATURES: [(&str, &str); 2] =
    [("--enable-features=", ENABLED_FEATURES), ("--disable-features=", DISABLED_FEATURES)];
/// A network process that dies takes the last 30 s of cookies with it, unnoticed. On Linux it has no sandbox to lose.
const ENABLED_FEATURES: &str = if cfg!(target_os = "linux") { "NetworkServiceInProcess2" } else { "" };
const DISABLED_FEATURES: &str = "AutofillServerCommunication,FedCm,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,\
    OptimizationHints,PaintHolding,Prerender2,Translate,WebUIOmniboxAimPopup,WebUIOmniboxPopup";

pub struct Process {
    child: tokio::sync::Mutex<tokio::process::Child>,
    complaint: watch::Receiver<String>,
}

impl Process {
    pub fn start(program: &Path, folder: &Path, settings: &Settings) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let ((its_reader, writer), (reader, its_writer), (log, its_log)) = (io::pipe()?, io::pipe()?, io::pipe()?);
        let mut command = crate::confinement::command(program, folder);
        command.args(arguments(folder, settings)).stdin(Stdio::null()).stdout(Stdio::null()).stderr(its_log);
        let child = spawn_with_pipes(command, its_reader, its_writer)?;

        let (latest, complaint) = watch::channel(String::new());
        thread::spawn(move || {
            for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
                // What follows a fatal line is its stack.
                if !line.is_empty() && !latest.borrow().contains(":FATAL:") {
                    latest.send_replace(String::from_utf8_lossy(&line).chars().take(400).collect());
                }
            }
        });
        Ok((Self { child: child.into(), complaint }, writer, reader))
    }

    /// The last thing that it wrote to its standard error before it ended.
    pub async fn complaint(&self) -> String {
        let mut complaint = self.complaint.clone();
        let _ = timeout(Duration::from_secs(2), async { while complaint.changed().await.is_ok() {} }).await;
        complaint.borrow().clone()
    }

    /// Waits for it to quit, and kills it if it does not.
    pub async fn ended(&self, patience: Duration) {
        let mut child = self.child.lock().await;
        if timeout(patience, child.wait()).await.is_err() {
            #[cfg(unix)]
            if let Some(group) = child.id() {
                // SAFETY: no memory is involved, and the id is still our child's, since it has not been reaped.
                unsafe { libc::killpg(group as libc::pid_t, libc::SIGKILL) };
            }
            let _ = child.kill().await;
        }
    }
}

/// Chromium refuses to start as root with its sandbox on.
pub fn lacks_sandbox(settings: &Settings) -> bool {
    #[cfg(target_os = "linux")]
    // SAFETY: `geteuid` takes nothing and cannot fail.
    if unsafe { libc::geteuid() } == 0 {
        return true;
    }
    settings.chromium_args.iter().any(|flag| flag == NO_SANDBOX)
}

fn arguments(folder: &Path, settings: &Settings) -> Vec<OsString> {
    let mut user_data = OsString::from("--user-data-dir=");
    user_data.push(folder);
    let mut all = vec![user_data];
    all.extend(FLAGS.iter().chain(if settings.headed { &[] } else { HEADLESS_FLAGS }).map(OsString::from));
    all.extend(lacks_sandbox(settings).then(|| NO_SANDBOX.into()));
    all.extend(sb_engine::chosen_proxy(settings).map(|proxy| format!("--proxy-server={proxy}").into()));
    // Only the last such flag counts, so the user's list is joined to ours.
    let mut lists = FEATURES.map(|(flag, features)| (flag, features.to_owned()));
    for given in &settings.chromium_args {
        match lists.iter_mut().find_map(|(flag, list)| Some((list, given.strip_prefix(*flag)?))) {
            Some((list, features)) => list.extend([",", features]),
            None => all.push(given.into()),
        }
    }
    all.extend(lists.map(|(flag, list)| format!("{flag}{list}").into()));
    all
}

/// Chromium reads descriptor 3 and writes descriptor 4.
#[cfg(unix)]
fn spawn_with_pipes(mut command: Command, reader: PipeReader, writer: PipeWriter) -> io::Result<tokio::process::Child> {
    use std::os::{fd::AsRawFd, unix::process::CommandExt};

    let ends = [reader.as_raw_fd(), writer.as_raw_fd()];
    let renumber = move || {
        // Either end may itself be 3 or 4, so both move out of the way first.
        // SAFETY: the descriptors stay open until `spawn` returns.
        let moved = ends.map(|end| unsafe { libc::fcntl(end, libc::F_DUPFD_CLOEXEC, 5) });
        // SAFETY: in the child, nothing else uses 3 and 4.
        let placed = moved.into_iter().zip(3..).all(|(end, number)| unsafe { libc::dup2(end, number) } == number);
        if placed { Ok(()) } else { Err(io::Error::last_os_error()) }
    };
    // SAFETY: between fork and exec it makes only async-signal-safe calls.
    unsafe { command.pre_exec(renumber) };
    // In a group of its own, Ctrl+C in a terminal does not end it before we have.
    command.process_group(0);
    tokio::process::Command::from(command).spawn()
}

/// Chromium inherits the two handles, and a flag names them.
#[cfg(windows)]
fn spawn_with_pipes(mut command: Command, reader: PipeReader, writer: PipeWriter) -> io::Result<tokio::process::Child> {
    use std::os::windows::io::{AsRawHandle, RawHandle};

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetHandleInformation(handle: RawHandle, mask: u32, flags: u32) -> i32;
    }
    const INHERIT: u32 = 1;
    // Another Chromium that started meanwhile would inherit them too, and keep the pipes open.
    static STARTING: parking_lot::Mutex<()> = parking_lot::Mutex::new(());

    let _alone = STARTING.lock();
    let (reader, writer) = (reader, writer);
    let ends = [reader.as_raw_handle(), writer.as_raw_handle()];
    // SAFETY: both handles are open, and ours.
    if ends.iter().any(|&end| unsafe { SetHandleInformation(end, INHERIT, INHERIT) } == 0) {
        return Err(io::Error::last_os_error());
    }
    let [read, write] = ends.map(|end| end as usize);
    command.arg(format!("--remote-debugging-io-pipes={read},{write}"));
    tokio::process::Command::from(command).spawn()
}
