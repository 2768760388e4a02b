import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { launchBrowser } from "../../engine/testing/browser";
import { ARCADE, scratch } from "../testing/command";
import { workspace } from "./testing/serving";

(process.platform === "linux" ? describe : describe.skip)("opening a browser", () => {
  it("puts no secret on a command line, and still leads to the page", async function () {
    const browser = await launchBrowser(this);
    const bin = scratch({
      "xdg-open": '#!/bin/sh\nprintf %s "$*" > "$0.part"; mv "$0.part" "$0.args"\n',
    });
    const [opener, home] = [path.join(bin, "xdg-open"), scratch()];
    chmodSync(opener, 0o755);
    const env = { PATH: `${bin}:${process.env.PATH}`, HOME: home, BROWSER: "xdg-open" };
    const child = spawn(process.execPath, [ARCADE, "web"], { cwd: workspace(), env });
    const closed = once(child, "close");
    try {
      const [url] = /http:\S+/.exec(String(await once(child.stdout, "data")));
      while (!existsSync(`${opener}.args`)) await pause(20);
      const opened = readFileSync(`${opener}.args`, "utf8");
      expect(opened).not.to.contain(new URL(url).pathname.slice(1, -1));
      expect(statSync(path.dirname(opened)).mode & 0o077).to.equal(0);
      const page = await browser.newPage();
      await page.route(/api\/progress/, (call) => call.abort());
      await page.goto(pathToFileURL(opened).href, { waitUntil: "commit" });
      await page.getByRole("link", { name: "Work on it: Froggy" }).waitFor();
      expect([page.url(), await page.context().cookies()]).to.eql([url, []]);
    } finally {
      child.kill("SIGINT");
      await Promise.all([closed, browser.close()]);
    }
    expect(readdirSync(home)).to.eql([]);
  });
});
