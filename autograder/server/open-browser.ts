import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import open from "open";

/** Long enough for a slow machine to start its browser. */
const FORWARDING_PAGE_LIFE_MS = 120_000;

/** Opens an address without putting it on a command line, which every user of a machine can read. */
export async function openBrowser(url: string, giveUp: () => void): Promise<void> {
  try {
    const browser = await open(writeForwardingPage(url));
    browser.once("error", giveUp).once("exit", (code) => code && giveUp());
  } catch {
    giveUp();
  }
}

/** In a folder that only this user can read. Ubuntu's browsers see neither /tmp nor a hidden one. */
function writeForwardingPage(url: string): string {
  const folder = mkdtempSync(path.join(os.homedir(), "arcade-opening-"));
  const remove = (): void => {
    process.off("exit", remove);
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", remove);
  setTimeout(remove, FORWARDING_PAGE_LIFE_MS).unref();
  const page = path.join(folder, "open.html");
  const html = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${url}">
<title>Arcade Workbench</title>
<a href="${url}">Open Arcade Workbench</a>
`;
  writeFileSync(page, html, { mode: 0o600 });
  return page;
}
