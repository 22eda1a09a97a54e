//! What each of a viewer's commands does. None waits: work on a page goes on as a task.

mod answers;
mod demonstration;
mod files;
mod logins;
mod page;
mod sender;
mod sessions;
mod settings;
pub mod tabs;
pub mod window;

use std::path::PathBuf;

use sb_engine::Navigation;
use sb_protocol::{Result, ui::UiCommand};
pub use sender::Sender;

use crate::history;

pub fn run(sender: &mut Sender, command: UiCommand) {
    sender.command = (&command).into();
    let result = dispatch(sender, command);
    sender.outbox.report(Some(sender.command), result);
}

fn dispatch(sender: &mut Sender, command: UiCommand) -> Result<()> {
    use UiCommand::*;
    let cx = &sender.cx.clone();
    match command {
        Pane { place } => sender.report(|report| report.pane = place),
        Engaged { engagement } => sender.report(|report| report.engagement = engagement),
        Watching { watching } => sender.report(|report| report.watching = watching),
        Workspace { path } => sender.workspace = Some(path.into()).filter(|it: &PathBuf| sb_disk::may_be_workspace(it)),
        Pointing => window::note_pointing(cx),
        Close { answer } => window::answer_closing(sender, answer),
        Notify { title, body } => window::notify(sender, &title, &body),
        Keyboard { to_page } => window::move_keyboard(sender, to_page),

        NewTab { url, engine } => tabs::new_tab(sender, url, engine)?,
        OpenLink { tab, url } => tabs::open_link(cx, &tab, &url)?,
        SelectTab { tab } => tabs::select(sender, &tab)?,
        CloseTab { tab } => tabs::close(cx, &tab)?,
        ReopenTab => tabs::reopen_closed(cx, &sender.shown())?,
        MoveTab { tab, index } => cx.state.edit().tabs.move_in_strip(&tab, index as usize)?,
        SendTab { tab, session } => tabs::send(cx, &tab, &session)?,
        Navigate { tab, address } => tabs::go_to(sender, tab, &address)?,
        Back { tab } => tabs::navigate(sender, &tab, Navigation::Back)?,
        Forward { tab } => tabs::navigate(sender, &tab, Navigation::Forward)?,
        Reload { tab } => tabs::navigate(sender, &tab, Navigation::Reload)?,
        Stop { tab } => tabs::navigate(sender, &tab, Navigation::Stop)?,

        Zoom { tab, factor } => page::zoom(sender, &tab, factor)?,
        Find { tab, text, step } => page::find(sender, tab, text, step)?,
        Print { tab } => page::print(sender, &tab)?,
        SavePdf { tab } => sender.on_page(&tab, async |page| page.driver.save_as_pdf().await)?,
        SaveAddress { tab, url, asks } => page::save_address(sender, &tab, &url, asks)?,
        FindRegionOfInterest { tab } => page::find_region_of_interest(sender, tab),
        Inspect { tab } => page::inspect(sender, &tab)?,
        ExitFullscreen { tab } => sender.on_page(&tab, async |page| {
            page.driver.exit_fullscreen().await;
            Ok(())
        })?,
        FitToPane { tab, fits } => page::fit_to_pane(cx, &tab, fits)?,
        Pick { tab } => sender.on_page(&tab, async |page| page.driver.picker.start().await)?,
        NotePick { tab, note } => sender.on_page(&tab, async move |page| {
            page.driver.picker.set_note(note);
            Ok(())
        })?,
        CancelPick { tab } => sender.on_page(&tab, async |page| page.driver.picker.cancel().await)?,
        AcceptCertificate { tab } => page::accept_certificate(sender, &tab)?,
        DismissReplaced { tab } => cx.state.edit().tabs.get_mut(&tab).map(|tab| tab.replacement.dismiss())?,
        OpenInSystemBrowser { tab } => page::open_in_system_browser(sender, &tab)?,
        Answer { prompt, answer } => answers::answer(sender, prompt, answer)?,

        ShowSession { session } => sessions::show(cx, &session)?,
        PinSession { pinned } => cx.state.edit().viewers.pin(pinned),
        EndSession { session } => sessions::end(sender, session)?,
        LetBackIn { session } => cx.state.edit().stops.lift(&session),
        TakeControl { session } => sessions::take_control(cx, &session)?,
        ShowAgent { session } => demonstration::begin(cx, &session)?,
        StopShowing { session } => demonstration::discard(cx, &session)?,
        HandBack { session, declined, note } => sessions::hand_back(sender, session, declined, &note)?,

        Approve { approval, answer, note } => answers::approve(sender, approval, answer, &note),
        StopAll { on } => sessions::stop_all(sender, on),

        LendLogin { session, site, for_workspace } => logins::lend(sender, session, site, for_workspace)?,
        TakeLoginBack { profile, site } => logins::take_back(sender, profile, site),
        KeepLogins { session, keep } => logins::keep(cx, &session, keep)?,
        UseMyLogins { session } => logins::use_persons(cx, &session, true)?,
        StopUsingMyLogins { session } => logins::use_persons(cx, &session, false)?,
        ClearProfile { profile } => logins::clear_profile(sender, profile),
        FindBrowsers => logins::find_browsers(sender),
        ReadLogins { source } => logins::read(sender, source),
        ImportLogins { sites, profile } => logins::import(sender, sites, profile),
        Reopen { tab, engine } => sender.spawn(|cx| logins::reopen_on(cx, tab, engine)),

        SaveReport { words } => files::save_report(sender, *words),
        ShowDownload { download } => files::show_download(sender, download)?,
        CancelDownload { download } => files::cancel_download(cx, download),
        ClearDownloads => cx.state.edit().downloads.clear_ended(),
        ListActivity => files::list_activity(sender),
        ClearActivity => files::clear_activity(sender),

        Suggest { text } => tabs::suggest(sender, text),
        Bookmark { tab, on } => history::bookmark(cx, &tab, on)?,
        ListHistory { text } => tabs::list_history(sender, text),
        ForgetVisits { url } => cx.state.edit().places.forget_visits(url),
        ClearHistory => cx.state.edit().places.clear_history(),
        ClearBookmarks => cx.state.edit().places.clear_bookmarks(),
        ForgetSecrets => settings::forget_secrets(sender),
        SaveSetting { key, settings } => settings::change(sender, key, Some(&settings)),
        ResetSetting { key } => settings::change(sender, key, None),
    }
    Ok(())
}
