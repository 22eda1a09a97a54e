// Approvals, lent logins and sites' rules in Chinese.

import type * as en from "./en-approval.ts";

export const approval: typeof en.approval = {
  label: "批准",
  asks: (what) => `允许智能体${what}吗？`,
  consequences: {
    pays: "付款",
    sends: "发送内容",
    publishes: "发布内容",
    deletes: "删除内容",
    uploads: "上传文件",
    security: "更改账户的安全设置",
    script: "运行脚本",
    shortcut: "使用快捷键",
    change: "进行更改",
  },
  acceptDialog: "确认页面的询问",
  flow: (name, rows) => `流程“${name}”将对 ${rows} 行执行此操作，开头几行是：`,
  once: "允许一次",
  allRows: (rows) => `允许这 ${rows} 行`,
  always: "此网站不再询问",
  refuse: "拒绝",
  showTab: "查看标签页",
  outcomes: {
    allowed: "已允许",
    allowedAlways: "已允许，且此网站不再询问",
    allowedForRows: "已为所有行允许",
    refused: "已拒绝",
    void: "询问期间网页发生了变化",
    unanswered: "未回应",
  },
};

export const outcomes: typeof en.outcomes = {
  released: "你已交还",
  declined: "你已拒绝",
  timeout: "已超时",
  cancelled: "请求已撤回",
  waiting: "当时仍在等待",
};

export const lending: typeof en.lending = {
  offer: (site) => `借出你在 ${site} 的登录：`,
  forSession: "仅此会话",
  forWorkspace: "此工作区",
  heading: "智能体持有的你的登录",
  none: "没有智能体持有你的登录。",
  allSites: "你的所有网站",
  earlierSites: "你此前登录过的网站",
  takeBack: "收回",
};

export const siteRules: typeof en.siteRules = {
  rules: { everyChange: "每次更改前询问", consequences: "有后果时询问", never: "从不询问", keepOut: "禁止智能体访问" },
  site: "网站",
  add: "添加",
  remove: "删除规则",
};
