import { spawn } from "node:child_process";
import { once } from "node:events";

/** A session bus of the test's own. `heard` is all that has been said on it. */
export async function startBus() {
  const stdio = ["ignore", "pipe", "ignore"];
  const daemon = spawn("dbus-daemon", ["--session", "--nofork", "--print-address"], { stdio });
  const address = String(await once(daemon.stdout, "data")).trim();
  const monitor = spawn("dbus-monitor", ["--address", address], { stdio });
  const bus = { address, heard: "", stop: () => [monitor.kill(), daemon.kill()] };
  monitor.stdout.on("data", (chunk) => {
    bus.heard += chunk;
  });
  return bus;
}
