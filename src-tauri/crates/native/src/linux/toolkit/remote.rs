//! Carries work from any thread to GTK's, in order.

use std::rc::Rc;

use gtk::glib;
use sb_engine::{EngineError, Result};
use tokio::sync::{mpsc, oneshot};

type Job<State> = Box<dyn FnOnce(Rc<State>) + Send>;

/// `State` is what lives on that thread.
pub struct Remote<State>(mpsc::UnboundedSender<Job<State>>);

impl<State> Clone for Remote<State> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

pub struct Jobs<State>(mpsc::UnboundedReceiver<Job<State>>);

impl<State: 'static> Remote<State> {
    pub fn new() -> (Self, Jobs<State>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self(sender), Jobs(receiver))
    }

    pub fn post(&self, job: impl FnOnce(Rc<State>) + Send + 'static) {
        self.0.send(Box::new(job)).ok();
    }

    /// Dropping this future drops the one that `work` makes.
    pub async fn run<T: Send + 'static, Work: Future<Output = Result<T>> + 'static>(
        &self,
        work: impl FnOnce(Rc<State>) -> Work + Send + 'static,
    ) -> Result<T> {
        let (mut answer, outcome) = oneshot::channel();
        self.post(move |state| {
            glib::spawn_future_local(async move {
                tokio::select! {
                    biased;
                    () = answer.closed() => {}
                    value = work(state) => drop(answer.send(value)),
                }
            });
        });
        outcome.await.unwrap_or(Err(EngineError::Closed))
    }
}

impl<State: 'static> Jobs<State> {
    pub fn serve(mut self, state: Rc<State>) {
        glib::spawn_future_local(async move {
            while let Some(job) = self.0.recv().await {
                job(state.clone());
            }
        });
    }
}
