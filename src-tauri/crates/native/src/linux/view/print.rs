//! Prints a page: to a PDF, or through the system's dialog.

use gtk::glib;
use sb_engine::{EngineError, Result};
use sb_protocol::ErrorCode;
use tokio::sync::mpsc;
use webkit2gtk::{PrintOperation, PrintOperationExt, WebView};

fn failed(why: impl ToString) -> EngineError {
    ErrorCode::EngineUnavailable.because(why.to_string()).into()
}

pub fn open_dialog(view: &WebView, window: gtk::Window) {
    let operation = PrintOperation::new(view);
    // The dialog runs a main loop of its own, which must not begin inside one of our jobs.
    glib::idle_add_local_once(move || _ = operation.run_dialog(Some(&window)));
}

pub async fn to_pdf(view: &WebView) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(failed)?;
    let file = folder.path().join("page.pdf");
    let settings = gtk::PrintSettings::new();
    // GTK translates the name of this printer.
    settings.set_printer(&glib::dgettext(Some("gtk30"), "Print to File"));
    settings.set("output-file-format", Some("pdf"));
    settings.set("output-uri", Some(&glib::filename_to_uri(&file, None).map_err(failed)?));
    let operation = PrintOperation::new(view);
    operation.set_print_settings(&settings);
    let (finished, mut ended) = mpsc::unbounded_channel();
    let refused = finished.clone();
    operation.connect_failed(move |_, error| drop(refused.send(Err(failed(error)))));
    operation.connect_finished(move |_| drop(finished.send(Ok(()))));
    operation.print();
    ended.recv().await.unwrap_or(Err(EngineError::Closed))?;
    std::fs::read(file).map_err(failed)
}
