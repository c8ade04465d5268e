// Runs the build inside Pyodide, since bytecode must come from the interpreter that will load it.
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const [checkout, tools, site] = process.argv.slice(2).map((path) => resolve(path));
const require = createRequire(join(tools, "package.json"));
if (existsSync(site) && readdirSync(site).length && !existsSync(join(site, "offline.js"))) {
  console.error(`${site} holds something other than a site, so it has been left alone. Name another folder.`);
  process.exit(2);
}

const built = mkdtempSync(join(tmpdir(), "playaid-site-"));
try {
  await drawIcons();
  const python = await require("pyodide").loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  for (const [name, folder] of Object.entries({ checkout, tools, built })) python.mountNodeFS(`/${name}`, folder);
  python.runPython("import sys; sys.path[:0] = ['/checkout/site/build']; import layout; layout.build()");
  rmSync(site, { recursive: true, force: true });
  cpSync(built, site, { recursive: true });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(built, { recursive: true });
}

// A home screen wants a PNG that fills its square, with room to round the corners.
async function drawIcons() {
  const { Resvg, initWasm } = require("@resvg/resvg-wasm");
  await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const drawing = readFileSync(join(checkout, "templates/app/static/icon.svg"), "utf8").replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"');
  const background = drawing.match(/fill="(#\w+)"/)[1];
  for (const value of [192, 512]) {
    writeFileSync(join(built, `icon-${value}.png`), new Resvg(drawing, { background, fitTo: { mode: "width", value } }).render().asPng());
  }
}
