//! A tab on GTK's thread: it makes its parts, and carries events from one to another.

use std::{
    cell::Cell,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use gtk::glib;
use sb_engine::{EngineError, FrameId, PageEvent, Result, Viewers};
use sb_protocol::{settings::Settings, values::testing::Route};
use tokio::sync::watch;
use webkit2gtk::WebView;
use wry::WebViewExtUnix;

use crate::linux::{
    downloads::{DownloadDispatcher, Downloads, Transfers},
    frames::{
        Console, Frames, Member, Scripts, TabGroup,
        wire::{Header, Kind, Message},
    },
    host_link::HostLink,
    input::{HeldKeys, PersonInput, SyntheticInput, let_digits_through_date_picker, report_keyboard_focus},
    loads::{Certificates, Ending, ExpectedLoads, Loads, report_favicons, report_lost_sign_ins},
    menus::{Choice, ContextMenus, handle_option_menus, inspect, refuse_windows_to_agent},
    mirror::Mirror,
    navigation::{NavigationPolicy, Navigator, Popup},
    network::{Filter, Filters, NetworkLog, Restriction, Routes},
    process::reaper::Reaper,
    profile::Store,
    questions::{Dialogs, FileChooser, Questions, forward_permission_requests, forward_sign_ins},
    view::{
        Calls, Capturer, Container, EmptyContainer, Focus, FramePacer, MarkerOverlay, Pane, Placement,
        correct_partial_draws, defer_first_draw, settings,
    },
};

/// What all tabs use.
pub struct Shared {
    pub settings: watch::Receiver<Settings>,
    pub pane: Rc<Pane>,
    pub scripts: Rc<Scripts>,
    pub filters: Filters,
    pub downloads: Rc<DownloadDispatcher>,
}

pub struct Tab {
    pub id: u64,
    pub shared: Rc<Shared>,
    pub store: Rc<Store>,
    pub group: Rc<TabGroup<Tab>>,
    pub view: WebView,
    /// Dropping it destroys `view`.
    owner: Cell<Option<wry::WebView>>,
    pub host: Rc<HostLink>,
    pub frames: Rc<Frames>,
    pub console: Console,
    pub focus: Rc<Focus>,
    pub container: Rc<Container>,
    pub placement: Rc<Placement>,
    pub calls: Rc<Calls>,
    pub marker: Rc<MarkerOverlay>,
    pub capturer: Rc<Capturer>,
    pub expected: Rc<ExpectedLoads>,
    loads: Rc<Loads>,
    pub certificates: Rc<Certificates>,
    questions: Rc<Questions>,
    dialogs: Rc<Dialogs>,
    pub file_chooser: Rc<FileChooser>,
    pub navigator: Rc<Navigator>,
    pub network: Rc<NetworkLog>,
    routes: Routes,
    pub restriction: Restriction,
    pub downloads: Rc<Downloads>,
    pub input: Rc<SyntheticInput>,
    pub person: Rc<PersonInput>,
    pub mirror: Rc<Mirror>,
}

impl Tab {
    /// With an `opener`, the two share a process and can script each other. [`Tab::connect`] must follow.
    pub fn new(shared: &Rc<Shared>, store: Rc<Store>, opener: Option<&Tab>) -> Result<Rc<Self>> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let Shared { pane, scripts, .. } = &**shared;
        let empty = EmptyContainer::new();
        let owner = shared.downloads.new_view(&store, empty.canvas(), opener.map(|opener| &opener.view))?;
        let view = owner.webview();
        settings::configure(&view);
        defer_first_draw(&view);
        correct_partial_draws(&view);

        let group = opener.map_or_else(|| TabGroup::new(&view, scripts), |opener| opener.group.clone());
        let (host, viewers) = (Rc::new(HostLink::new()), Arc::new(Viewers::default()));
        let frames = Frames::new(&view, group.manager(), scripts);
        let focus = Focus::new(&view);
        let container = Container::new(empty, &view, pane, &focus);
        let pacer = FramePacer::new(&view, &focus, &viewers);
        let calls = Calls::new(&view, &pacer);
        let placement = Placement::new(&view, &host, pane, &container, &focus, &pacer, &viewers);
        let capturer = Capturer::new(&view, &frames, &container);
        let expected = ExpectedLoads::new(&frames);
        let loads = Loads::new(&view, &host, &frames, &expected);
        let certificates = Certificates::new(&view, &host);
        let questions = Questions::new(&host);
        let dialogs = Dialogs::new(&view, &loads, &questions);
        let network = NetworkLog::new(&view, &host, &frames, &loads, &expected, &certificates);
        let input = SyntheticInput::new(&view, &frames, &container, &focus, &expected);
        let held_keys = HeldKeys::new(&view, &host, &frames);
        let (dispatcher, helper_store) = (shared.downloads.clone(), store.clone());
        let new_helper = Box::new(move |canvas: &gtk::Layout| dispatcher.new_view(&helper_store, canvas, None));
        Ok(Rc::new(Self {
            id: NEXT.fetch_add(1, Ordering::Relaxed),
            shared: shared.clone(),
            owner: Cell::new(Some(owner)),
            console: Console::new(&host),
            marker: MarkerOverlay::new(&container),
            file_chooser: FileChooser::new(&view, &frames, &questions),
            navigator: Navigator::new(&view, &host, &frames, &loads, &expected, &questions, &dialogs),
            routes: Routes::new(group.manager(), &frames),
            restriction: Restriction::new(&view, group.manager(), &host, &frames, scripts),
            downloads: Downloads::new(&view, &host, &frames, Transfers::new(&host, &network, &expected), new_helper),
            person: PersonInput::new(&view, &host, pane, &container, &focus, &input, held_keys),
            mirror: Mirror::new(&view, &host, &frames, &placement, &capturer, &shared.settings, viewers),
            store,
            group,
            view,
            host,
            frames,
            focus,
            container,
            placement,
            calls,
            capturer,
            expected,
            loads,
            certificates,
            questions,
            dialogs,
            network,
            input,
        }))
    }

    /// `open_popup` gives the new tab's view. The handlers of this tab's view keep it.
    pub fn connect(self: &Rc<Self>, open_popup: impl Fn(Popup) -> Option<WebView> + 'static) {
        let Self { view, host, focus, container, questions, shared, .. } = &**self;
        self.group.join(self);
        shared.downloads.add(&self.downloads);

        let tab = self.clone();
        self.loads.connect(move |why| tab.end_document(why));
        self.navigator.handle_failures(&self.certificates);
        report_favicons(view, host);
        report_lost_sign_ins(view, &self.frames, host);
        let policy = NavigationPolicy::new(host, &self.frames, &self.loads, &self.expected, &self.dialogs, open_popup);
        policy.connect(view);
        forward_sign_ins(view, questions, &shared.settings);
        forward_permission_requests(view, host, questions);

        let mirror = self.mirror.clone();
        self.person.connect(move || mirror.report_to_viewers(false));
        report_keyboard_focus(view, host, container);
        let_digits_through_date_picker(view);
        handle_option_menus(view, focus, container);
        refuse_windows_to_agent(view, focus, container, &self.placement);
        let tab = self.clone();
        ContextMenus::connect(view, focus, container, &shared.settings, move |choice| tab.carry_out(choice, &policy));
    }

    fn carry_out(&self, choice: Choice, policy: &NavigationPolicy) {
        match choice {
            Choice::OpenInBackground(url) => policy.open_in_background(&url),
            Choice::Navigate(to) => drop(self.navigator.navigate(to)),
            Choice::Inspect => drop(inspect(&self.view, &self.shared.pane)),
            Choice::Save { url, asks } => self.host.emit(PageEvent::SaveChosen { url, asks }),
        }
    }

    pub fn set_routes(&self, routes: &[Route]) {
        self.routes.set(routes, self.group.members().iter().map(|tab| &tab.routes));
    }

    pub fn set_filter(&self, filter: Option<Rc<Filter>>) {
        self.restriction.set(filter, self.group.members().iter().map(|tab| &tab.restriction));
    }

    /// Ends all that belongs to the document: calls fail with `why`, questions are withdrawn and requests end.
    fn end_document(&self, why: EngineError) {
        self.frames.channel().reset(why);
        self.questions.withdraw();
        self.network.end_document();
    }

    pub fn close(&self) {
        self.host.detach();
        // WebKit would leave a hung process to notice by itself that it is not needed.
        let (is_hung, is_alone) = (self.navigator.is_hung(), self.group.is_one_tab());
        if is_hung && is_alone {
            self.loads.end_process(Ending::Quietly);
        }
        let is_running = !is_hung && self.frames.channel().has_main();
        let reaper = (is_running && is_alone).then(|| Reaper::beside(&self.view));
        self.questions.withdraw();
        drop(self.owner.take());
        if let Some(reaper) = reaper {
            self.store.finish_before_release(reaper.end_process());
        }
    }

    /// Call it once, while the view is being destroyed: by [`Tab::close`], or by wry when the page closes itself.
    pub fn view_destroyed(self: Rc<Self>) {
        self.host.emit(PageEvent::Closed);
        self.host.detach();
        self.end_document(EngineError::Closed);
        if self.routes.are_own() {
            self.set_routes(&[]);
        }
        self.mirror.close();
        // The view's surroundings can only go after it.
        glib::spawn_future_local(async move { self.container.destroy() });
    }
}

