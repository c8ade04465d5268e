// The set-up screen: faults beside their fields, odds that follow the typing, and typing that outlasts a reload.
import { send, submit } from "./pages.js";

const PAUSE = 250; // milliseconds after the last key
const UNSENT = "playaid-set-up";
let timer;
let edits = 0; // to any field, whether or not the odds follow it
let changes = 0;
let wantsFine; // the change whose rough odds are showing
const working = new Set();

export function listen() {
  addEventListener("input", ({ target }) => {
    if (target.form?.id !== "set-up") return;
    edits += 1;
    remember(target.form, typedIn(target.form));
    if ("send" in target.dataset || "aside" in target.dataset) return;
    target.form.querySelector(".undo button")?.setAttribute("disabled", ""); // it would take this typing with it
    changes += 1;
    document.getElementById("odds").classList.add("stale");
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
  for (const name of ["dragover", "dragleave", "drop"]) addEventListener(name, onDrag);
}

export function arrived(before) {
  const form = document.getElementById("set-up");
  if (!form) return;
  changes += 1;
  mark(form, JSON.parse(form.dataset.faults), JSON.parse(form.dataset.cautions));
  if (before) remember(form, []); // this is the answer to the whole form
  else restore(form);
  refresh();
}

const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const stateOf = (field) => (isTick(field) ? field.checked : field.value);
const shapeOf = (form) => typedIn(form).map(({ name }) => name).join();

// Without the controls that act as buttons, and what a button's answer has left in the page.
function typedIn(form) {
  return [...form.querySelectorAll("input, select, textarea")].filter(({ dataset }) => !dataset.send && !("passing" in dataset));
}

// The application hears of typing only after a pause, and in its turn. Until then this tab holds it.
function remember(form, fields) {
  const held = new Set(fields);
  const states = typedIn(form).map((field) => (held.has(field) ? stateOf(field) : null));
  try {
    sessionStorage.setItem(UNSENT, JSON.stringify({ shape: shapeOf(form), states }));
  } catch {} // storage is refused or full
}

function restore(form) {
  let unsent;
  try {
    unsent = JSON.parse(sessionStorage.getItem(UNSENT));
  } catch {} // storage is refused
  if (unsent?.shape !== shapeOf(form)) return; // a button has changed it since, and took the typing along
  const lost = typedIn(form)
    .map((field, place) => [field, unsent.states[place]])
    .filter(([field, state]) => state !== null && state !== stateOf(field));
  for (const [field, state] of lost) {
    field[isTick(field) ? "checked" : "value"] = state;
    field.closest("details")?.setAttribute("open", "");
  }
  if (lost.some(([field]) => "send" in field.dataset)) submit(form);
}

// Rough odds follow the typing, and never wait for fine ones. Each sort has one request at a time.
async function refresh(sort = "rough") {
  if (working.has(sort)) return;
  working.add(sort);
  try {
    while (document.getElementById("set-up") && (sort === "rough" || wantsFine === changes)) {
      const [seen, sent] = [changes, edits];
      const form = document.getElementById("set-up");
      const body = new FormData(form);
      for (const file of form.querySelectorAll("[type=file]")) body.delete(file.name);
      const response = await send(sort === "fine" ? "/set-up/odds?fine" : "/set-up/odds", { method: "POST", body });
      if (!response.ok) break;
      const found = await response.json();
      const isKept = sort === "rough" && sent === edits && form.isConnected;
      if (isKept) remember(form, form.querySelectorAll("[data-aside]")); // which are no part of a set-up
      if (seen !== changes || !form.isConnected) continue;
      showOdds(form, found);
      if (found.final) break;
      wantsFine = seen;
      setTimeout(refresh, 2 * PAUSE, "fine");
      break;
    }
  } finally {
    working.delete(sort);
  }
}

function showOdds(form, { faults, cautions, pace, html, final }) {
  mark(form, faults, cautions);
  if (pace) document.getElementById("pace").textContent = pace; // kept through a fault, so that the page does not jump
  const odds = document.getElementById("odds");
  odds.innerHTML = html;
  odds.classList.remove("stale");
  odds.dataset.final = final;
}

function mark(form, faults, cautions) {
  for (const old of form.querySelectorAll(".fault, .caution")) old.remove();
  for (const old of form.querySelectorAll("[data-hint]")) {
    old.removeAttribute("aria-invalid");
    if (old.dataset.hint) old.setAttribute("aria-describedby", old.dataset.hint);
    else old.removeAttribute("aria-describedby");
  }
  for (const [name, message] of Object.entries({ ...cautions, ...faults })) {
    const field = form.elements[name] ?? form.elements[`${name}.0`];
    if (!field?.closest || field.type === "hidden") continue;
    const className = name in faults ? "fault" : "caution";
    const note = Object.assign(document.createElement("p"), { className, id: `fault-${name}`, textContent: message });
    field.dataset.hint ??= field.getAttribute("aria-describedby") ?? "";
    field.setAttribute("aria-describedby", `${note.id} ${field.dataset.hint}`.trim());
    (field.closest("label") ?? field.parentElement).after(note);
    if (!(name in faults)) continue;
    field.setAttribute("aria-invalid", "true");
    field.closest("details")?.setAttribute("open", "");
  }
}

function onDrag(event) {
  const side = event.target.closest?.("[data-drop]");
  if (!side || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  side.classList.toggle("dropping", event.type === "dragover");
  if (event.type !== "drop") return;
  const input = side.querySelector("[type=file]");
  input.files = event.dataTransfer.files;
  submit(input.form, null, input.dataset.send);
}
