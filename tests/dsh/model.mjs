// A scripted model on loopback, which streams as the chat completions API does.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const textOf = ({ content }) => (typeof content === "string" ? content : (content ?? []).map((p) => p.text).join(""));

/**
 * `scripts` maps a task's text to an async generator, which yields `[tool, arguments]` and gets back the result's
 * text. Its argument's `request` is the latest one that DSH sent for that task.
 */
export async function startModel(scripts) {
  const runs = new Map();
  const model = { failure: undefined, unfinished: new Set(Object.keys(scripts)) };
  let calls = 0;

  async function answer(request) {
    const said = request.messages.filter((message) => message.role === "user").map(textOf);
    const task = said.map((text) => Object.keys(scripts).find((task) => text.includes(task))).findLast(Boolean);
    if (!runs.has(task)) {
      const view = {};
      runs.set(task, { view, steps: scripts[task](view) });
    }
    const { view, steps } = runs.get(task);
    view.request = request;
    const result = request.messages.findLast((message) => message.role === "tool");
    const { done, value } = await steps.next(result && textOf(result));
    if (done) {
      model.unfinished.delete(task);
      return { content: "Done." };
    }
    const call = { name: value[0], arguments: JSON.stringify(value[1] ?? {}) };
    return { tool_calls: [{ index: 0, id: `call_${++calls}`, type: "function", function: call }] };
  }

  const server = createServer(async (incoming, response) => {
    const delta = await answer(await json(incoming)).catch((failure) => {
      model.failure ??= failure;
      return { content: "The script failed." };
    });
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    const events = [
      { choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: delta.tool_calls ? "tool_calls" : "stop" }], usage },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      [...events.map((event) => JSON.stringify(event)), "[DONE]"].map((data) => `data: ${data}\n\n`).join(""),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}
