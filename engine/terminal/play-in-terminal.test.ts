import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "chai";
import { build } from "rolldown";
import { eventually, isRunning, requireTmux, Terminal } from "../testing/tmux";
import { fakePlayers } from "./testing/fake-player";

const GAME = fileURLToPath(new URL("testing/echo-game.ts", import.meta.url));
const BLESSED = pathToFileURL(createRequire(import.meta.url).resolve("blessed")).href;

describe("playInTerminal, in tmux", () => {
  let built, folder, terminal, players;
  const saved = () => path.join(folder, "saved");
  const logged = (...lines) => terminal.waitFor(new RegExp(lines.join("\\b.*\\n.*")));
  const music = (nth) =>
    eventually(
      () => players.played()[nth],
      () => "the music to start",
    );
  const silence = () =>
    eventually(
      () => !players.played().some(({ pid }) => isRunning(pid)),
      () => "silence",
    );

  // Bundled once, since tsx takes longer to start it than most of these tests take to run.
  before(async function () {
    requireTmux(this);
    built = mkdtempSync(path.join(tmpdir(), "arcade-echo-"));
    await build({
      input: GAME,
      platform: "node",
      external: ["blessed"],
      output: {
        file: path.join(built, "game.mjs"),
        paths: { blessed: BLESSED },
      },
    });
  });
  after(() => built && rmSync(built, { recursive: true, force: true }));
  beforeEach(async () => {
    folder = mkdtempSync(path.join(tmpdir(), "arcade-terminal-"));
    players = fakePlayers(folder);
    const command = [process.execPath, path.join(built, "game.mjs"), saved()];
    terminal = new Terminal(command, { columns: 120, rows: 24, env: players.env });
    await terminal.waitFor("Play Recording");
  });
  afterEach(async () => {
    await terminal.close();
    rmSync(folder, { recursive: true, force: true });
  });

  it("passes on the mouse, latched keys, and true releases once the terminal has them", async () => {
    const rows = (await terminal.waitFor("a tap keeps going")).split("\n");
    const wide = rows.find((row) => row.includes("wide"));
    expect(wide.trim()).to.be.oneOf(["漢字🐸 wide", "字漢⭐ wide"]);

    const y = rows.findIndex((row) => row.includes("Play Recording"));
    const cell = `${rows[y].indexOf("Play") + 1};${y + 1}`;
    terminal.send(`\x1b[<0;${cell}M\x1b[<0;${cell}m`);
    await logged("pointerdown 450,450", "pointerup 450,450");

    terminal.press("Enter", "Up", "Space");
    await logged("keydown enter", "keyup enter", "keydown up", "keydown space", "keyup space");
    await terminal.waitFor("Holding up: tap the opposite key to stop");
    terminal.press("Down", "Escape");
    await logged("keyup up", "keydown down", "keyup down", "keydown escape");

    terminal.send("\x1b[?15u\x1b[C\x1b[32u\x1b[32;1:2u\x1b[1;1:3C\x1b[O");
    await logged("keydown right", "keydown space", "keyup right", "keyup space");
    expect(terminal.text()).not.to.contain("a tap keeps going");
  });

  it("stops the music on pause, mute, restart and quit, and leaves no file", async () => {
    terminal.press("l");
    const first = await music(0);
    for (const [index, key] of ["p", "m"].entries()) {
      terminal.press(key);
      await silence();
      terminal.press(key);
      expect((await music(index + 1)).bytes).to.be.below(first.bytes);
    }
    terminal.press("r");
    await silence();
    terminal.press("l");
    expect(isRunning((await music(3)).pid)).to.equal(true);
    terminal.press("q");
    expect(await terminal.exit()).to.eql({ code: 0, restored: true });
    await silence();
    expect(existsSync(path.dirname(first.file))).to.equal(false);
  });

  for (const [cause, code] of Object.entries({ "C-c": 130, SIGTERM: 143, SIGHUP: 129 })) {
    it(`restores the terminal and returns to its caller on ${cause}`, async () => {
      if (cause.startsWith("SIG")) process.kill(terminal.pid, cause);
      else terminal.press(cause);
      expect(await terminal.exit()).to.eql({ code, restored: true });
      expect(readFileSync(saved(), "utf8")).to.equal(`exit code ${code}`);
    });
  }

  it("returns to its caller and ends when the window is closed", async () => {
    await terminal.close();
    expect(readFileSync(saved(), "utf8")).to.equal("exit code 129");
  });

  it("restores the terminal after a crash, shows the error and stops the music", async () => {
    terminal.press("l");
    await music(0);
    terminal.resize(120, 60);
    terminal.press("x");
    expect(await terminal.exit()).to.eql({ code: 1, restored: true });
    expect(terminal.text()).to.contain("a crash of the view's own");
    await silence();
  });
});
