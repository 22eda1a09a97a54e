//! The questions that the host has yet to answer.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::glib;
use sb_engine::PageEvent;
use tokio::sync::oneshot;

use crate::linux::host_link::HostLink;

/// Refuses one open question, and stops waiting for its answer.
type Refusal = Box<dyn FnOnce()>;

pub struct Questions {
    host: Rc<HostLink>,
    refusals: RefCell<Vec<(u64, Refusal)>>,
    asked: Cell<u64>,
}

impl Questions {
    pub fn new(host: &Rc<HostLink>) -> Rc<Self> {
        Rc::new(Self { host: host.clone(), refusals: RefCell::default(), asked: Cell::default() })
    }

    /// Calls `reply` once: with the host's answer, or with `None` if it refuses or the question is withdrawn.
    pub fn ask<T: 'static>(
        self: &Rc<Self>,
        question: impl FnOnce(oneshot::Sender<T>) -> PageEvent,
        reply: impl Fn(Option<T>) + 'static,
    ) {
        let (answer, answered) = oneshot::channel();
        let id = self.asked.replace(self.asked.get() + 1);
        let reply = Rc::new(reply);
        let (questions, refuse) = (self.clone(), reply.clone());
        let waiting = glib::spawn_future_local(async move {
            let answer = answered.await.ok();
            questions.refusals.borrow_mut().retain(|(other, _)| *other != id);
            reply(answer);
        });
        let refusal = move || {
            waiting.abort();
            refuse(None);
        };
        self.refusals.borrow_mut().push((id, Box::new(refusal)));
        self.host.emit(question(answer));
    }

    pub fn withdraw(&self) {
        self.refusals.take().into_iter().for_each(|(_, refuse)| refuse());
    }
}
