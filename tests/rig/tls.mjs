import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** Self-signed without an `authority`. One for no host is an authority's own. */
export async function makeCertificate(t, host, authority) {
  const folder = await mkdtemp(join(tmpdir(), "sidebar-browser-tls-"));
  t.after(() => rm(folder, { recursive: true }));
  const [keyFile, file] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const request =
    `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${host ?? "authority"}`.split(" ");
  if (host) request.push("-addext", `subjectAltName=DNS:${host}`, "-addext", "basicConstraints=CA:FALSE");
  if (authority) request.push("-CA", authority.file, "-CAkey", authority.keyFile);
  await promisify(execFile)("openssl", [...request, "-keyout", keyFile, "-out", file]);
  return { key: await readFile(keyFile), cert: await readFile(file), file, keyFile };
}

export async function startTlsServer(t, certificate, handler) {
  const server = createServer(certificate, handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(server, { port: server.address().port });
}
