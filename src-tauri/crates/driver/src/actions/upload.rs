//! `upload`.

use std::{path::PathBuf, time::Duration};

use sb_protocol::{
    ErrorCode, Result, ToolError,
    tools::{Target, excerpt, quote},
    values::page::{Detail, UploadMode},
};
use tokio::time::timeout;

use super::{Done, Job};
use crate::{
    effects::observe::Watch,
    fault::{Attempt, patiently},
    files::Chooser,
    frames::{SCRIPT_DEADLINE, hung},
    input::target::Subject,
    nodes::Doc,
    script::{Intake, Needs, op},
    words::count,
};

const MIB: u64 = 1024 * 1024;
const LARGEST_FILE: u64 = 256 * MIB;
const LARGEST_TOTAL: u64 = 512 * MIB;
const CHOOSER_LIMIT: Duration = Duration::from_secs(2);

fn takes_one(subject: &Subject) -> ToolError {
    ErrorCode::UploadFailed.because(format!("{} takes one file at a time; give one path", subject.words()))
}

impl Job<'_> {
    pub(super) async fn upload(self, paths: &[String], target: &Target) -> Attempt<Done> {
        let files = self.sources(paths)?;
        let names: Vec<String> =
            files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into()).collect();
        let (subject, intake) = patiently!(self.find_intake(target).await);
        let (watch, mode) = match intake {
            Intake::Input { multiple: false, .. } if files.len() > 1 => return Err(takes_one(&subject).into()),
            Intake::Input { node, .. } => (self.fill_input(&subject, node, &files).await?, UploadMode::FileInput),
            Intake::Button => (self.answer_chooser(&subject, &files).await?, UploadMode::FileInput),
            Intake::Zone { clickable } => match self.drop_on(&subject, &files).await? {
                Some(watch) => (watch, UploadMode::Drop),
                None if clickable => (self.answer_chooser(&subject, &files).await?, UploadMode::FileInput),
                None => {
                    let why = format!(
                        "{} is no file input, and took no drop; give the input, its button or a drop zone",
                        subject.words()
                    );
                    return Err(ErrorCode::UploadFailed.because(why).into());
                }
            },
        };
        let listed = names.iter().map(|name| quote(name)).collect::<Vec<_>>().join(", ");
        let verb = if mode == UploadMode::Drop { "dropped on" } else { "chosen in" };
        let text = format!("{} {verb} {}: {listed}", count(names.len(), "file"), subject.words());
        let done = Done::new(Detail::Uploaded { count: names.len(), files: names.clone(), mode }, text);
        Ok(done.seen(self.observe(watch).await).on(&names.join(", ")))
    }

    fn sources(self, paths: &[String]) -> Result<Vec<PathBuf>> {
        let (mut files, mut total) = (Vec::new(), 0);
        for given in paths {
            let (file, bytes) = self.files.source(given, &self.host.download_dir())?;
            total += bytes;
            if bytes > LARGEST_FILE || total > LARGEST_TOTAL {
                let why =
                    format!("{} has {bytes} bytes; an upload takes 256 MiB a file and 512 MiB in all", excerpt(given));
                return Err(ErrorCode::TooLarge.because(why));
            }
            files.push(file);
        }
        Ok(files)
    }

    async fn find_intake(self, target: &Target) -> Attempt<(Subject, Intake)> {
        let subject = self.targets.resolve(target, true).await?;
        let intake = self.targets.ask_about(&subject, op::FindIntake { node: subject.node.id }).await?;
        Ok((subject, intake))
    }

    async fn fill_input(self, subject: &Subject, node: u32, files: &[PathBuf]) -> Attempt<Watch> {
        let watch = self.observer.watch(Some(&subject.node)).await?;
        self.set_files(&subject.node.doc, node, files).await?;
        match self.after_input(subject, op::Delivered { node }).await? {
            Some(got) if got.len() != files.len() => {
                let why = format!(
                    "{} got {} of the files; it may take only folders, or other types",
                    subject.words(),
                    got.len()
                );
                Err(ErrorCode::UploadFailed.because(why).into())
            }
            _ => Ok(watch),
        }
    }

    async fn set_files(self, doc: &Doc, node: u32, files: &[PathBuf]) -> Attempt<()> {
        Ok(timeout(SCRIPT_DEADLINE, self.page.set_files(&doc.frame, node, files)).await.map_err(|_| hung())??)
    }

    async fn answer_chooser(self, subject: &Subject, files: &[PathBuf]) -> Attempt<Watch> {
        let chooser = self.choosers.claim_next();
        let clicked = self.left_click(&Target::Ref(subject.element.r#ref)).await?;
        let Ok(Ok(Chooser { multiple, answer })) = timeout(CHOOSER_LIMIT, chooser).await else {
            let what = format!(
                "{} was clicked, and opened no file chooser; give the input, its button or a drop zone",
                subject.words()
            );
            let lines: Vec<_> = std::iter::once(what).chain(self.observe(clicked.watch).await.lines).collect();
            return Err(ErrorCode::UploadFailed.because(lines.join("\n")).into());
        };
        if !multiple && files.len() > 1 {
            return Err(takes_one(subject).into());
        }
        answer
            .send(files.to_vec())
            .map_err(|_| ErrorCode::UploadFailed.because("the page closed its file chooser; try again"))?;
        self.after_input(subject, op::FilesArrive {}).await?;
        Ok(clicked.watch)
    }

    /// `None` if nothing there takes a drop.
    async fn drop_on(self, zone: &Subject, files: &[PathBuf]) -> Attempt<Option<Watch>> {
        let point = patiently!(self.targets.check_actionability(zone, Needs::Pointer).await).local;
        let doc = &zone.node.doc;
        let node = self.frames.ask(doc, op::Carrier {}).await?;
        self.set_files(doc, node, files).await?;
        let watch = self.observer.watch(Some(&zone.node)).await?;
        Ok(self.after_input(zone, op::DropFiles { node, point }).await?.unwrap_or(true).then_some(watch))
    }
}