impl Member for Tab {
    fn frames(&self) -> &Frames {
        &self.frames
    }

    fn receive(&self, message: Message) {
        let Message { header: Header { frame, href, title, focused, kind }, payload, poll } = message;
        let channel = self.frames.channel();
        let Ok(main) = channel.main() else { return };
        let is_main = main.as_ref() == Some(&frame);
        if is_main {
            if let Some(title) = title {
                self.host.change_status(|status| status.title = title);
            }
            if let Some(focused) = focused {
                channel.note_focus(focused);
            }
            if let Some(href) = href {
                self.loads.moved_within_document(href);
            }
        }
        let id_of = |frame| if is_main { FrameId::Main } else { FrameId::Child(frame) };
        match kind {
            Kind::Hello { top: true } => {
                channel.set_main(frame.clone(), poll);
                self.mirror.greet(&frame, true);
            }
            Kind::Hello { top: false } => {
                channel.polled(frame.clone(), poll);
                self.mirror.greet(&frame, false);
            }
            Kind::Next => channel.polled(frame, poll),
            Kind::Mirror => self.mirror.show_to_viewer(id_of(frame), &payload),
            Kind::Sleep { ms } => {
                glib::timeout_add_local_once(Duration::from_millis(ms.into()), move || drop(poll));
            }
            Kind::Gone => channel.remove(&frame),
            Kind::Returned { call, next } => channel.finish(frame, call, Ok(payload), poll.filter(|_| next)),
            Kind::Threw { call, next } => {
                channel.finish(frame, call, Err(EngineError::Script(payload)), poll.filter(|_| next));
            }
            Kind::Console => self.console.report(&payload),
            Kind::Exchange { origin } => {
                let had_routes = self.group.members().iter().any(|tab| tab.routes.has_had_any());
                self.network.page_reported(origin, &payload, had_routes);
            }
            Kind::Requested => self.restriction.requested(&payload),
            Kind::Lacks { feature } => self.host.emit(PageEvent::Lacks(feature)),
            Kind::Post => self.host.emit(PageEvent::Message { frame: id_of(frame), message: payload }),
        }
    }
}
