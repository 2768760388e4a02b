import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "rolldown";
import { viteAliasPlugin } from "rolldown/experimental";
import { builtFile, PACKAGE_ROOT } from "../../system/installation";
import { BROWSER_ALIASES } from "./browser-aliases";
import type { Notices } from "./notices";

/** Writes `dist/report/`: the scripts and the styles that go inside report.html and feedback/. */
export async function buildReportPage(notices: Notices): Promise<void> {
  const folder = path.join(PACKAGE_ROOT, "autograder", "class", "report", "page");
  const { output } = await build({
    cwd: PACKAGE_ROOT,
    input: path.join(folder, "main.tsx"),
    platform: "browser",
    plugins: [notices.plugin(PACKAGE_ROOT)],
    output: { file: builtFile("report", "page.js"), format: "iife", minify: true },
  });
  await build({
    cwd: PACKAGE_ROOT,
    input: path.join(folder, "..", "clips", "clip-worker.ts"),
    platform: "browser",
    // QuickJS would find its own file by this address, but it is handed the bytes.
    transform: { define: { "import.meta.url": '"report:///"' } },
    plugins: [viteAliasPlugin({ entries: BROWSER_ALIASES }), notices.plugin(PACKAGE_ROOT)],
    output: { file: builtFile("report", "worker.js"), format: "iife", minify: true },
  });
  if (/<\/script|<!--/i.test(output[0].code))
    throw new Error("The report's script cannot be inlined.");
  for (const name of ["base.css", "page.css"]) {
    const style = readFileSync(path.join(folder, name), "utf8").replace(
      /(?<=url\(")[^"]+/g,
      (font) => {
        const bytes = readFileSync(createRequire(import.meta.url).resolve(font));
        return `data:font/woff2;base64,${bytes.toString("base64")}`;
      },
    );
    writeFileSync(builtFile("report", name), style);
  }
}
