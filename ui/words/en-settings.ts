// The settings page in English.

import type { Range, SettingFault } from "../protocol.ts";

const faults: Record<SettingFault, (detail: string, range?: Range) => string> = {
  notAHost: (entry) => `“${entry}” is not a host such as example.com. Give one on each line, without a path.`,
  notAnAddress: (entry) => `“${entry}” is not an http or https address.`,
  notASearchAddress: () => "give an http or https address with %s where the words go.",
  relativePath: (entry) => `“${entry}” is not a whole path. Begin at the root, or with ~.`,
  noSuchFolder: (entry) => `there is no folder “${entry}”.`,
  notAProgram: (entry) => `“${entry}” is not a program that can be run.`,
  outOfRange: (_, range) =>
    range && range.max < 2 ** 31
      ? `give a whole number from ${range.min} to ${range.max}.`
      : "give a number of 0 or more.",
  notWritten: (cause) => `it could not be saved (${cause}).`,
};

export const settings = {
  faults,
  reset: "Reset to default",
  overridden: "Set on the command line, which wins again at the next such start.",
  shortcuts: "Shortcuts",
  storedIn: (folder: string) => `Settings are saved to config.toml in ${folder}`,
  groups: { window: "Window", agents: "Agents", files: "Files", logins: "Logins", chromium: "Chromium engine" },
  options: {
    system: "System",
    light: "Light",
    dark: "Dark",
    en: "English",
    zh: "中文",
    native: "Native",
    chromium: "Chromium",
    everyChange: "Every change",
    consequences: "Consequences",
    never: "Never",
    desktop: "Desktop",
    follow: "Follow",
    whole: "Whole page",
    pane: "This pane",
    all: "All",
    sidebar: "sidebar_*",
    browser: "browser_*",
  },
  fields: {
    theme: { label: "Theme" },
    language: { label: "Language" },
    alwaysOnTop: { label: "Always on top" },
    engine: { label: "Engine of new tabs" },
    startUrl: { label: "Page of new tabs" },
    searchUrl: { label: "Search engine", help: "Its address, with %s where the words go." },
    proxy: { label: "Proxy", help: "Empty follows the system. Restart the browser after a change." },
    agentLayout: { label: "Size of agents’ pages", help: "At desktop size, sites do not hide their menus." },
    agentView: { label: "View of agents’ pages" },
    allowUnsandboxed: { label: "Run pages without a sandbox", help: "Only matters on a system that blocks it." },
    allowNativeInput: { label: "Let agents click and type" },
    allowEval: { label: "Let agents run scripts in pages" },
    allowedHosts: {
      label: "Sites that agents may visit",
      help: "One host a line, which covers its subdomains. It also holds for a page’s images and scripts. Empty allows every site.",
    },
    humanIdleMs: { label: "Hand back when I am away", help: "Minutes without input. 0 is never." },
    tools: { label: "Tools offered", help: "Restart the agent’s program after a change." },
    port: { label: "Port", help: "Applies at the next start. 0 takes any free one." },
    allowUploads: { label: "Let agents upload files" },
    fileRoots: {
      label: "Folders that agents may use",
      help: "One a line, besides the agent’s workspace and the download folder.",
    },
    downloadDir: { label: "Download folder", help: "Empty is your Downloads folder." },
    approval: {
      label: "Ask me before",
      help: "Where an agent has a login of yours. Consequences are paying, sending, publishing, deleting, uploading and changing security, as far as a control’s words show them.",
    },
    siteRules: { label: "Rules for single sites" },
    persistentProfile: { label: "Keep logins after a restart", help: "Applies to sessions that start from now on." },
    shareLogins: { label: "Give new agents my logins", help: "They can then act as you wherever you are signed in." },
    executablePath: { label: "Program", help: "Empty looks in the usual places." },
    cdpEndpoint: { label: "Attach to a running Chromium", help: "Its DevTools address. Empty starts our own." },
    chromiumArgs: { label: "Extra flags", help: "One a line." },
    headed: { label: "Also show Chromium’s own window" },
    width: { label: "Desktop width", help: "In pixels." },
    height: { label: "Desktop height", help: "In pixels." },
    quality: { label: "Picture quality", help: "From 1 to 100." },
    maxSessions: { label: "Chromiums at once" },
    idleTimeoutMs: { label: "Stop an unused Chromium", help: "After this many minutes. 0 is never." },
  },
};

export const logins = {
  heading: "Import logins",
  about: "Copy chosen sites’ cookies from another browser, a cookies.txt or a Playwright storageState file.",
  fromBrowser: "From a browser",
  fromFile: "From a file",
  noBrowsers: "No other browser has cookies on this computer.",
  reading: (source: string) => `Reading ${source}…`,
  filter: "Find a site",
  into: "Profile to import into",
  submit: (sites: number) => (sites === 1 ? "Import 1 site" : `Import ${sites} sites`),
  done: (cookies: number) => `Cookies imported: ${cookies}. Reload the tabs of those sites.`,
  refused: (cookies: number) => `Cookies that a browser does not accept, and are left out: ${cookies}.`,
  unreadable: (cookies: number) => `Cookies that could not be decrypted, and are left out: ${cookies}.`,
  tooLarge: "The file is over 16 MB, which no list of cookies is.",
  unchanged: "Nothing was changed.",
  refusals: {
    notCookiesTxt: (line: number) =>
      `Line ${line} is not a cookies.txt line: domain, TRUE or FALSE, path, TRUE or FALSE, expiry, name and value.`,
    notStorageState: (place: string) => `This is not a whole storageState file with a list of cookies (${place}).`,
    unreadable: (cause: string) => `That browser’s cookies could not be read (${cause}).`,
    encrypted:
      "That browser’s cookies could not be decrypted. Unlock the keyring, or export a cookies.txt. On Windows, Chrome, Edge and Brave let no other program read theirs.",
    empty: "It has no cookies that are still valid.",
  },
};
