import { expect } from "chai";
import { paletteIndex } from "../../../engine/terminal/color";
import { MARK_COLORS } from "../../../engine/terminal/paint/surface";
import { requireTmux, Terminal } from "../../../engine/testing/tmux";
import { ARCADE, scratch } from "../../testing/command";
import { froggyFiles, froggyWorkspace } from "../../testing/froggy";

type Edit = [file: string, find: string, replace: string];

const COPY_THROWN_AWAY: Edit = ["Frog.ts", "this.rect.clampIp(", "this.rect.clamp("];
const PRINTS: Edit = ["Frog.ts", "update(): void {", '$& console.log("y", this.rect.y);'];
const CRASHES: Edit = ["Road.ts", "this.keepOutOfSight(front);", "this.keepOutOfSight(null!);"];

describe("stepping through a failure in tmux", () => {
  let terminal: Terminal;
  before(function () {
    requireTmux(this);
  });
  afterEach(() => terminal.close());

  const start = (args, options) =>
    (terminal = new Terminal([process.execPath, ARCADE, ...args], options));
  const press = (key, wanted) => (terminal.press(key), terminal.waitFor(wanted));

  it("starts at arcade why's top suspect, and goes both ways with values, picture and prints", async () => {
    start(["why", "froggy", "--dir", scratch(froggyFiles(COPY_THROWN_AWAY, PRINTS))], {});
    await terminal.waitFor("Enter steps through it");
    await press("Enter", /WRONG HERE[^]*> \d+ +this.rect.clamp\(SCREEN\);[^]*which nothing keeps/);
    await press("Home", "before the first tick");
    await press("Enter", /WRONG HERE[^]*this.rect is Rect\(\d+, -6, 48, 48\)/);
    const failing = await terminal.waitFor(/printed +tick[^]*Frog.ts:\d+: y 0/);
    const tick = Number(/tick (\d+) of/.exec(failing)![1]);
    expect(failing).to.match(new RegExp(`tick ${tick}, Frog.ts:\\d+: y 0`));

    const cells = terminal.cells();
    const green = paletteIndex(MARK_COLORS.expected);
    expect(cells.flat().filter(({ background }) => background === green)).to.have.length.above(3);
    const rows = failing.split("\n");
    const row = rows.findIndex((text) => text.includes('=== "right"'));
    const colorOf = (code: string) => cells[row][rows[row].indexOf(code)].color!;
    expect(colorOf("this.rect.x")).to.be.below(colorOf("if ("));

    await press("Up", /> \d+ +if \(this.direction === "right"\)[^]*so false/);
    await press("Down", /> \d+ +this.rect.clamp/);
    await press("Right", "It ends here");
    // The check only starts the hop on the tick before, and the line is found again beyond that.
    await press("Left", `tick ${tick - 1} of`);
    await press("Left", new RegExp(`tick ${tick - 2} of[^]*> \\d+ +this.rect.clamp`));
    await press("Tab", "Tab code");
    terminal.press("q");
    expect(await terminal.exit()).to.eql({ code: 0, restored: true });
    expect(terminal.text()).to.contain("which nothing keeps").and.not.contain("Enter steps");
  });

  it("goes from the dashboard to a crash, out to its caller, over calls and back", async () => {
    start([], { cwd: froggyWorkspace(froggyFiles(CRASHES)), env: { NO_COLOR: "1" } });
    await terminal.waitFor("Next to mend");
    await press("s", "PgUp/PgDn scroll");
    await terminal.waitFor("Suspect 1");
    await press("End", "WRONG HERE");
    await terminal.waitFor(/Road.update:\d+ > Road.keepOutOfSight \(Road.ts\)/);
    await press("o", /> \d+ +this.keepOutOfSight\(null!\)/);
    await press("b", /> \d+ +this.addToBack\(front\)/);
    await press("Down", /> Road.addToBack \(Road.ts\)/);
    await press("q", "The likeliest line: Road.ts");
    terminal.press("q");
    expect(await terminal.exit()).to.eql({ code: 0, restored: true });
  });
});
