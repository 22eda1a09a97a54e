//! The `mcp` command: one client's session, in an app that is started when it is first needed.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::Result;
use sb_protocol::SessionId;
use sb_server::{Endpoint, Locate, serve_stdio};
use tokio::sync::Mutex;
use uuid::Uuid;

use crate::{
    cli::{Identity, Options},
    launch, signals,
};

/// The lock keeps calls that come together from starting an app each.
struct OnDemand(Mutex<Options>);

impl Locate for OnDemand {
    async fn locate(&self) -> Result<Endpoint> {
        launch::running_or_started(&*self.0.lock().await).await
    }
}

pub async fn run(options: Options, identity: Identity) -> Result<()> {
    let (home, tools) = (options.home.clone(), options.tools());
    let is_own = identity.session.is_none();
    let mut caller = identity.caller(SessionId(format!("mcp-{:08x}", Uuid::new_v4().as_fields().0)));
    // Claude Code names its project so, also where it starts us in the home folder.
    let named = std::env::var_os("CLAUDE_PROJECT_DIR").map(PathBuf::from);
    caller.workspace = named.filter(|it| it.is_absolute() && sb_disk::may_be_workspace(it)).or(caller.workspace);
    let session = caller.session.clone();
    let served = tokio::select! {
        served = serve_stdio(Arc::new(OnDemand(Mutex::new(options))), caller, tools) => served,
        () = signals::quit_requested()? => Ok(()),
    };
    if is_own && let Some(endpoint) = home.endpoint()? {
        // The app goes on with it if we leave first.
        let _ = tokio::time::timeout(Duration::from_secs(1), endpoint.end_session(&session)).await;
    }
    served
}
