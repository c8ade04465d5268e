// A journal or a script, in a window of its own. It has its own engine, since a phone puts other tabs to sleep.
import { Engine } from "./engine.js";
import { told } from "./notices.js";

const url = location.hash.slice(1);
const engine = new Engine(told);
const response = url.startsWith("/") && (await engine.fetch(url));
engine.stop();
if (response.headers?.get("Content-Security-Policy")?.startsWith("sandbox")) {
  const printer = document.getElementById("printer").innerHTML;
  const page = await response.text();
  document.open();
  document.write(page, printer);
  document.close();
} else {
  location.replace(`./#${url}`); // where the app says what is wrong
}
