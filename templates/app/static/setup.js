// The set-up screen: faults beside their fields, and odds that follow the typing.
import { send, submit } from "./pages.js";

const PAUSE = 250; // milliseconds after the last key
let timer;
let changes = 0;
let wantsFine; // the change whose rough odds are showing
const working = new Set();

export function listen() {
  addEventListener("input", ({ target }) => {
    if (target.form?.id !== "set-up" || "send" in target.dataset || "aside" in target.dataset) return;
    changes += 1;
    document.getElementById("odds").classList.add("stale");
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
  for (const name of ["dragover", "dragleave", "drop"]) addEventListener(name, onDrag);
}

export function arrived() {
  const form = document.getElementById("set-up");
  if (!form) return;
  changes += 1;
  mark(form, JSON.parse(form.dataset.faults));
  refresh();
}

// Rough odds follow the typing, and never wait for fine ones. Each sort has one request at a time.
async function refresh(sort = "rough") {
  if (working.has(sort)) return;
  working.add(sort);
  try {
    while (document.getElementById("set-up") && (sort === "rough" || wantsFine === changes)) {
      const seen = changes;
      const form = document.getElementById("set-up");
      const body = new FormData(form);
      for (const file of form.querySelectorAll("[type=file]")) body.delete(file.name);
      const response = await send(sort === "fine" ? "/set-up/odds?fine" : "/set-up/odds", { method: "POST", body });
      if (!response.ok) break;
      const found = await response.json();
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

function showOdds(form, { faults, html, final }) {
  mark(form, faults);
  const odds = document.getElementById("odds");
  odds.innerHTML = html;
  odds.classList.remove("stale");
  odds.dataset.final = final;
}

function mark(form, faults) {
  for (const old of form.querySelectorAll(".fault")) old.remove();
  for (const old of form.querySelectorAll("[aria-invalid]")) {
    old.removeAttribute("aria-invalid");
    if (old.dataset.hint) old.setAttribute("aria-describedby", old.dataset.hint);
    else old.removeAttribute("aria-describedby");
  }
  for (const [name, message] of Object.entries(faults)) {
    const field = form.elements[name] ?? form.elements[`${name}.0`];
    if (!field?.closest || field.type === "hidden") continue;
    const note = Object.assign(document.createElement("p"), { className: "fault", id: `fault-${name}`, textContent: message });
    field.setAttribute("aria-invalid", "true");
    field.dataset.hint ??= field.getAttribute("aria-describedby") ?? "";
    field.setAttribute("aria-describedby", `${note.id} ${field.dataset.hint}`.trim());
    (field.closest("label") ?? field.parentElement).after(note);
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
