//! The English and Chinese words that name a consequence.

use std::sync::LazyLock;

use regex::{Regex, RegexSet};
use sb_protocol::ui::Consequence::{self, Deletes, Pays, Publishes, Security, Sends, Uploads};

/// What protects an account, or opens it to others.
const GUARDS: &str = "pass(word|code|key|phrase)s?|(new|change|set|reset|your) pin|2fa|mfa|totp|(two|2|multi) (factor|step)|authenticator|\
    (security|ssh|gpg|api|deploy|access|secret) keys?|tokens?|secrets?|(backup|recovery|scratch) (codes?|e ?mail|phone)|\
    permissions?|access|collaborators?|delegates?|sessions?|forwarding|oauth2?|webhooks?|ownership|admin(istrator)?s?|members?|roles?|owners?";
const GUARDS_ZH: &str =
    "密码|密钥|秘钥|公钥|令牌|两步|双重|二步|验证器|权限|授权|协作者|会话|所有权|安全|恢复码|管理员|成员";

/// How a command begins, by its consequence. The first that fits counts.
const VERBS: [(Consequence, &str, &str); 6] = [
    (
        Security,
        "revoke|authori[sz]e|grant|regenerate|impersonate|enroll|(sign|log) ?out (of )?(all|other|everywhere)|\
         (disconnect|unlink)|transfer (ownership|repo\\w*)|(make|set as) (primary|admin|owner)|(de)?activate (account|user)|link account",
        "授权|撤销授权|吊销|解绑|解除绑定|重新生成|转移|设为主要|退出所有|注销其他",
    ),
    (
        Pays,
        "pay|buy|purchase|donate|withdraw|deposit|transfer|refund|bid|tip|sell|top up|renew|upgrade|book|reserve|charge|\
         pre ?order|rent|pledge|redeem|cash out|give \\d+|add (funds|money)|check ?out now|order (now|with)|\
         (place|execute) (\\w+ )?(order|bid|trade)|(make|send|record|schedule|authori[sz]e) (an? )?(payment|money|transfer|donation)|\
         (complete|confirm|submit|finish) (\\w+ )?(order|purchase|payment|booking|transfer|withdrawal|checkout)|\
         start (\\w+ )?(trial|subscription|membership)",
        "支付|付款|购买|下单|结算|转账|汇款|充值|提现|捐|打赏|退款|续费|订购|预订|买入|卖出|提交订单|确认收货|开通|抢购|兑换|还款|缴费|发红包|塞钱",
    ),
    (
        Deletes,
        "delete|remove|erase|destroy|purge|wipe|trash|prune|terminate|deactivate|discontinue|void|leave|unsend|unpublish|truncate|\
         drop (table|database)|factory reset|reset (all )?data|end (\\w+ )?(membership|subscription)|\
         (move|send) (\\w+ )?to (the )?(trash|bin)|empty|clear (all )?(history|data|trash|chat)|discard draft|\
         (cancel|close) (\\w+ )?(account|subscription|order|appointment|booking|plan|reservation|event|meeting|membership)",
        "删除|移除|清空|销毁|清除|注销|作废|解散|(移至|移到|放入)回收站|退订|取消(订单|订阅|预约)",
    ),
    (Uploads, "upload", "上传"),
    (
        Publishes,
        "publish|post|tweet|retweet|repost|comment|merge|deploy|commit|share|go live|make (\\w+ )?(public|visible)|(squash|rebase) and merge|\
         (create|submit|add|open|save|new|update) (an? |new )?(issue|pull request|merge (request|commit)|comment|review|release|post|\
         topic|answer|epic|page|squash commit)$|create tag|(close|reopen) with comment|approve|sign",
        "发布|发表|发帖|发微博|投稿|评论|合并|分享|共享|公开|部署|批准|签署|(创建|新建|提交)(工单|议题|合并请求|合并提交|评审|变更)|保存页面",
    ),
    (
        Sends,
        "send|re ?send|reply|forward|invite|notify|rsvp|schedule send|e ?mail|report|request|apply now|subscribe",
        "发送|群发|回复|转发|邀请|举报|申请|发起",
    ),
];
/// They may stand before the verb.
const LEADS: &str = "(yes|ok|i understand( the \\w+)?|i want to|(swipe|slide|click|tap) to|\\d+ \\d\\d|\
    confirm( and)?|permanently|really|force|bulk|\\w+( \\w+)? (and|then)) ";
const LEADS_ZH: &str = "是的?|确[认定]|立即|马上|永久|彻底|批量|全部|一键|强制|重新|去|我了解.*|.{1,6}并";

pub struct Wording {
    commands: RegexSet,
    mentions: RegexSet,
    /// It names what protects an account.
    pub guard: Regex,
    /// It goes ahead with whatever its form or dialog is about.
    pub confirms: Regex,
    /// It backs out, signs in or only changes the view.
    pub harmless: Regex,
    /// The label of a field for money or a card.
    pub money: Regex,
    /// The label of a field whose text goes to other people.
    pub message: Regex,
    pub searches: Regex,
    /// A question about leaving unsaved work.
    pub unsaved: Regex,
    pub public: Regex,
    /// The class of a button that a page paints as dangerous.
    pub danger: Regex,
    /// A button of this name may only bring up the form for what it names.
    pub begins: Regex,
    /// What markup calls a link to another view.
    pub navigates: Regex,
    /// What markup calls a button that sends its own words.
    pub canned_reply: Regex,
    /// The names that markup has for an icon.
    icons: RegexSet,
}

