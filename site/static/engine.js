// The worker, asked as a server would be.
import { MOST_BYTES } from "./built.js";

export class Engine {
  #worker;
  #waiting = new Set();

  // `told` hears of its progress and its troubles. A spare has no access to what is kept.
  constructor(told, isSpare = false) {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: isSpare ? "spare" : "playaid" });
    this.#worker.onmessage = ({ data }) => told(data);
    this.#worker.onerror = () => told({ news: "failed" });
  }

  async fetch(url, { method = "GET", body } = {}) {
    const form = new Response(body && withinReason(body));
    const request = { url, method, type: form.headers.get("Content-Type") ?? "", body: await form.arrayBuffer() };
    const { port1, port2 } = new MessageChannel();
    const reply = await new Promise((answered) => {
      this.#waiting.add(answered);
      port1.onmessage = ({ data }) => this.#waiting.delete(answered) && answered(data);
      this.#worker.postMessage(request, [port2, request.body]);
    });
    port1.close();
    const response = new Response(reply.status === 204 ? null : reply.body, { status: reply.status, headers: reply.headers });
    return Object.defineProperties(response, {
      redirected: { value: Boolean(reply.landed) },
      url: { value: reply.landed },
      cause: { value: reply.cause },
    });
  }

  stop() {
    this.#worker.terminate();
    for (const answered of this.#waiting) answered({ status: 503 });
  }
}

// Of a file past every limit, only enough is read for the application to refuse it.
function withinReason(form) {
  const cut = new FormData();
  for (const [name, value] of form) {
    if (value.size > MOST_BYTES) cut.append(name, value.slice(0, MOST_BYTES + 1), value.name);
    else cut.append(name, value);
  }
  return cut;
}
