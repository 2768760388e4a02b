import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { decodePng } from "../../engine/core/png";
import { paletteIndex } from "../../engine/terminal/color";
import { fakePlayers } from "../../engine/terminal/testing/fake-player";
import { eventually, requireTmux, Terminal } from "../../engine/testing/tmux";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ARCADE = path.join(ROOT, "dist", "node", "arcade.js");
const UPDATE = "update(): void {";

describe("arcade play", () => {
  it("points to --web when there is no terminal", () => {
    const args = [ARCADE, "play", "froggy", "--solution"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect([status, stdout]).to.eql([2, ""]);
    expect(stderr).to.contain("needs a terminal").and.contain("--web");
  });

  describe("in tmux", () => {
    let folder, terminal, players;

    before(function () {
      requireTmux(this);
    });
    beforeEach(() => {
      folder = mkdtempSync(path.join(tmpdir(), "arcade-play-"));
      players = fakePlayers(folder);
      cpSync(path.join(ROOT, "solutions", "froggy"), path.join(folder, "mine"), {
        recursive: true,
      });
    });
    afterEach(async () => {
      await terminal.close();
      rmSync(folder, { recursive: true, force: true });
    });

    function arcade(args, env = {}) {
      const command = [process.execPath, ARCADE, ...args, "--dir", "mine"];
      terminal = new Terminal(command, { cwd: folder, env: { ...players.env, ...env } });
    }

    /** Puts `code` at the start of the solution's `Frog.update`, and returns its line. */
    function inUpdate(code) {
      const source = readFileSync(path.join(ROOT, "solutions", "froggy", "Frog.ts"), "utf8");
      const [before] = source.split(UPDATE);
      writeFileSync(path.join(folder, "mine", "Frog.ts"), source.replace(UPDATE, UPDATE + code));
      return before.split("\n").length;
    }

    /** Waits until every solid pixel of a tiny picture is on the screen at a pixel's place. */
    function showsPicture(name, left, top) {
      const file = path.join(ROOT, "dist", "packs", "froggy", "assets", "tiny", `${name}.png`);
      const { width, height, data } = decodePng(readFileSync(file));
      const solid = [...Array(width * height).keys()].filter((at) => data[at * 4 + 3] === 255);
      expect(solid).to.have.length.above(8);
      return terminal.waitFor(() => {
        const cells = terminal.cells();
        return solid.every((at) => {
          const y = top + Math.floor(at / width);
          const cell = cells[y >> 1]?.[left + (at % width)];
          const shown = y % 2 === 1 && cell?.text === "▄" ? cell.color : cell?.background;
          return shown === paletteIndex(Buffer.from(data).readUIntBE(at * 4, 3));
        });
      });
    }

    it("shows the frog in its own colours, hops with a sound, and follows resizes", async () => {
      arcade(["play", "froggy"], { TERM: "screen" });
      await showsPicture("frog_rest_forward", 40, 40);
      terminal.send("\x1b[");
      terminal.send("D");
      await showsPicture("frog_rest_left", 36, 40);
      await eventually(
        () => players.played().length,
        () => "the sound of a hop",
      );
      terminal.resize(120, 35);
      await showsPicture("frog_rest_left@6", 54, 60);
      terminal.resize(70, 20);
      await terminal.waitFor("too small: 70x20");
      terminal.resize(80, 24);
      await showsPicture("frog_rest_left", 36, 40);
      terminal.press("q");
      expect(await terminal.exit()).to.eql({ code: 0, restored: true });
    });

    it("is plain ASCII under NO_COLOR, with the student's output tamed, and silent with --mute", async () => {
      inUpdate(`console.log("{red-fg}x is", this.rect.x, "\\x1b[31m");`);
      arcade(["play", "froggy", "--mute"], { NO_COLOR: "1" });
      await terminal.waitFor("{red-fg}x is 480");
      terminal.press("Right");
      const rows = (await terminal.waitFor("x is 528")).split("\n");
      expect(rows.slice(0, 23).join("")).to.match(/^[ -~]+$/);
      expect(rows[20].slice(44, 48).trim()).not.to.equal("");
      const styled = terminal
        .cells()
        .flat()
        .filter((cell) => cell.bold || (cell.color ?? cell.background) !== undefined);
      expect(styled).to.eql([]);
      expect(players.played()).to.eql([]);
    });

    it("stops at an error and at an endless loop, and runs the mended file on r", async () => {
      const line = inUpdate("this.rect.size.grow();");
      arcade(["play", "froggy"]);
      expect(await terminal.waitFor(`Frog.ts:${line}`)).to.contain("this.rect.size.grow();");
      inUpdate("while (true) {}");
      terminal.press("r");
      expect(await terminal.waitFor(/endless|never end|forever/i)).to.match(/Frog\.ts:\d+/);
      inUpdate(`console.log("mended");`);
      terminal.press("r");
      expect(await terminal.waitFor(/tick \d+, Frog.ts:\d+: mended/)).not.to.contain("endless");
    });

    it("saves a recording on Ctrl-C, which replays the hop and ends", async () => {
      arcade(["play", "froggy", "--record", "game.json"]);
      await terminal.waitFor("arrows hop");
      terminal.press("Left");
      await showsPicture("frog_rest_left", 36, 40);
      terminal.press("p", ".");
      const [, tick] = /tick (\d+)/.exec(await terminal.waitFor("PAUSED"));
      terminal.press("C-c");
      expect(await terminal.exit()).to.eql({ code: 130, restored: true });
      const { ticks, inputs } = JSON.parse(readFileSync(path.join(folder, "game.json"), "utf8"));
      expect(ticks).to.be.at.least(Number(tick));
      expect(inputs.map(({ type, key }) => `${type} ${key}`)).to.eql([
        "keydown left",
        "keyup left",
      ]);
      await terminal.close();

      arcade(["replay", "game.json"]);
      expect(await terminal.waitFor("ENDED")).to.contain(`tick ${ticks},`);
      await showsPicture("frog_rest_left", 36, 40);
    });
  });
});
