//! Failures inside an action, some of which are worth waiting out.

use std::time::Duration;

use sb_engine::EngineError;
use sb_protocol::{ErrorCode, ToolError};
use tokio::time::{Instant, sleep};

pub type Attempt<T> = Result<T, Fault>;

#[derive(Debug)]
pub enum Fault {
    /// The document went away during the call.
    Gone,
    /// The script's words, which still lack their subject.
    Refused {
        code: ErrorCode,
        predicate: String,
        passing: bool,
    },
    /// It may be different in a moment.
    Passing(ToolError),
    Final(ToolError),
}

impl Fault {
    /// Says what a refusal is about.
    pub fn about(self, subject: &str) -> Self {
        match self {
            Self::Refused { code, predicate, passing } => {
                let error = code.because(format!("{subject} {predicate}"));
                if passing { Self::Passing(error) } else { Self::Final(error) }
            }
            other => other,
        }
    }

    /// Whether what was asked about has left the page, alone or with its document.
    pub fn is_stale(&self) -> bool {
        match self {
            Self::Gone => true,
            Self::Refused { code, .. }
            | Self::Passing(ToolError { code, .. })
            | Self::Final(ToolError { code, .. }) => *code == ErrorCode::StaleRef,
        }
    }
}

impl From<ToolError> for Fault {
    fn from(error: ToolError) -> Self {
        Self::Final(error)
    }
}

impl From<EngineError> for Fault {
    fn from(error: EngineError) -> Self {
        if error == EngineError::FrameGone { Self::Gone } else { Self::Final(error.into()) }
    }
}

impl From<Fault> for ToolError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Gone => EngineError::FrameGone.into(),
            Fault::Refused { .. } => fault.about("the target").into(),
            Fault::Passing(error) | Fault::Final(error) => error,
        }
    }
}

/// For a question after input: the input may well have replaced the page.
pub fn unless_stale<T>(attempt: Attempt<T>) -> Attempt<Option<T>> {
    match attempt {
        Err(fault) if fault.is_stale() => Ok(None),
        other => other.map(Some),
    }
}

/// The time that a target gets to become ready.
pub struct Patience {
    until: Instant,
    pause: Duration,
}

impl Patience {
    pub fn new() -> Self {
        Self { until: Instant::now() + Duration::from_secs(2), pause: Duration::from_millis(10) }
    }

    /// Pauses before another try, or gives the fault back if there will be none.
    pub async fn endure(&mut self, fault: Fault) -> Attempt<()> {
        if matches!(fault, Fault::Final(_) | Fault::Refused { passing: false, .. }) || Instant::now() >= self.until {
            return Err(fault);
        }
        sleep(self.pause).await;
        self.pause = (self.pause * 2).min(Duration::from_millis(100));
        Ok(())
    }
}

/// Evaluates an attempt again and again, until it succeeds or patience ends.
macro_rules! patiently {
    ($patience:expr, $attempt:expr) => {
        loop {
            match $attempt {
                Ok(value) => break value,
                Err(fault) => $patience.endure(fault).await?,
            }
        }
    };
    ($attempt:expr) => {{
        let mut patience = $crate::fault::Patience::new();
        patiently!(patience, $attempt)
    }};
}
pub(crate) use patiently;
