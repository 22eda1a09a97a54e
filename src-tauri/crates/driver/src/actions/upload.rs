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
        let (files, folder) = self.sources(paths)?;
        let names: Vec<String> =
            files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into()).collect();
        let (subject, intake) = patiently!(self.find_intake(target).await);
        let given = folder.as_ref().map_or(&files[..], std::slice::from_ref);
        let mismatch = |why: &str| ErrorCode::UploadFailed.because(format!("{} {why}", subject.words()));
        let (watch, mode) = match intake {
            Intake::Input { folder: true, .. } if folder.is_none() => {
                return Err(mismatch("takes a folder; give the path of one").into());
            }
            Intake::Input { folder: false, .. } | Intake::Zone { clickable: false } if folder.is_some() => {
                let why = format!("{} takes files, not a folder; give the files in it", subject.words());
                return Err(ErrorCode::BadPath.because(why).into());
            }
            Intake::Input { multiple: false, .. } if given.len() > 1 => return Err(takes_one(&subject).into()),
            Intake::Input { node, .. } => {
                (self.fill_input(&subject, node, given, files.len()).await?, UploadMode::FileInput)
            }
            _ if folder.is_some() => (self.choose_folder(&subject, given, files.len()).await?, UploadMode::FileInput),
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
        let listed = names.iter().take(10).map(|name| quote(name)).collect::<Vec<_>>().join(", ");
        let more = if names.len() > 10 { ", …" } else { "" };
        let verb = if mode == UploadMode::Drop { "dropped on" } else { "chosen in" };
        let text = format!("{} {verb} {}: {listed}{more}", count(names.len(), "file"), subject.words());
        let done = Done::new(Detail::Uploaded { count: names.len(), files: names.clone(), mode }, text);
        Ok(done.seen(self.observe(watch).await).on(&names.join(", ")))
    }

    /// The files, and the folder that they are all of, if that was given.
    fn sources(self, paths: &[String]) -> Result<(Vec<PathBuf>, Option<PathBuf>)> {
        let downloads = self.host.download_dir();
        let folder = if let [only] = paths { self.files.source_folder(only, &downloads)? } else { None };
        let (mut files, mut total) = (Vec::new(), 0);
        for given in folder.as_ref().map_or(paths, |(_, inside)| inside) {
            let (file, bytes) = self.files.source(given, &downloads)?;
            total += bytes;
            if bytes > LARGEST_FILE || total > LARGEST_TOTAL {
                let why =
                    format!("{} has {bytes} bytes; an upload takes 256 MiB a file and 512 MiB in all", excerpt(given));
                return Err(ErrorCode::TooLarge.because(why));
            }
            files.push(file);
        }
        Ok((files, folder.map(|(path, _)| path)))
    }

    async fn find_intake(self, target: &Target) -> Attempt<(Subject, Intake)> {
        let subject = self.targets.resolve(target, true).await?;
        let intake = self.targets.ask_about(&subject, op::FindIntake { node: subject.node.id }).await?;
        Ok((subject, intake))
    }

    async fn fill_input(self, subject: &Subject, node: u32, paths: &[PathBuf], files: usize) -> Attempt<Watch> {
        let is_folder = paths.iter().any(|path| path.is_dir());
        if is_folder && !self.page.takes_folders() {
            let why = "this engine cannot give a page a folder; open the page with engine chromium";
            return Err(ErrorCode::Unsupported.because(why).into());
        }
        let watch = self.observer.watch(Some(&subject.node)).await?;
        self.set_files(&subject.node.doc, node, paths).await?;
        if is_folder {
            self.after_input(subject, op::FilesArrive { patiently: true }).await?;
        }
        match self.after_input(subject, op::Delivered { node }).await? {
            Some(got) if got.len() != files => {
                let why = format!("{} got {} of the files; it may take only other types", subject.words(), got.len());
                Err(ErrorCode::UploadFailed.because(why).into())
            }
            _ => Ok(watch),
        }
    }

    /// A chooser for files would pass the folder on as one empty file.
    async fn choose_folder(self, button: &Subject, folder: &[PathBuf], files: usize) -> Attempt<Watch> {
        let Some(node) = self.targets.ask_about(button, op::FindFolderInput { node: button.node.id }).await? else {
            let why = format!(
                "{} leads to no single input that takes a folder; give that input, or the files",
                button.words()
            );
            return Err(ErrorCode::BadPath.because(why).into());
        };
        self.fill_input(button, node, folder, files).await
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
        self.after_input(subject, op::FilesArrive { patiently: false }).await?;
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
