// Serves shop.html on loopback. Usage: node examples/serve.mjs [PORT]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const page = readFileSync(new URL("shop.html", import.meta.url));
const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page));
server.listen(Number(process.argv[2] ?? 8017), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
