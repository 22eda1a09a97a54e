import { execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import { environment } from "./app.mjs";
import { startBus } from "./bus.mjs";
import { until } from "./until.mjs";

const HAS_OWNER = "--print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner";

/** GNOME's Secret Service, unlocked, on a bus of its own and with its files in `home`. Gives the variable for clients. */
export async function startKeyring(t, home) {
  const bus = await startBus();
  const variables = { DBUS_SESSION_BUS_ADDRESS: bus.address };
  const env = { ...environment(home), ...variables };
  const options = ["--foreground", "--unlock", "--components=secrets"];
  const daemon = spawn("gnome-keyring-daemon", options, { env, stdio: ["pipe", "ignore", "ignore"] });
  t.after(() => [daemon.kill(), bus.stop()]);
  daemon.stdin.end("password");
  await until("the Secret Service", async () => {
    const question = [...HAS_OWNER.split(" "), "string:org.freedesktop.secrets"];
    return (await promisify(execFile)("dbus-send", question, { env })).stdout.includes("true");
  });
  return variables;
}
