// On the site, the app's pages come from a worker, and their addresses follow the #.
import { Engine } from "./engine.js";
import { hideDoors, say, told } from "./notices.js";
import { start, visit } from "./static/pages.js";

const engine = new Engine(told);
const address = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
const href = (url) => `${location.pathname}${location.search}#${url}`;
const isLoading = () => document.querySelector("#screen .starting");
let spare;
let hasAskedToLast = false;

async function fetchPage(url, options = {}) {
  if (!url.startsWith("/set-up")) {
    spare?.stop();
    spare = null;
  }
  // Fine odds take seconds, for which every button would have to wait.
  if (url === "/set-up/odds?fine") return (spare ??= new Engine(() => {}, true)).fetch(url, options);
  const response = await engine.fetch(url, options);
  if (response.cause === "full" && url === "/set-up/odds") say("full"); // which has no page to say it on
  if (response.redirected || url === "/bring-in") askToLast();
  return response;
}

// Firefox puts the question to its user, so it waits until there is something to keep.
async function askToLast() {
  if (hasAskedToLast) return;
  hasAskedToLast = true;
  showIfLasting(await navigator.storage?.persist?.().catch(() => false));
}

function showIfLasting(isLasting) {
  document.getElementById("not-lasting").hidden = isLasting;
}

function prepare(screen) {
  for (const link of screen.querySelectorAll("a[href^='/']")) link.href = href(link.getAttribute("href"));
}

function openDocument(url) {
  if (isLoading()) location.replace(`document.html#${url}`);
  else open(`document.html#${url}`, "_blank", "noopener");
}

// Only once the app is up, so that the rest of it does not download in the first chase's way.
async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
  await navigator.serviceWorker.ready;
  // From a home screen it may stay open for weeks. With no network there is nothing to be done.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  say("offline");
}

if (navigator.serviceWorker?.controller) navigator.serviceWorker.oncontrollerchange = () => say("newer");
if (address() !== "/") hideDoors();
start({
  fetch: fetchPage,
  address,
  href,
  openDocument,
  openWindow: (url) => open(href(url), "_blank", "noopener"),
  prepare,
});
await visit(address());
if (isLoading() && !document.body.classList.contains("waiting")) await visit("/", {}, true); // it was a download
navigator.storage?.persisted?.().then(showIfLasting, () => {});
keepForOffline().catch(() => say("online-only"));
