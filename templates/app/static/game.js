// A game's screens: the marker slides, new dice tumble, new words arrive in view, and keys press buttons.
import { host, send, show, visit } from "./pages.js";

const FOLLOW = 400; // milliseconds between the players' screen's looks at the game
let showsRule = matchMedia("(min-width: 801px)").matches;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function listen() {
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("change", ({ target }) => target.id === "ruled" && fitRuling(target));
  // Another tab, or the terminal, may have played on.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && document.querySelector("[data-version]") && !document.querySelector("dialog[open]")) visit(host.address());
  });
}

export function arrived(before) {
  const follows = document.querySelector("[data-follows]");
  if (follows) follow(follows);
  const story = document.getElementById("story");
  if (!story) return;
  const fresh = before ? compare(before) : [];
  // Where there is room, the rule shows until it is shut.
  const rule = document.getElementById("rule-here");
  if (rule) rule.open = showsRule = before?.querySelector("#rule-here")?.open ?? showsRule;
  story.scrollTop = location.href.endsWith("?all") && !fresh.length ? 0 : story.scrollHeight;
  const first = fresh[0] ?? (before ? null : all(".told").at(-1));
  // The start of what is new matters more than its end.
  if (first && !location.href.endsWith("?all")) story.scrollTop = Math.min(story.scrollTop, first.parentElement.offsetTop + first.offsetTop - 12);
  document.getElementById("said").textContent = fresh.map((told) => told.textContent).join(" ");
  document.getElementById("question")?.focus({ preventScroll: true });
  if (document.getElementById("ruled")) fitRuling(document.getElementById("ruled"));
  if (before) reopenRefused(before);
}

// A dialog whose answer changed nothing comes back as it was filled in, with the reason.
function reopenRefused(before) {
  const dialog = before.querySelector("dialog[open]");
  const reason = document.querySelector(".turn [role=alert]");
  const [was, now] = [before, document].map((screen) => screen.querySelector("[data-version]")?.dataset.version);
  if (!dialog || !reason || was !== now) return;
  dialog.close();
  dialog.querySelector("[role=alert]")?.remove();
  dialog.firstElementChild.after(reason);
  document.getElementById(dialog.id).replaceWith(dialog);
  dialog.showModal();
}

function compare(before) {
  const were = all(".track", before).map((track) => track.dataset.at);
  all(".track").forEach((track, n) => {
    const at = track.dataset.at;
    track.dataset.at = were[n] ?? at;
    getComputedStyle(track.lastElementChild).left; // so that it starts from there
    track.dataset.at = at;
  });
  const thrown = new Map(all(".dice p", before).map((p) => [p.firstElementChild.textContent, all("b", p).length]));
  for (const p of all(".dice p")) {
    for (const die of all("b", p).slice(thrown.get(p.firstElementChild.textContent) ?? 0)) die.classList.add("thrown");
  }
  const lay = new Set(all(".tray li", before).map((die) => die.textContent));
  for (const die of all(".tray li")) if (!lay.has(die.textContent)) die.firstElementChild.classList.add("thrown");
  const told = new Set(all(".told", before).map((p) => p.textContent));
  const fresh = all(".told").filter((p) => !told.has(p.textContent));
  for (const p of fresh) p.classList.add("fresh");
  return fresh;
}

async function follow(screen) {
  while (screen.isConnected) {
    await new Promise((wake) => setTimeout(wake, FOLLOW));
    if (document.hidden) continue; // a tablet may put it to sleep in mid-request, with the site's storage locked
    const response = await send(screen.dataset.follows);
    if (response.status === 200 && screen.isConnected) show(await response.text());
  }
}

function onClick({ target }) {
  const button = target.closest("[data-opens], [data-rewrite]");
  if (!button) return;
  button.closest("dialog")?.close();
  const dialog = document.getElementById(button.dataset.opens ?? "rewrite");
  if (button.dataset.rewrite) {
    dialog.querySelector("[name=number]").value = button.dataset.rewrite;
    dialog.querySelector("textarea").value = button.previousElementSibling.textContent;
  }
  dialog.showModal();
}

function onKey(event) {
  const { key, target } = event;
  if (!document.querySelector(".turn") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (target.matches("textarea") && key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    return target.form.querySelector(".main").click();
  }
  if (target.matches("input, textarea, select") || document.querySelector("dialog[open]")) return;
  if (/^\d$/.test(key) && document.getElementById("faces")) return document.getElementById("faces").focus();
  const wanted = key === "Enter" && !target.matches("button, a, summary") ? ".turn .advised" : `.turn [data-key="${CSS.escape(key.toLowerCase())}"]`;
  const button = document.querySelector(wanted);
  if (!button) return;
  event.preventDefault();
  button.click();
}

// The field for a ruling's new value is a number or a list, as its subject needs.
function fitRuling(subject) {
  const { sets, who, now, range, items } = subject.selectedOptions[0].dataset;
  const { elements } = subject.form;
  const [number, list] = elements.to;
  elements.sets.value = sets;
  elements.who.value = who;
  number.hidden = number.disabled = !range;
  list.hidden = list.disabled = Boolean(range);
  list.setAttribute("aria-label", "To");
  if (range) [number.min, number.max, number.value] = [...range.split(" "), now];
  list.replaceChildren(...JSON.parse(items).map(([answer, label]) => new Option(label, answer)));
}
