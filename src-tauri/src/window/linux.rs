//! The window on Linux: its GTK side, and the native engine inside it.

use std::{
    cell::Cell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use gtk::{gdk, gio, glib, prelude::*};
use sb_engine::Engine;
use sb_native::{NativeEngine, SafeGraphics};
use tauri::WebviewWindow;
use tokio::sync::oneshot;
use webkit2gtk::{HardwareAccelerationPolicy, NetworkProxyMode, SettingsExt, WebViewExt, WebsiteDataManagerExt};

use super::{
    WindowOptions,
    desktop::{WindowDesktop, report},
};

/// Tauri would panic without a display.
pub fn prepare(data_dir: &Path) -> Result<(), String> {
    // SAFETY: the only other threads so far are tokio's, and they have no work that calls into C.
    unsafe { sb_native::prepare_environment(&SafeGraphics::in_folder(data_dir)) };
    gtk::init().map_err(|_| {
        let cause = match ["WAYLAND_DISPLAY", "DISPLAY"].iter().find_map(|name| Some((name, std::env::var(name).ok()?)))
        {
            Some((name, value)) => format!("the display {name}={value:?} cannot be opened"),
            None => "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".into(),
        };
        format!("{cause}; `sidebar-browser serve` runs without a window")
    })
}

/// Lays the native engine's tabs over the UI's view.
pub fn adopt(
    window: &WebviewWindow,
    desktop: &Arc<WindowDesktop>,
    options: &WindowOptions,
) -> tauri::Result<Option<Arc<dyn Engine>>> {
    let (frame, column) = (window.gtk_window()?, window.default_vbox()?);
    let overlay = gtk::Overlay::new();
    frame.remove(&column);
    overlay.add(&column);
    frame.add(&overlay);
    overlay.show();

    window.with_webview(|ui| {
        let ui = ui.inner();
        // Its address holds the viewer's key.
        ui.website_data_manager().inspect(|data| data.set_network_proxy_settings(NetworkProxyMode::NoProxy, None));
        // The UI has nothing for a compositor to do.
        WebViewExt::settings(&ui).inspect(|it| it.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Never));
        // Without one, WebKit blocks our thread for half a second whenever it is drawn before its first frame.
        ui.connect_draw(|ui, _| glib::Propagation::from(ui.is_loading()));
        ui.connect_is_loading_notify(WidgetExt::queue_draw);
        sb_native::show_preedit(&ui);
        ui.connect_web_process_terminated(|ui, _| ui.reload());
        ui.grab_focus();
    })?;
    let desktop = desktop.clone();
    frame.connect_window_state_event(move |_, event| {
        if event.changed_mask().contains(gdk::WindowState::ICONIFIED) {
            let away = gdk::WindowState::ICONIFIED | gdk::WindowState::WITHDRAWN;
            desktop.note_visible(!event.new_window_state().intersects(away));
        }
        glib::Propagation::Proceed
    });
    frame.connect_is_active_notify(|frame| frame.set_urgency_hint(false));
    let graphics = SafeGraphics::in_folder(&options.data_dir);
    Ok(Some(Arc::new(NativeEngine::new(&overlay, options.bundles, options.settings.clone(), graphics))))
}

fn with_frame(window: &WebviewWindow, work: impl FnOnce(gtk::ApplicationWindow) + Send + 'static) -> tauri::Result<()> {
    let owner = window.clone();
    window.run_on_main_thread(move || report(owner.gtk_window().map(work)))
}

/// Through `org.freedesktop.Notifications`, which reads a body as markup.
pub fn notify(title: &str, body: &str) {
    const SERVICE: &str = "org.freedesktop.Notifications";
    let (actions, hints) = (Vec::<String>::new(), HashMap::<String, glib::Variant>::new());
    let body = glib::markup_escape_text(body);
    let arguments =
        ("Sidebar Browser", 0_u32, "sidebar-browser", title, body.as_str(), actions, hints, -1_i32).to_variant();
    gio::spawn_blocking(move || {
        let (path, flags) = ("/org/freedesktop/Notifications", gio::DBusCallFlags::NONE);
        let sent = gio::bus_get_sync(gio::BusType::Session, gio::Cancellable::NONE).and_then(|bus| {
            bus.call_sync(
                Some(SERVICE),
                path,
                SERVICE,
                "Notify",
                Some(&arguments),
                None,
                flags,
                5000,
                gio::Cancellable::NONE,
            )
        });
        sent.inspect_err(|why| tracing::debug!("no notification was shown: {why}")).is_ok()
    });
}

pub fn show_quietly(window: &WebviewWindow) -> tauri::Result<()> {
    with_frame(window, |frame| frame.set_focus_on_map(false))?;
    window.show()?;
    window.unminimize()
}

pub async fn choose_files(window: &WebviewWindow, multiple: bool) -> Vec<PathBuf> {
    choose(window, gtk::FileChooserAction::Open, move |chooser| chooser.set_select_multiple(multiple)).await
}

pub async fn choose_save_path(window: &WebviewWindow, proposed: PathBuf) -> Option<PathBuf> {
    let propose = move |chooser: &gtk::FileChooserNative| {
        chooser.set_do_overwrite_confirmation(true);
        chooser.set_current_folder(proposed.parent().unwrap_or(&proposed));
        chooser.set_current_name(&proposed.file_name().unwrap_or_default().to_string_lossy());
    };
    choose(window, gtk::FileChooserAction::Save, propose).await.pop()
}

async fn choose(
    window: &WebviewWindow,
    action: gtk::FileChooserAction,
    set_up: impl FnOnce(&gtk::FileChooserNative) + Send + 'static,
) -> Vec<PathBuf> {
    let (answer, chosen) = oneshot::channel();
    report(with_frame(window, move |frame| {
        let chooser = gtk::FileChooserNative::new(None, Some(&frame), action, None, None);
        set_up(&chooser);
        chooser.set_modal(true);
        // GTK keeps no reference to a native dialog, so its handler does until the person answers.
        let waiting = Cell::new(Some((answer, chooser.clone())));
        chooser.connect_response(move |_, response| {
            if let (Some((answer, chooser)), gtk::ResponseType::Accept) = (waiting.take(), response) {
                answer.send(chooser.filenames()).ok();
            }
        });
        chooser.show();
    }));
    chosen.await.unwrap_or_default()
}
