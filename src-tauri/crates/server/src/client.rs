//! Our own commands' way to a running app. It goes straight to loopback, whatever proxy is set.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use axum::{
    body::Bytes,
    http::{Method, Request, header, request::Builder},
};
use http_body_util::{BodyExt, Full};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use percent_encoding::{NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use sb_protocol::{Caller, Reply, SessionId, tools::Tool};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::{Endpoint, HandedOver, request};

impl Endpoint {
    /// Dropping the future cancels the call.
    pub async fn call(&self, who: &Caller, tool: Tool, arguments: &Value) -> Result<Reply> {
        let mut call = self.request(Method::POST, &format!("/v1/tools/{}", tool.name()));
        call = call.header(request::SESSION, who.session.0.as_bytes());
        if let Some(profile) = &who.profile {
            call = call.header(request::PROFILE, profile.as_bytes());
        }
        if let Some(folder) = who.workspace.as_ref().and_then(|folder| folder.to_str()) {
            call = call.header(request::WORKSPACE, encode(folder).to_string());
        }
        if who.impatient {
            call = call.header(request::IMPATIENT, "1");
        }
        send(call, serde_json::to_vec(arguments)?).await
    }

    pub async fn end_session(&self, session: &SessionId) -> Result<()> {
        let end = self.request(Method::DELETE, &format!("/v1/sessions/{}", encode(&session.0)));
        send::<IgnoredAny>(end, Vec::new()).await.map(drop)
    }

    fn request(&self, method: Method, path: &str) -> Builder {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        request.header(header::AUTHORIZATION, format!("Bearer {}", self.token))
    }
}

/// Has the app behind a viewer link open these for the person.
pub async fn hand_over(link: &str, addresses: &[String]) -> Result<HandedOver> {
    send(Request::post(format!("{link}open")), serde_json::to_vec(addresses)?).await
}

fn encode(text: &str) -> PercentEncode<'_> {
    utf8_percent_encode(text, NON_ALPHANUMERIC)
}

/// It keeps its connection, and drops it when the app closes that, so none is left from an earlier app.
static CLIENT: LazyLock<Client<HttpConnector, Full<Bytes>>> = LazyLock::new(|| {
    let mut connector = HttpConnector::new();
    connector.set_nodelay(true);
    Client::builder(TokioExecutor::new()).pool_max_idle_per_host(1).build(connector)
});

async fn send<T: DeserializeOwned>(request: Builder, json: Vec<u8>) -> Result<T> {
    let request = request.header(header::CONTENT_TYPE, "application/json").body(Full::new(Bytes::from(json)));
    let request = request.context("a session or profile name cannot hold control characters")?;
    let lost = "the app went away before it answered, so the call may or may not have had its effect";
    let response = CLIENT.request(request).await.context(lost)?;
    let status = response.status();
    let body = response.into_body().collect().await.context(lost)?.to_bytes();
    serde_json::from_slice(&body).with_context(|| format!("the app's answer ({status}) cannot be understood"))
}
