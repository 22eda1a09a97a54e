//! `storage`: what the site keeps in this profile.

use sb_engine::{Cookie, FrameId, SameSite};
use sb_protocol::{
    ErrorCode,
    tools::{StorageArgs, quote, shorten},
    values::{page::Detail, testing::SiteStorage},
};
use url::Url;

use super::{Done, Job};
use crate::{
    fault::Attempt,
    script::op,
    secrets::credentials::mask_value,
    words::{MOST_BYTES, address, count, fitting},
};

const USUAL_VALUE_CHARS: u32 = 300;

fn attributes(cookie: &Cookie) -> String {
    let same_site = cookie.same_site.map(|rule| match rule {
        SameSite::None => "SameSite=None",
        SameSite::Lax => "SameSite=Lax",
        SameSite::Strict => "SameSite=Strict",
    });
    let left = cookie.expires.map(|at| format!("Max-Age={}", at - (sb_protocol::now_ms() / 1000).cast_signed()));
    let flags = [cookie.secure.then_some("Secure"), cookie.http_only.then_some("HttpOnly"), same_site, left.as_deref()];
    let flags: String = flags.into_iter().flatten().map(|flag| format!("; {flag}")).collect();
    format!("Domain={}; Path={}{flags}", cookie.domain, cookie.path)
}

impl Job<'_> {
    pub(super) async fn storage(self, args: &StorageArgs, url: &str) -> Attempt<Done> {
        let no_site = || ErrorCode::NoUrl.because("the tab shows no site; open one first");
        let url = Url::parse(url).ok().filter(Url::has_host).ok_or_else(no_site)?;
        if args.clear {
            return self.clear_storage(args, &url).await;
        }
        let stored = self.read_storage(args, &url).await?;
        let entries =
            [("cookie", &stored.cookies), ("local", &stored.local_storage), ("session", &stored.session_storage)];
        let entries = entries.into_iter().flat_map(|(kind, all)| {
            all.iter().map(move |(name, value)| format!("\n{kind} {} {}", quote(name), quote(value)))
        });
        let names = [("database", &stored.databases), ("cache", &stored.caches)];
        let names =
            names.into_iter().flat_map(|(kind, all)| all.iter().map(move |name| format!("\n{kind} {}", quote(name))));
        let (lines, cut) = fitting(entries.chain(names), MOST_BYTES);
        let mut text = format!("# {} of {}", count(lines.len() + cut, "item"), address(&stored.origin));
        text.extend(lines);
        if cut > 0 {
            text += &format!("\n({cut} more; narrow them with contains)");
        }
        Ok(Done::new(Detail::Storage(Box::new(stored)), text))
    }

    async fn cookies_for(self, url: &Url) -> Attempt<Vec<Cookie>> {
        let mut cookies = self.host.cookies().await?;
        cookies.retain(|cookie| cookie.is_live() && cookie.is_for(url.host_str().unwrap_or_default()));
        cookies.sort_by(|one, other| one.key().cmp(&other.key()));
        Ok(cookies)
    }

    async fn read_storage(self, args: &StorageArgs, url: &Url) -> Attempt<SiteStorage> {
        let web = self.frames.ask_frame(&FrameId::Main, op::ReadStorage {}).await?.value;
        let databases = self.frames.ask_frame(&FrameId::Main, op::ListDatabases {}).await?.value;
        let needle = args.contains.as_deref().unwrap_or_default().to_lowercase();
        let is_wanted = |name: &String| name.to_lowercase().contains(&needle);
        let most = args.max_chars.unwrap_or(USUAL_VALUE_CHARS) as usize;
        let masked = |entries: Vec<(String, String)>| {
            let shown = |(name, value): (String, String)| {
                let value = shorten(&mask_value(&name, &self.secrets.scrub(&value)), most);
                (shorten(&name, 200), value)
            };
            entries.into_iter().filter(|(name, _)| is_wanted(name)).map(shown).collect()
        };
        let cookies = self.cookies_for(url).await?.into_iter().filter(|cookie| is_wanted(&cookie.name));
        Ok(SiteStorage {
            origin: web.origin,
            cookies: cookies.map(|cookie| (cookie.name.clone(), attributes(&cookie))).collect(),
            local_storage: masked(web.local),
            session_storage: masked(web.session),
            databases: databases.indexed.into_iter().filter(is_wanted).collect(),
            caches: databases.caches.into_iter().filter(is_wanted).collect(),
        })
    }

    async fn clear_storage(self, args: &StorageArgs, url: &Url) -> Attempt<Done> {
        if args.contains.is_some() {
            return Err(ErrorCode::BadArgs
                .because("clear deletes all of the site's storage; leave contains out")
                .into());
        }
        let cookies = self.cookies_for(url).await?;
        self.host.set_cookies(cookies.iter().map(Cookie::expired).collect()).await?;
        self.page.remove_service_workers(url).await?;
        let held = self.frames.ask_frame(&FrameId::Main, op::ClearStorage {}).await?.value;
        let left = self.read_storage(args, url).await?;
        let mut text = format!("cleared the cookies and storage of {}; reload to start afresh", address(&left.origin));
        if !held.is_empty() {
            let names: Vec<_> = held.iter().map(|name| quote(&shorten(name, 100))).collect();
            text += &format!(
                "\nnote: the page holds these databases open, and they go when it is left: {}",
                names.join(", ")
            );
        }
        let again = left.cookies.len() + left.local_storage.len() + left.session_storage.len();
        if again > 0 {
            text += &format!("\nnote: the site has stored {} again since", count(again, "item"));
        }
        Ok(Done::new(Detail::Storage(Box::new(left)), text))
    }
}
