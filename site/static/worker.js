// Python, the application and its folder, away from the page so that nothing there waits on them.
import { PACKS, PYODIDE } from "./built.js";

const FIRST = ["python", "library", "playaid"];
const KEPT = "/playaid"; // also the name of the browser's database
const download = fetch.bind(self);
let python;
let site;
let keeps = name !== "spare";

let queue = start().catch((error) => fail("failed", error));
onmessage = ({ data, ports }) => {
  queue = queue.then(async () => ports[0].postMessage(await answer(data))).catch((error) => fail("stopped", error));
};

function fail(news, error) {
  console.error(error);
  postMessage({ news: error instanceof WebAssembly.CompileError ? "too-old" : news });
  return new Promise(() => {}); // and nothing more is answered
}

async function start() {
  // A page's bar gives three quarters to the download, and the rest to the steps after it.
  const whole = FIRST.reduce((sum, pack) => sum + PACKS[pack].size, 0);
  let loaded = 0;
  const count = (bytes) => postMessage({ done: (0.75 * (loaded += bytes)) / whole, loaded, whole });
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library, application] = await Promise.all([
    import("./pyodide.js"),
    import("./pyodide.asm.js"),
    ...FIRST.map((pack) => unpacked(pack, count)),
  ]);
  if (!WebAssembly.validate(wasm)) throw new WebAssembly.CompileError("This browser cannot run Python.");
  // Pyodide asks for these two by address. It is handed them, and can fetch nothing else.
  const inHand = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library };
  self.fetch = async (url) => new Response(take(inHand, String(url).split("/").pop()), { headers: { "Content-Type": "application/wasm" } });
  python = await loadPyodide({ createPyodideModule, indexURL: "./", packageBaseUrl: "./", lockFileContents: PYODIDE });
  postMessage({ done: 0.85 });

  python.unpackArchive(application, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  postMessage({ done: 0.9 });
  const later = Object.entries(PACKS).flatMap(([pack, { modules }]) => modules.map((module) => [module, pack]));
  site = python.pyimport("host").Site(location.pathname.split("/").at(-2), python.toPy(new Map(later)));

  python.FS.mkdir(KEPT);
  if (keeps) {
    python.FS.mount(python.FS.filesystems.IDBFS, {}, KEPT);
    keeps = await alone(() => sync("in")).then(() => true, () => false);
    if (!keeps) postMessage({ news: "refused" });
  }
  postMessage({ done: 1 });
}

function take(files, name) {
  const data = files[name];
  delete files[name];
  return data;
}

async function unpacked(pack, count = () => {}) {
  const url = new URL(`../${PACKS[pack].path}`, location.href);
  // On a first visit this worker is older than the service worker, which may not serve it.
  const response = (await self.caches?.match(url).catch(() => null)) ?? (await download(url));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function answer(request) {
  for (;;) {
    const reply = await (keeps ? alone(() => askAndKeep(request)) : ask(request));
    if (!reply.needs) return reply;
    const pack = await unpacked(reply.needs).catch(() => null);
    if (!pack) return plain(site.trouble("download"));
    site.add(pack);
  }
}

// Another window may have changed the folder. What cannot be kept is undone by the next reading.
async function askAndKeep(request) {
  const refusal = (error) => {
    python.FS.filesystems.IDBFS.quit(); // so that it connects afresh
    return plain(site.trouble(error?.name === "QuotaExceededError" ? "full" : "storage"));
  };
  const unread = await sync("in").catch(refusal);
  if (unread) return unread;
  const reply = ask(request);
  return (await sync("out").catch(refusal)) ?? reply;
}

const ask = ({ url, method, type, body }) => plain(site.answer(url, method, type, body));

function plain(dictionary) {
  const reply = dictionary.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  dictionary.destroy();
  return reply;
}

function sync(way) {
  return new Promise((done, failed) => python.FS.syncfs(way === "in", (error) => (error ? failed(error) : done())));
}

// Locks are only for sites on https, or on this device.
function alone(job) {
  return navigator.locks ? navigator.locks.request(KEPT, job) : job();
}
