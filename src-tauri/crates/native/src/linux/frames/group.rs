//! A tab and the popups that it opened. WebKit gives them one set of scripts and one message handler, which does not
//! say where a message comes from; so when a group has several tabs, each new frame is traced to its own.

use std::{
    cell::RefCell,
    collections::HashMap,
    rc::{Rc, Weak},
};

use futures_util::future::join_all;
use gtk::{glib, prelude::*};
use sb_engine::FrameId;
use tokio::sync::Notify;
use uuid::Uuid;
use webkit2gtk::{UserContentManager, UserContentManagerExt, WebView, WebViewExt};

use super::{
    bridge::Frames,
    scripts::{Scripts, WORLD},
    wire::{Command, Kind, Message, Poll},
};

/// What a group needs of a tab.
pub trait Member: 'static {
    fn frames(&self) -> &Frames;

    /// Takes a message of one of its frames.
    fn receive(&self, message: Message);
}

pub struct TabGroup<M> {
    manager: UserContentManager,
    members: RefCell<Vec<Weak<M>>>,
    /// The frames that are being traced, with what they have said meanwhile.
    untraced: RefCell<HashMap<String, Vec<Message>>>,
    traced: Notify,
}

impl<M: Member> TabGroup<M> {
    pub fn new(first: &WebView, scripts: &Scripts) -> Rc<Self> {
        let manager = first.user_content_manager().unwrap_or_default();
        let group =
            Rc::new(Self { manager, members: RefCell::default(), untraced: RefCell::default(), traced: Notify::new() });
        let weak = Rc::downgrade(&group);
        group.manager.connect_local("script-message-with-reply-received::engine", false, move |arguments| {
            if let (Some(group), [_, value, reply]) = (weak.upgrade(), arguments)
                && let Some(message) = Message::read(value, reply)
            {
                group.route(message);
            }
            Some(true.to_value())
        });
        group.manager.register_script_message_handler_with_reply("engine", Some(WORLD));
        group.manager.add_script(&scripts.isolated.injected);
        group.manager.add_script(&scripts.main_world.injected);
        group
    }

    pub fn manager(&self) -> &UserContentManager {
        &self.manager
    }

    pub fn join(&self, tab: &Rc<M>) {
        let mut members = self.members.borrow_mut();
        members.retain(|member| member.strong_count() > 0);
        members.push(Rc::downgrade(tab));
    }

    pub fn is_one_tab(&self) -> bool {
        self.members().len() == 1
    }

    /// Waits until every frame that has spoken belongs to a tab.
    pub async fn all_traced(&self) {
        let waiting: Vec<_> = self.untraced.borrow().keys().cloned().collect();
        while waiting.iter().any(|frame| self.untraced.borrow().contains_key(frame)) {
            self.traced.notified().await;
        }
    }

    pub fn members(&self) -> Vec<Rc<M>> {
        self.members.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    fn route(self: &Rc<Self>, mut message: Message) {
        let frame = message.header.frame.clone();
        if let Some(said) = self.untraced.borrow_mut().get_mut(&frame) {
            return said.push(message);
        }
        let members = self.members();
        // A second main frame may be that of a popup that has just closed.
        let is_main = matches!(message.header.kind, Kind::Hello { top: true });
        let is_only_owner = |tab: &M| members.len() == 1 && !(is_main && tab.frames().channel().has_main());
        if let Some(tab) =
            members.iter().find(|tab| is_only_owner(tab) || tab.frames().channel().polls(&frame).is_some())
        {
            return tab.receive(message);
        }
        let Kind::Hello { top } = message.header.kind else { return };
        let child = message.poll.take_if(|_| !top);
        self.untraced.borrow_mut().insert(frame.clone(), vec![message]);
        let group = self.clone();
        glib::spawn_future_local(async move {
            let owner = match child {
                Some(poll) => owner_of_child(members, poll).await,
                None => owner_of_main(members, &frame).await,
            };
            let said = group.untraced.borrow_mut().remove(&frame).unwrap_or_default();
            owner.inspect(|tab| said.into_iter().for_each(|message| tab.receive(message)));
            group.traced.notify_waiters();
        });
    }
}

/// WebKit evaluates a script in the view that it is asked to. That is a gesture, so the likely views are asked first.
async fn owner_of_main<M: Member>(mut members: Vec<Rc<M>>, frame: &str) -> Option<Rc<M>> {
    members.retain(|tab| tab.frames().channel().main().is_ok());
    members.sort_by_key(|tab| tab.frames().channel().main() != Ok(None));
    let mut mute = Vec::new();
    for tab in members {
        match tab.frames().main_frame_by_its_view().await {
            Some(id) if id == frame => return Some(tab),
            None if tab.frames().channel().main() == Ok(None) => mute.push(tab),
            _ => {}
        }
    }
    mute.pop().filter(|_| mute.is_empty())
}

/// The frame sends a handshake to its top window.
async fn owner_of_child<M: Member>(members: Vec<Rc<M>>, poll: Poll) -> Option<Rc<M>> {
    let token = Uuid::new_v4().to_string();
    join_all(
        members
            .iter()
            .map(|tab| tab.frames().command(&FrameId::Main, Command::ExpectHandshake { token: token.clone() })),
    )
    .await;
    poll.answer(&Command::SendHandshakeToTop { token: token.clone() }.as_order(0));
    let heard = join_all(members.iter().map(async |tab| {
        // The handshake takes the page one more turn to deliver.
        tab.frames().ping().await?;
        tab.frames().ask(&FrameId::Main, Command::TakeHandshake { token: token.clone() }).await
    }))
    .await;
    members.into_iter().zip(heard).find_map(|(tab, heard)| (heard == Ok(true)).then_some(tab))
}
