// Every link and form goes through the host, and the screen that comes back is swapped in.
import * as game from "./game.js";
import * as setup from "./setup.js";

const SCREENS = [game, setup];
const RETRY = 1500; // milliseconds
export let host;
let busy = false;
let lost;
let visits = 0; // under way

export function start(given) {
  host = given;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<div id="said" class="unseen" role="status"></div>
     <div id="lost" class="notice" role="alert" hidden>The connection to playaid is lost. Is it still running?
       Everything up to now is saved, and this will go on by itself when it is back.</div>`,
  );
  lost = document.getElementById("lost");
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  addEventListener("change", onChange);
  addEventListener("popstate", () => visit(host.address()));
  for (const screen of SCREENS) screen.listen();
  arrived(null);
}

// Waits out a lost connection. An answer names its prompt, so sending it twice does no harm.
export async function send(url, options = {}) {
  for (;;) {
    try {
      const response = await host.fetch(url, options);
      lost.hidden = true;
      return response;
    } catch {
      const uppermost = document.querySelector("dialog[open]") ?? document.body;
      if (lost.parentElement !== uppermost) uppermost.append(lost);
      lost.hidden = false;
      await new Promise((wake) => setTimeout(wake, RETRY));
    }
  }
}

export async function visit(url, options = {}, remember = false) {
  const from = host.address().split("?")[0];
  visits += 1;
  document.body.classList.add("waiting");
  try {
    const response = await send(url, options);
    if (response.headers.get("Content-Disposition")?.startsWith("attachment")) return await save(response);
    if (response.headers.get("Content-Security-Policy")?.startsWith("sandbox")) return host.openDocument(url);
    const html = await response.text();
    if (host.address().split("?")[0] !== from) return; // they have gone elsewhere meanwhile
    const landed = response.redirected ? pathOf(response.url) : options.method === "POST" ? host.address() : url;
    const moved = landed.split("?")[0] !== from;
    if (remember) history[moved ? "pushState" : "replaceState"](null, "", host.href(landed));
    show(html, moved);
  } finally {
    visits -= 1;
    document.body.classList.toggle("waiting", visits > 0);
  }
}

export function show(html, moved = false) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const before = document.getElementById("screen");
  const after = page.getElementById("screen");
  const same = !moved && before.className === after.className;
  const { name, value } = document.activeElement ?? {};
  const pressed = document.activeElement?.tagName === "BUTTON";
  if (same) for (const open of before.querySelectorAll("details[open][id]")) page.getElementById(open.id)?.setAttribute("open", "");
  for (const image of before.querySelectorAll("img[src^='blob:']")) URL.revokeObjectURL(image.src);
  host.prepare?.(after);
  const top = scrollY;
  document.title = page.title;
  before.replaceWith(after);
  scrollTo(0, same ? top : 0);
  const again = same && name && [...document.getElementsByName(name)].find((e) => !(pressed || e.type === "radio") || e.value === value);
  const heading = after.querySelector("h1");
  heading.tabIndex = -1;
  (after.querySelector(".notice [autofocus]") || again || heading).focus({ preventScroll: true });
  arrived(same ? before : null);
  after.querySelector(".parts .notice")?.scrollIntoView({ block: "nearest" });
}

function arrived(before) {
  for (const screen of SCREENS) screen.arrived(before);
  loadPictures([...document.querySelectorAll("img[data-src]")]);
}

async function loadPictures(images) {
  for (const image of images) {
    if (!image.isConnected) return;
    const response = await send(image.dataset.src);
    if (response.ok) image.src = URL.createObjectURL(await response.blob());
  }
}

async function save(response) {
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function pathOf(url) {
  const { pathname, search } = new URL(url);
  return pathname + search;
}

function onClick(event) {
  if (event.target.closest("[data-back]")) return visit(host.address());
  const link = event.target.closest("#screen a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const url = link.getAttribute("href").replace(/^[^#]*#/, ""); // on the site, an address follows the #
  if ("window" in link.dataset) host.openWindow(url);
  else if (link.target) host.openDocument(url);
  else visit(url, {}, true);
}

function onSubmit(event) {
  if (event.target.method === "dialog") return;
  event.preventDefault();
  const button = event.submitter;
  if (button?.dataset.sure && !confirm(button.dataset.sure)) return;
  submit(event.target, button);
}

function onChange({ target }) {
  if ("send" in target.dataset) submit(target.form, null, target.dataset.send);
}

export async function submit(form, button, action) {
  if (busy) return;
  const data = new FormData(form);
  if (button?.name) data.append(button.name, button.value);
  if (action) data.set("do", action);
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const label = button?.innerHTML;
  const sent = new Map([...form.elements].map((field) => [field, stateOf(field)]));
  busy = true;
  if (button?.dataset.slow) button.textContent = button.dataset.slow;
  try {
    if (form.method === "post") return await visit(url, { method: "POST", body: data }, true);
    const pairs = "oldestFirst" in form.dataset ? [...data].reverse() : [...data];
    const asked = `${url}?${new URLSearchParams(pairs)}`;
    const elsewhere = (form.target || button?.formTarget) && !(button && "download" in button.dataset);
    if (elsewhere && data.keys().next().value) host.openDocument(asked);
    else await visit(asked, {}, true);
  } finally {
    busy = false;
    if (button?.dataset.slow) button.innerHTML = label;
    if (form.querySelector("[data-send]")) carryOver(form, sent);
  }
}

const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const stateOf = (field) => (isTick(field) ? field.checked : field.value);

// What was typed or picked while a form was on its way is done again in the form that came back.
function carryOver(form, sent) {
  const fields = [...(document.querySelector(`form[action="${CSS.escape(form.getAttribute("action"))}"]`)?.elements ?? [])];
  const changed = [];
  for (const [old, was] of sent) {
    if (stateOf(old) === was || old.type === "file" || (old.type === "radio" && !old.checked)) continue;
    const field = fields.find(({ name, value }) => name === old.name && (!isTick(old) || value === old.value));
    if (!field || (field !== old && stateOf(field) !== was)) continue;
    field[isTick(old) ? "checked" : "value"] = stateOf(old);
    if (typeof old.selectionStart === "number") field.setSelectionRange(old.selectionStart, old.selectionEnd);
    changed.push(field);
  }
  for (const field of changed) for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}
