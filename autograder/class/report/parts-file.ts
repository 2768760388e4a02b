import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { builtFile } from "../../system/installation";
import { html, raw } from "./html";

/**
 * report.html, written a part at a time so that a class never has to fit in memory. Each part is
 * base 64 in an inert script element: the browser skips it, and no student's text can end it.
 */
export class PartsFile {
  bytes = 0;
  private readonly draft: string;
  private readonly descriptor: number;
  private readonly pictures = new Set<string>();
  private readonly script = readFileSync(builtFile("report", "page.js"), "utf8");

  constructor(
    private readonly file: string,
    title: string,
  ) {
    this.draft = `${file}.part`;
    this.descriptor = openSync(this.draft, "w");
    const style = ["base.css", "page.css"].map((name) =>
      readFileSync(builtFile("report", name), "utf8"),
    );
    const hash = createHash("sha256").update(this.script).digest("base64");
    // The Worker that makes clips needs eval, for QuickJS and the checks.
    const policy = `default-src 'none'; style-src 'unsafe-inline'; font-src data:; worker-src blob:; script-src 'sha256-${hash}' 'unsafe-eval'`;
    // prettier-ignore
    this.write(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}: class report</title>
<style>${raw(style.join(""))}</style>
<div id="app"><p class="notice">Opening the report. It needs JavaScript, and the whole file.</p></div>
`.toString());
  }

  add(name: string, value: unknown): void {
    this.addPacked(name, JSON.stringify(value));
  }

  addPacked(name: string, contents: string | Uint8Array): void {
    this.addBytes(name, deflateRawSync(contents));
  }

  /** Returns the name of its part. The same picture goes in once, whoever uses it. */
  addPicture(png: Uint8Array): string {
    const name = `picture-${createHash("sha256").update(png).digest("hex").slice(0, 16)}`;
    if (!this.pictures.has(name)) this.addBytes(name, png);
    this.pictures.add(name);
    return name;
  }

  /** The old report stays until the new one is whole. */
  async fill(work: () => Promise<void>): Promise<void> {
    try {
      try {
        await work();
        this.write(`<script>${this.script}</script>\n</html>\n`);
      } finally {
        closeSync(this.descriptor);
      }
      renameSync(this.draft, this.file);
    } finally {
      rmSync(this.draft, { force: true });
    }
  }

  private addBytes(name: string, bytes: Uint8Array): void {
    this.write(
      `<script type="text/plain" id="${name}">${Buffer.from(bytes).toString("base64")}</script>\n`,
    );
  }

  private write(text: string): void {
    writeFileSync(this.descriptor, text);
    this.bytes += text.length;
  }
}
