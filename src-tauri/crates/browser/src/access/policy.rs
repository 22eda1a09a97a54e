//! What the settings let an agent do, and what no tab may load.

use sb_engine::AllowedHost;
use sb_protocol::{
    ErrorCode, Result, ToolError,
    settings::{Settings, SiteRule},
    tools::{PageAction, Permission, excerpt},
};
use url::{Host, Origin, Url};

use super::{
    address::origin_of,
    hosts::{HostRule, LOCAL_DOMAIN, is_loopback, local_label_in},
};

/// Where the DSH plugin serves the UI. A tab that had loaded it would keep the viewer's key within an agent's reach.
const PANEL_PATH: &str = "/.sidebar-browser";

/// Who last set a tab's page going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Agent,
    Person,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OwnPort,
    Panel,
    /// It reaches into this machine or the engine.
    LocalScheme,
    /// It belongs to another program.
    OutsideScheme,
    NotAllowedHost,
    KeptOut,
    /// The tab has someone else's logins, for one site.
    OffAllowedSite,
    /// A local page that the tab's session has not opened.
    OthersLocalPage,
}

impl Refusal {
    pub fn error(self, url: &Url) -> ToolError {
        let scheme = excerpt(&format!("{}:", url.scheme()));
        let origin = excerpt(&origin_of(url.as_str()));
        ErrorCode::Denied.because(match self {
            Self::OwnPort => format!("{origin} is this browser's own port; no tab may load it"),
            Self::Panel => "that is this browser's own panel; no tab may load it".into(),
            Self::LocalScheme => format!("no tab may load a {scheme} address; to see a file, give open its path"),
            Self::OutsideScheme => format!("a {scheme} link opens another program; only the user may follow it"),
            Self::NotAllowedHost => format!("{origin} is not in the allowedHosts setting; ask the user to add it"),
            Self::KeptOut => format!("the user keeps agents out of {origin}; do without it"),
            Self::OffAllowedSite => {
                format!("the user lent this tab for its own site alone; open {origin} in a new tab")
            }
            Self::OthersLocalPage => format!("{origin} is no local page of this session; give open the file's path"),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Policy<'a> {
    settings: &'a Settings,
    own_port: u16,
    /// Those of the engines' own documents.
    internal_schemes: &'a [&'a str],
    /// The site that an agent must stay on, in a tab that was sent to it.
    allowed_site: Option<&'a AllowedHost>,
    /// Whether the tab's session may use the local site at a host.
    has_local_site: &'a dyn Fn(&str) -> bool,
}

impl<'a> Policy<'a> {
    pub fn new(settings: &'a Settings, own_port: u16, internal_schemes: &'a [&'a str]) -> Self {
        Self { settings, own_port, internal_schemes, allowed_site: None, has_local_site: &|_| true }
    }

    pub fn for_tab(self, allowed_site: Option<&'a AllowedHost>, has_local_site: &'a dyn Fn(&str) -> bool) -> Self {
        Self { allowed_site, has_local_site, ..self }
    }

    pub fn for_any_tab(self) -> Self {
        Self::new(self.settings, self.own_port, self.internal_schemes)
    }

    /// For an engine's filter. `None` if any host is allowed.
    pub fn allowed_hosts(&self) -> Option<Vec<AllowedHost>> {
        let entries = Some(&self.settings.allowed_hosts).filter(|entries| !entries.is_empty())?;
        let local_files = AllowedHost { host: Host::Domain(LOCAL_DOMAIN.into()), port: Some(self.own_port) };
        let rules = entries.iter().filter_map(|entry| entry.parse().ok()).chain([HostRule::Host(local_files)]);
        rules.map(|rule| if let HostRule::Host(host) = rule { Some(host) } else { None }).collect()
    }

    pub fn check_load(&self, url: &Url, actor: Actor) -> Result<(), Refusal> {
        match url.scheme() {
            "http" | "https" => self.check_host(url, actor),
            "blob" => match url.origin() {
                origin @ Origin::Tuple(..) => {
                    let maker = Url::parse(&origin.ascii_serialization()).map_err(|_| Refusal::LocalScheme)?;
                    self.check_host(&maker, actor)
                }
                Origin::Opaque(_) => Ok(()),
            },
            // What these hold comes from a document that was allowed.
            "data" | "javascript" => Ok(()),
            "about" if matches!(url.path(), "blank" | "srcdoc") => Ok(()),
            "about" | "file" | "filesystem" | "view-source" | "devtools" | "inspector" | "resource" | "tauri"
            | "ipc" | "asset" | "ws" | "wss" => Err(Refusal::LocalScheme),
            scheme if scheme.starts_with("chrome") || scheme.starts_with("webkit") => Err(Refusal::LocalScheme),
            _ => Err(Refusal::OutsideScheme),
        }
    }

    /// A document with no address yet, or one of the engine's own, holds nothing of a site. An engine's PDF
    /// viewer is a frame in the PDF's document, which is judged first.
    pub fn may_read(&self, address: &str) -> bool {
        match Url::parse(address) {
            Ok(url) => self.internal_schemes.contains(&url.scheme()) || self.check_load(&url, Actor::Agent).is_ok(),
            Err(_) => address.is_empty(),
        }
    }

    pub fn allows_host(&self, url: &Url) -> bool {
        let allowed = &self.settings.allowed_hosts;
        allowed.is_empty()
            || self.is_local_file(url)
            || allowed.iter().any(|entry| entry.parse().is_ok_and(|rule: HostRule| rule.covers(url)))
    }

    /// The longest host that covers it decides.
    pub fn rule_for(&self, url: &Url) -> SiteRule {
        let rules = self.settings.site_rules.iter();
        let covering = rules.filter(|(host, _)| host.parse().is_ok_and(|host: HostRule| host.covers(url)));
        covering.max_by_key(|(host, _)| host.len()).map_or(self.settings.approval, |(_, rule)| *rule)
    }

    pub fn ever_asks(&self) -> bool {
        self.settings.site_rules.values().chain([&self.settings.approval]).any(|rule| *rule != SiteRule::Never)
    }

    /// The file roots decide about these.
    fn is_local_file(&self, url: &Url) -> bool {
        url.port() == Some(self.own_port) && url.host_str().and_then(local_label_in).is_some()
    }

    fn check_host(&self, url: &Url, actor: Actor) -> Result<(), Refusal> {
        if is_loopback(url) && url.port_or_known_default() == Some(self.own_port) && !self.is_local_file(url) {
            Err(Refusal::OwnPort)
        } else if url.path().starts_with(PANEL_PATH) {
            Err(Refusal::Panel)
        } else if actor == Actor::Person {
            Ok(())
        } else if self.is_local_file(url) && !url.host_str().is_some_and(self.has_local_site) {
            Err(Refusal::OthersLocalPage)
        } else if self.rule_for(url) == SiteRule::KeepOut {
            Err(Refusal::KeptOut)
        } else if !self.allows_host(url) {
            Err(Refusal::NotAllowedHost)
        } else if self.allowed_site.is_some_and(|site| !site.covers(url)) {
            Err(Refusal::OffAllowedSite)
        } else {
            Ok(())
        }
    }

    /// A batch with one forbidden step is refused whole, before any step runs.
    pub fn check_action(&self, action: &PageAction) -> Result<()> {
        for step in action.each() {
            let turned_off = step.permissions().iter().find_map(|permission| match permission {
                Permission::Input => (!self.settings.allow_native_input).then_some("allowNativeInput"),
                Permission::Eval => (!self.settings.allow_eval).then_some("allowEval"),
                Permission::Upload => (!self.settings.allow_uploads).then_some("allowUploads"),
                Permission::Download => None,
            });
            let Some(setting) = turned_off else { continue };
            let why = format!("{} is turned off by the {setting} setting; ask the user to turn it on", step.name());
            return Err(ErrorCode::Denied.because(why));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_person_is_free_of_allowed_hosts_and_of_nothing_else() {
        use Refusal::*;
        let settings = Settings { allowed_hosts: vec!["a.test".into(), "localhost".into()], ..Settings::default() };
        let has_local_site = |host: &str| host.starts_with("own.");
        let policy = Policy::new(&settings, 17615, &[]).for_tab(None, &has_local_site);
        for (address, for_agent, for_person) in [
            ("https://www.a.test/", None, None),
            ("blob:https://a.test/1", None, None),
            ("about:srcdoc", None, None),
            ("http://localhost:17616/", None, None),
            ("http://own.files.localhost:17615/", None, None),
            ("http://other.files.localhost:17615/", Some(OthersLocalPage), None),
            ("https://b.test/", Some(NotAllowedHost), None),
            ("blob:https://b.test/1", Some(NotAllowedHost), None),
            ("http://localhost:17615/", Some(OwnPort), Some(OwnPort)),
            ("http://localhost:3080/a/../.sidebar-browser/?session=1", Some(Panel), Some(Panel)),
            ("http://[::ffff:7f00:1]:17615/", Some(OwnPort), Some(OwnPort)),
            ("file:///a", Some(LocalScheme), Some(LocalScheme)),
            ("view-source:https://a.test/", Some(LocalScheme), Some(LocalScheme)),
            ("chrome://settings", Some(LocalScheme), Some(LocalScheme)),
            ("mailto:a@a.test", Some(OutsideScheme), Some(OutsideScheme)),
        ] {
            let url = Url::parse(address).unwrap();
            assert_eq!(policy.check_load(&url, Actor::Agent).err(), for_agent, "{address}");
            assert_eq!(policy.check_load(&url, Actor::Person).err(), for_person, "{address}");
            assert_eq!(policy.may_read(address), for_agent.is_none(), "{address}");
        }
    }
}
