// Approvals, lent logins and sites' rules in English.

import type { ApprovalOutcome, Consequence, HumanOutcome } from "../protocol.ts";

const consequences: Record<Consequence, string> = {
  pays: "pay",
  sends: "send something",
  publishes: "publish something",
  deletes: "delete something",
  uploads: "upload files",
  security: "change your account’s security",
  script: "run a script",
  shortcut: "use a keyboard shortcut",
  change: "make a change",
};

const answers: Record<ApprovalOutcome, string> = {
  allowed: "Allowed",
  allowedAlways: "Allowed, with all else on this site",
  allowedForRows: "Allowed for all rows",
  refused: "Refused",
  void: "The page changed while you were asked",
  unanswered: "Not answered",
};

export const approval = {
  label: "Approval",
  asks: (what: string) => `Allow the agent to ${what}?`,
  consequences,
  acceptDialog: "Accept the page’s question",
  flow: (name: string, rows: number) => `The flow “${name}” does this for ${rows} rows, beginning with:`,
  once: "Allow once",
  allRows: (rows: number) => `Allow for ${rows} rows`,
  always: "Allow all on this site",
  refuse: "Refuse",
  showTab: "Show the tab",
  outcomes: answers,
};

export const outcomes: Record<HumanOutcome, string> = {
  released: "You handed back",
  declined: "You declined",
  timeout: "The time ran out",
  cancelled: "The request was withdrawn",
  waiting: "It was still waiting",
};

export const lending = {
  offer: (site: string) => `Lend your login for ${site}:`,
  forSession: "For this session",
  forWorkspace: "For this workspace",
  heading: "Your logins that agents hold",
  none: "No agent holds a login of yours.",
  allSites: "All your sites",
  earlierSites: "The sites that you signed in to earlier",
  takeBack: "Take back",
};

export const siteRules = {
  rules: {
    everyChange: "Ask before every change",
    consequences: "Ask before consequences",
    never: "Never ask",
    keepOut: "Keep agents out",
  },
  site: "Site",
  add: "Add",
  remove: "Remove the rule",
};
