//! A Chromium's jar.

use futures_util::future::join_all;
use sb_engine::{Cookie, EngineError, Jar, Result};

use crate::{
    cdp::{CdpError, commands::*},
    instance::Instance,
};

impl Instance {
    pub async fn cookies(&self) -> Result<Jar> {
        let jar = self.browser.send(GetCookies { browser_context_id: self.context.clone() }).await;
        let ordinary =
            jar.map_err(|_| EngineError::Closed)?.cookies.into_iter().filter(|it| it.partition_key.is_none());
        let cookies = ordinary.map(|found| Cookie {
            name: found.name,
            value: found.value,
            domain: found.domain,
            path: found.path,
            expires: found.expires.filter(|at| *at > 0.0).map(|at| at as i64),
            secure: found.secure,
            http_only: found.http_only,
            same_site: found.same_site,
        });
        Ok(Jar { serial: self.serial, is_attached: !self.is_ours(), cookies: cookies.collect() })
    }

    /// One at a time, because Chromium refuses a whole list for one invalid cookie.
    pub async fn set_cookies(&self, cookies: Vec<Cookie>) -> Result<()> {
        let sent = cookies.into_iter().map(|cookie| {
            self.browser.send(SetCookies { cookies: vec![cookie], browser_context_id: self.context.clone() })
        });
        let is_gone = join_all(sent).await.iter().any(|outcome| matches!(outcome, Err(CdpError::Gone)));
        if is_gone { Err(EngineError::Closed) } else { Ok(()) }
    }
}
