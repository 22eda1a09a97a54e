import { once } from "node:events";
import { createServer, request } from "node:http";

/** Stands in front of the server at `origin`, and lists `{ method, path, status }` of what it is asked. */
export async function startRecorder(origin) {
  const requests = [];
  const server = createServer((asked, response) => {
    const { method, headers, url } = asked;
    const entry = { method, path: new URL(url, origin).pathname };
    requests.push(entry);
    const onward = request(origin + url, { method, headers }, (answer) => {
      entry.status = answer.statusCode;
      response.writeHead(answer.statusCode, answer.rawHeaders).flushHeaders();
      answer.pipe(response);
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    asked.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}
