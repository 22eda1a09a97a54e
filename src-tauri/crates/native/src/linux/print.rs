//! Prints a page: to a PDF, or through the system's dialog.

use gtk::{glib, prelude::*};
use sb_engine::{EngineError, Result};
use sb_protocol::ErrorCode;
use tokio::sync::mpsc;
use webkit2gtk::{PrintOperation, PrintOperationExt};

use super::tab::Tab;

fn failed(why: impl ToString) -> EngineError {
    ErrorCode::EngineUnavailable.because(why.to_string()).into()
}

impl Tab {
    /// Only a page in the window has a person there to answer it.
    pub(super) fn open_print_dialog(&self) -> bool {
        let (operation, window) = (PrintOperation::new(&self.view), self.hub.pane.overlay.toplevel());
        let window = window.and_downcast::<gtk::Window>().filter(|_| self.placement.place.get().is_some());
        // The dialog runs a main loop of its own, which must not begin inside one of our jobs.
        window.map(|window| glib::idle_add_local_once(move || _ = operation.run_dialog(Some(&window)))).is_some()
    }

    pub(super) async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir().map_err(failed)?;
        let file = folder.path().join("page.pdf");
        let settings = gtk::PrintSettings::new();
        // GTK translates the name of this printer.
        settings.set_printer(&glib::dgettext(Some("gtk30"), "Print to File"));
        settings.set("output-file-format", Some("pdf"));
        settings.set("output-uri", Some(&glib::filename_to_uri(&file, None).map_err(failed)?));
        let operation = PrintOperation::new(&self.view);
        operation.set_print_settings(&settings);
        let (finished, mut ended) = mpsc::unbounded_channel();
        let refused = finished.clone();
        operation.connect_failed(move |_, error| drop(refused.send(Err(failed(error)))));
        operation.connect_finished(move |_| drop(finished.send(Ok(()))));
        operation.print();
        ended.recv().await.unwrap_or(Err(EngineError::Closed))?;
        std::fs::read(file).map_err(failed)
    }
}
