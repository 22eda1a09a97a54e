//! `pdf`, which also takes the place of the print dialog when an agent's action makes a page print.

use sb_engine::FrameId;
use sb_protocol::{ErrorCode, ToolError, tools::quote, values::page::Detail};
use tokio::time::timeout;

use super::{Done, Job};
use crate::{
    fault::Attempt,
    files,
    frames::{SCRIPT_DEADLINE, hung},
    script::op,
};

impl Job<'_> {
    /// Saves the page in the download folder, and says what came of that.
    pub(super) async fn print(self) -> String {
        match self.save_pdf(None).await {
            Ok(path) => format!("the page asked to print, and was saved as {}", quote(&path)),
            Err(fault) => format!("the page asked to print, and was not saved: {}", ToolError::from(fault).message),
        }
    }

    pub(super) async fn pdf(self, path: Option<&String>) -> Attempt<Done> {
        let path = self.save_pdf(path).await?;
        Ok(Done::new(Detail::Saved { path: path.clone() }, format!("saved as {}", quote(&path))))
    }

    async fn save_pdf(self, path: Option<&String>) -> Attempt<String> {
        // Print styles can show what is hidden on screen, and a PDF cannot be painted over.
        let markup = self.frames.ask_frame(&FrameId::Main, op::Markup { node: None }).await?.value;
        let has_field = self.exposure(true).await?.iter().any(|exposure| exposure.has_secret_field);
        if has_field || self.typed_secrets.is_in(|_| true) || self.secrets.scrub(&markup) != markup {
            return Err(ErrorCode::SecretPresent.because("it may show a secret; ask the user to print it").into());
        }
        let mut destination = self.files.destination(path, &self.host.download_dir())?;
        let title = self.page.status().title;
        destination.name =
            destination.name.or((!title.is_empty()).then(|| format!("{}.pdf", self.secrets.scrub(&title))));
        let pdf = timeout(SCRIPT_DEADLINE, self.page.print_to_pdf()).await.map_err(|_| hung())??;
        Ok(files::write_new(self.host.staging(), &destination, "page.pdf", &pdf)?.to_string_lossy().into_owned())
    }
}
