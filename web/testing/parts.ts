import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { fileRoute, serve } from "../../autograder/server/http";
import { scratch } from "../../autograder/testing/command";

/** A bare page on which `globalThis.parts` has the exports of one of the view's own files. */
export async function partsPage(file: URL) {
  const { output } = await build({
    input: fileURLToPath(file),
    platform: "browser",
    write: false,
    logLevel: "silent",
    output: { format: "iife", name: "parts" },
  });
  const files = { "index.html": '<script src="parts.js"></script>', "parts.js": output[0].code };
  return serve([fileRoute(/^(.*)$/, scratch(files), Object.keys(files))], 0);
}
