//! The project that a client has open. An editor starts its servers in the home folder, or in its own.

#![expect(deprecated, reason = "an editor has no other way to name it than roots")]

use std::{path::PathBuf, time::Duration};

use rmcp::{
    RoleServer,
    model::{
        CallToolRequestParams, InputRequest, InputRequiredResult, ListRootsRequest, ListRootsResult, ProtocolVersion,
    },
    service::RequestContext,
};
use serde::Deserialize;
use tokio::{sync::OnceCell, time::timeout};

const PATIENCE: Duration = Duration::from_secs(2);
/// Names our question and its answer. As the request's state, it marks a repeated call that brings no answer.
const KEY: &str = "roots";

/// The client is asked once.
#[derive(Default)]
pub struct Project(OnceCell<Option<PathBuf>>);

impl Project {
    /// Since 2026-07-28 a server sends no requests. It gives its question as a call's result, which this returns, and
    /// the client repeats the call with the answer.
    pub async fn learn(
        &self,
        call: &CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Option<InputRequiredResult> {
        context.client_capabilities()?.roots?;
        if context.protocol_version()?.as_str() < ProtocolVersion::V_2026_07_28.as_str() {
            let asked = async || first_folder(timeout(PATIENCE, context.peer.list_roots()).await.ok()?.ok()?);
            self.0.get_or_init(asked).await;
            return None;
        }
        let answer = call.input_responses.as_ref().and_then(|answers| answers.get(KEY));
        if answer.is_some() || call.request_state.is_some() {
            self.0.get_or_init(async || first_folder(ListRootsResult::deserialize(answer?).ok()?)).await;
        }
        let question = (KEY.into(), InputRequest::ListRoots(ListRootsRequest::default()));
        (!self.0.initialized()).then(|| InputRequiredResult::new(Some([question].into()), Some(KEY.into())))
    }

    pub fn folder(&self) -> Option<PathBuf> {
        self.0.get()?.clone()
    }
}

fn first_folder(listed: ListRootsResult) -> Option<PathBuf> {
    let mut folders = listed.roots.iter().filter_map(|root| url::Url::parse(&root.uri).ok()?.to_file_path().ok());
    folders.find(|folder| sb_disk::may_be_workspace(folder))
}
