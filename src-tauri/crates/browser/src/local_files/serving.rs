//! The answer to a request for a local site.

use std::path::{Path, PathBuf};

use sb_protocol::{ErrorCode, Result, SessionId, tools::excerpt};

use super::{
    LocalFiles,
    opening::Opener,
    scope::{Opened, is_font},
    sites::Site,
};
use crate::access::hosts::local_label_in;

pub struct LocalRequest<'a> {
    /// Without the port.
    pub host: &'a str,
    pub path: &'a str,
    /// It is for a tab or a frame. What a page may read does not depend on that.
    pub is_navigation: bool,
}

pub enum LocalAnswer {
    File(PathBuf, ServedAs),
    /// The address has no query yet.
    Redirect(String),
}

#[derive(Clone, Copy)]
pub enum ServedAs {
    /// A part of the site.
    Own,
    /// The site may read it, but it came from the web, and must not run as one of the site's documents.
    Data,
    /// For another origin to show.
    Asset,
    /// The same, for a font, which loads only if it may be read.
    Font,
}

/// A 404 for a file that is there would leave the agent guessing, so its sessions are to be told.
pub struct LocalRefusal<'a> {
    pub sessions: &'a [SessionId],
    pub notice: String,
    /// The end of every notice of its kind.
    pub kind: &'static str,
}

impl LocalFiles {
    /// The file roots are checked for each request.
    pub fn answer(&self, request: &LocalRequest, report: impl FnOnce(LocalRefusal)) -> Result<LocalAnswer> {
        let site = self.sites.lock().at(request.host).cloned();
        let site = site.ok_or_else(|| ErrorCode::NoUrl.because("this address is not in use; open the file again"))?;
        let rules = self.file_rules(site.scope.workspace.clone());
        let candidates = site.scope.candidates(request.path);
        let real = candidates.iter().filter_map(|file| Some(rules.allowed(file.to_str()?, None).ok()?.0));
        let found: Vec<_> = real.filter(|file| file.is_file() || file.is_dir()).collect();
        let answer = found.iter().find_map(|file| self.answer_with(file, &site, request));
        if answer.is_none() {
            found.first().and_then(|file| refusal_of(file, &site)).map(report);
        }
        // The same words whatever the cause, so that a page cannot tell what there is.
        answer.ok_or_else(|| ErrorCode::MissingFile.because("there is no such file, or this page may not read it"))
    }

    fn answer_with(&self, file: &Path, site: &Site, request: &LocalRequest) -> Option<LocalAnswer> {
        let Site { scope, sessions, profile, .. } = site;
        let serve = |served_as| Some(LocalAnswer::File(file.into(), served_as));
        let at_own_origin = |page: &Path| {
            let opener = Opener { sessions, profile, workspace: scope.workspace.clone() };
            Some(LocalAnswer::Redirect(self.publish(page.to_str()?, &opener).ok()?.into()))
        };
        let is_shown = file.is_file() && scope.may_show(file);
        if local_label_in(request.host) == Some(&site.assets_label) {
            serve(if is_font(file) { ServedAs::Font } else { ServedAs::Asset }).filter(|_| is_shown)
        } else if scope.may_read(file) {
            if file.is_dir() {
                Some(LocalAnswer::Redirect(format!("/{}/", request.path.trim_matches('/'))))
            } else if scope.opened == Opened::Download || !self.is_download(file) {
                serve(ServedAs::Own)
            } else if request.is_navigation {
                at_own_origin(file)
            } else {
                serve(ServedAs::Data)
            }
        } else if is_shown {
            Some(LocalAnswer::Redirect(format!("{}{}", self.origin(&site.assets_label), request.path)))
        } else if request.is_navigation && scope.may_link_to(file) {
            at_own_origin(&if file.is_dir() { file.join("index.html") } else { file.into() })
        } else {
            None
        }
    }
}

fn refusal_of<'a>(file: &Path, Site { scope, sessions, .. }: &'a Site) -> Option<LocalRefusal<'a>> {
    let below = file.strip_prefix(&scope.root).ok()?;
    let kind = match scope.opened {
        Opened::Download => "it was downloaded, so it reads no other file.",
        _ => "outside its own folder it gets only images, styles and fonts, so open a page in a folder above both.",
    };
    let notice = format!("A local page was refused {}: {kind}", excerpt(&below.to_string_lossy()));
    Some(LocalRefusal { sessions, notice, kind })
}
