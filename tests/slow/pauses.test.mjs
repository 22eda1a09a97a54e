import { onEachEngine } from "../rig/index.mjs";
import { pausedWork } from "../soak/pauses.mjs";

// A JavaScript value that outlived WebKit's context used to corrupt the app's heap in such rounds.
onEachEngine(
  "pauses",
  (test) => {
    for (const part of [1, 2, 3]) {
      test(`the app survives pauses of over ten seconds between calls on large pages, part ${part}`, (context) =>
        pausedWork({ ...context, rounds: 2, pauses: [11, 12] }));
    }
  },
  { only: "native" },
);
