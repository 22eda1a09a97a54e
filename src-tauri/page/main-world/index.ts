// The one script that runs in the page's own world, before the page. A page can get round all of it, so it grants nothing.

import type { Hook } from "../../types/engine.ts";
import { drainUnstoredBodies } from "./bodies.ts";
import { followCauses } from "./causes.ts";
import { divertClipboardWrites } from "./clipboard.ts";
import { reportClosedRoots } from "./closed-roots.ts";
import { reportConsole, reportErrors } from "./console.ts";
import { limitConsole } from "./console-limit.ts";
import { followExchanges } from "./exchanges.ts";
import { paceFetches } from "./fetch-limit.ts";
import { keepFileInputs } from "./file-inputs.ts";
import { replaceFilePicker } from "./file-picker.ts";
import { reportListeners } from "./listeners.ts";
import { reportMissingFeatures } from "./missing-features.ts";
import { offerModelContext } from "./model-context.ts";
import { reportPdfMatches } from "./pdf-matches.ts";
import { holdPrompts, reportClipboardWrites } from "./permissions.ts";
import { divertPrint } from "./print.ts";
import { reportRequests } from "./requests.ts";
import { paceTitles } from "./title-limit.ts";

/** Set by `Bundles::main_world_with` in the engine crate. */
declare const HOOKS: Hook[];

const INSTALL: Record<Hook, () => void> = {
  permissionPrompts: holdPrompts,
  clipboardReports: reportClipboardWrites,
  sessionClipboard: divertClipboardWrites,
  closedRoots: reportClosedRoots,
  fileInputs: keepFileInputs,
  causes: followCauses,
  listeners: reportListeners,
  filePicker: replaceFilePicker,
  print: divertPrint,
  modelContext: offerModelContext,
  missingFeatures: reportMissingFeatures,
  pdfMatches: reportPdfMatches,
  console: () => reportConsole(window),
  consoleLimit: limitConsole,
  errors: reportErrors,
  exchanges: followExchanges,
  requests: reportRequests,
  unstoredBodies: drainUnstoredBodies,
  fetchLimit: paceFetches,
  titleLimit: paceTitles,
};

for (const hook of HOOKS) INSTALL[hook]();
