// On a computer, the app's pages come from its server and have addresses of their own.
import { start } from "./pages.js";

const open = (url) => window.open(url, "_blank");

start({
  fetch: (url, options) => fetch(url, options),
  address: () => location.pathname + location.search,
  href: (url) => url,
  openDocument: open,
  openWindow: open,
});
