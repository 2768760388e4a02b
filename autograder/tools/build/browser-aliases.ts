import path from "node:path";
import { fileURLToPath } from "node:url";

const RUNNER = fileURLToPath(new URL("../../runner", import.meta.url));

/** What a bundle for a browser has in the place of modules that suit only Node. */
export const BROWSER_ALIASES = [
  { find: /^mocha\/lib\/.+/, replacement: path.join(RUNNER, "mocha-in-browser.ts") },
  // The same functions on the browser's own decoders, without the tables of code pages.
  { find: "@exodus/bytes/encoding-lite.js", replacement: "@exodus/bytes/encoding-browser.js" },
];