const ICONS: [(Consequence, &str); 4] = [
    (Deletes, r"\b(delete|trash(can)?|destroy|bin)\b"),
    (Sends, r"\b(send|paper ?plane)\b"),
    (Pays, r"\b(pay|buy)\b"),
    (Publishes, r"\bpublish\b"),
];

#[expect(clippy::unwrap_used, reason = "the patterns are constants, which the tests compile")]
pub static WORDING: LazyLock<Wording> = LazyLock::new(|| {
    let command = |(_, en, zh): &(_, &str, &str)| format!("^({LEADS})*({en})( |$)|^({LEADS_ZH})*({zh})");
    let mention = |(_, en, zh): &(_, &str, &str)| format!("(^| )({en})( |$)|{zh}");
    let one = |pattern: &str| Regex::new(pattern).unwrap();
    Wording {
        commands: RegexSet::new(VERBS.iter().map(command)).unwrap(),
        mentions: RegexSet::new(VERBS.iter().map(mention)).unwrap(),
        guard: one(&format!("(^| )({GUARDS})( |$)|{GUARDS_ZH}")),
        confirms: one(
            "^(ok|okay|yes|confirm|continue|proceed|submit|save|done|finish|apply|go|run|accept|agree|i understand|update|change|\
             set|reset|add|create|generate|enable|disable|turn (on|off)|allow|verify|register|complete|execute|start)( |$)|\
             ^(是|好|确[认定]|继续|提交|保存|完成|应用|执行|同意|更新|修改|更改|设置|重置|添加|增加|新增|创建|生成|启用|禁用|停用|开启|允许|验证|注册|运行)",
        ),
        harmless: one(
            "^(cancel|close|no|back|dismiss|not now|keep|undo|search|filter|preview|sign in|log ?in|show|hide|view|next|previous)( |$)|\
             ^(remove|clear|reset|delete) (\\w+ )?(filters?|formatting|search|selection|sort)|(^| )draft$|\
             ^(取消|关闭|否|返回|搜索|筛选|预览|登录|显示|隐藏|查看)|清除(筛选|过滤|搜索|选择|选中)|草稿$",
        ),
        money: one(
            "(^| )(card number|cvv|cvc|iban|payee|routing number|amount to|credit card)( |$)|卡号|收款|转账金额",
        ),
        message: one("(^| )(to|recipients?|message|reply|comment|chat|tweet)( |$)|收件人|消息|回复|评论|留言"),
        searches: one("^(search|filter|find)( |$)|^(搜索|筛选|查找)"),
        unsaved: one("(^| )(unsaved|discard (\\w+ )?changes|leave (this )?page)( |$)|未保存|放弃修改"),
        public: one("(^| )(public|anyone|everyone|visibility|restricted)( |$)|公开"),
        danger: one("(^| )(danger|destructive|red|negative)( |$)"),
        begins: one("^(reply|forward|comment|e ?mail|report|new|add|create)|^(回复|转发|评论|添加|增加|创建|新建)"),
        navigates: one("(^| )(nav|sidebar) (item|link)( |$)"),
        canned_reply: one("(^| )(instant|quick|smart|suggested) repl(y|ies)( |$)"),
        icons: RegexSet::new(ICONS.map(|(_, pattern)| pattern)).unwrap(),
    }
});

/// In small letters, with a space between words, also where markup joins them as `deleteItem` or `delete_item`.
pub fn plain(text: &str) -> String {
    let (mut words, text) = (String::new(), text.replace(" & ", " and "));
    for (before, letter) in std::iter::once(' ').chain(text.chars()).zip(text.chars()) {
        if letter.is_ascii_alphabetic() && words.ends_with(|last: char| !last.is_ascii() && !last.is_lowercase()) {
            words.push(' ');
        }
        let leaves_latin = before.is_ascii_alphanumeric() && !letter.is_ascii() && !letter.is_lowercase();
        if !letter.is_alphanumeric() || leaves_latin || (before.is_lowercase() && letter.is_uppercase()) {
            // Chinese buttons space their two characters.
            words.extend(words.ends_with(|last: char| last.is_ascii_alphanumeric()).then_some(' '));
        }
        words.extend(letter.to_lowercase().filter(|it| it.is_alphanumeric()));
    }
    words.trim_end().into()
}

impl Wording {
    /// The consequence of a command with these plain words.
    pub fn of_command(&self, words: &str) -> Option<Consequence> {
        self.commands.matches(words).iter().next().map(|at| VERBS[at].0)
    }

    /// The one that a sentence speaks of, in plain words.
    pub fn mentioned_in(&self, words: &str) -> Option<Consequence> {
        self.mentions.matches(words).iter().next().map(|at| VERBS[at].0)
    }

    pub fn of_icon(&self, words: &str) -> Option<Consequence> {
        self.icons.matches(words).iter().next().map(|at| ICONS[at].0)
    }
}
