//! Carries work from any thread to GTK's, in order.

use std::{rc::Rc, time::Duration};

use gtk::glib;
use sb_engine::{EngineError, Result};
use tokio::sync::{mpsc, oneshot};

use super::Hub;

type Job = Box<dyn FnOnce(Rc<Hub>) + Send>;

#[derive(Clone)]
pub struct Remote(mpsc::UnboundedSender<Job>);

pub struct Jobs(mpsc::UnboundedReceiver<Job>);

impl Remote {
    pub fn new() -> (Self, Jobs) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self(sender), Jobs(receiver))
    }

    pub(super) fn post(&self, job: impl FnOnce(Rc<Hub>) + Send + 'static) {
        self.0.send(Box::new(job)).ok();
    }

    /// Dropping this future drops the one that `work` makes.
    pub(super) async fn run<T: Send + 'static, Work: Future<Output = Result<T>> + 'static>(
        &self,
        work: impl FnOnce(Rc<Hub>) -> Work + Send + 'static,
    ) -> Result<T> {
        let (mut answer, outcome) = oneshot::channel();
        self.post(move |hub| {
            glib::spawn_future_local(async move {
                tokio::select! {
                    biased;
                    () = answer.closed() => {}
                    value = work(hub) => drop(answer.send(value)),
                }
            });
        });
        outcome.await.unwrap_or(Err(EngineError::Closed))
    }
}

impl Jobs {
    pub(super) fn serve(mut self, hub: Rc<Hub>) {
        glib::spawn_future_local(async move {
            while let Some(job) = self.0.recv().await {
                job(hub.clone());
            }
        });
    }
}

/// A timeout for GTK's thread, where tokio has no clock.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    glib::future_with_timeout(limit, work).await.ok()
}
