import { constants } from "node:os";
import { PassThrough } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import blessed from "blessed";
import type { Size } from "../core/frame";
import { paletteIndex } from "./color";
import { EventDecoder, type TerminalEvent } from "./events";
import { LOWER_HALF, type Cell, type Grid } from "./grid";
import { isNarrow } from "./text-width";

export interface ScreenOptions {
  /** Reports the mouse, which keeps the user from selecting text. */
  mouse?: boolean;
  /** Asks for key releases. A terminal that has them answers with a "releases" event. */
  keyReleases?: boolean;
  onEvent: (event: TerminalEvent) => void;
  onResize: () => void;
  /** Ctrl-C, a signal or a lost terminal, with `process.exitCode` set. Close the screen. */
  onInterrupt: () => void;
}

/** The parts of blessed that its type declarations leave out. */
type BlessedLine = [attributes: number, text: string][] & { dirty: boolean };
type BlessedScreen = blessed.Widgets.Screen & {
  lines: BlessedLine[];
  tput: { brokenACS: boolean };
};
interface Tput {
  setup(): void;
  _useInternalInfo(name: string): void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** The kitty protocol with every key's release, a question whether it took, and focus reports. */
const RELEASES = { on: "\x1b[>15u\x1b[?u\x1b[?1004h", off: "\x1b[?1004l\x1b[<u" };
const MOUSE = { on: "\x1b[?1000h\x1b[?1003h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1003l\x1b[?1000l" };
const ASK_IDENTITY = "\x1b[c";
const ESCAPE_WAIT_MS = 100;
const IDENTITY_WAIT_MS = 300;
const DEFAULT_COLOR = 0x1ff;
const PLAIN = attributesOf({ text: "" });

/** The whole terminal, from construction until `close`. It is also given back after a crash. */
export class Screen {
  /** NO_COLOR is set: `show` sends characters alone. */
  readonly plain = Boolean(process.env.NO_COLOR);

  private readonly blessed: BlessedScreen;
  private readonly decoder = new EventDecoder();
  private readonly modes: (typeof MOUSE)[];
  private readonly cleanUps: (() => void)[] = [];
  private onEvent: ScreenOptions["onEvent"];
  private escapeTimer?: NodeJS.Timeout;
  /** The last grid, and the lines that it went to: blessed makes new ones on a resize. */
  private shown?: { grid: Grid; lines: BlessedLine[] };
  private lost = false;
  private closing?: Promise<void>;

  constructor(private readonly options: ScreenOptions) {
    this.onEvent = options.onEvent;
    this.blessed = openBlessed();
    this.blessed.on("resize", options.onResize);
    this.modes = [...(options.keyReleases ? [RELEASES] : []), ...(options.mouse ? [MOUSE] : [])];

    const utf8 = new StringDecoder("utf8");
    this.listen(process.stdin, "data", (bytes: Buffer) => this.read(utf8.write(bytes)));
    this.listen(process.stdin, "end", () => this.interrupt("SIGHUP"));
    this.listen(process.stdin, "error", () => this.interrupt("SIGHUP"));
    this.listen(process.stdout, "error", () => this.interrupt("SIGHUP"));
    for (const signal of SIGNALS) this.listen(process, signal, () => this.interrupt(signal));
    // The monitor runs before Node prints the error, which the game's screen would swallow.
    this.listen(process, "uncaughtExceptionMonitor", () => this.restore());
    this.listen(process, "exit", () => this.restore());
    process.stdin.setRawMode(true);
    process.stdin.resume();
    this.send(this.modes.map((mode) => mode.on).join(""));
  }

  get size(): Size {
    return { width: this.blessed.cols, height: this.blessed.rows };
  }

  /** Sends the cells that differ from the last grid's. Pass a new grid of `size` each time. */
  show(grid: Grid): void {
    if (this.closing || this.lost) return;
    const { lines } = this.blessed;
    const shown = this.shown?.lines === lines ? this.shown.grid : undefined;
    this.shown = { grid, lines };
    grid.eachChange(shown, (x, y, cell) => {
      const line = lines[y];
      line.dirty = true;
      line[x][0] = this.plain ? PLAIN : attributesOf(cell);
      line[x][1] = isOneNarrow(cell.text) ? cell.text : pinned(grid, x, y);
    });
    this.blessed.draw(0, lines.length - 1);
    this.blessed.program.flush();
  }

  /** Resolves once the terminal is as it was found. */
  close(): Promise<void> {
    return (this.closing ??= this.drain().then(() => this.restore()));
  }

  /** Reads up to an answer of the terminal's, so that no late key release lands in the shell. */
  private async drain(): Promise<void> {
    this.onEvent = () => {};
    if (this.lost || this.modes.length === 0) return;
    this.switchModesOff();
    this.send(ASK_IDENTITY);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, IDENTITY_WAIT_MS);
      this.cleanUps.push(() => clearTimeout(timer));
      this.onEvent = ({ type }) => type === "identity" && resolve();
    });
  }

  private restore(): void {
    this.closing ??= Promise.resolve();
    clearTimeout(this.escapeTimer);
    this.switchModesOff();
    this.blessed.destroy();
    process.stdin.setRawMode(false);
    process.stdin.pause();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  private switchModesOff(): void {
    for (const mode of this.modes.splice(0)) this.send(mode.off);
  }

  private send(codes: string): void {
    this.blessed.program.flush();
    process.stdout.write(codes);
  }

  private read(text: string): void {
    clearTimeout(this.escapeTimer);
    this.escapeTimer = setTimeout(() => this.deliver(this.decoder.settle()), ESCAPE_WAIT_MS);
    this.deliver(this.decoder.feed(text));
  }

  private deliver(events: TerminalEvent[]): void {
    for (const event of events) {
      if (event.type === "key" && event.key === "ctrl-c") this.interrupt("SIGINT");
      else this.onEvent(event);
    }
  }

  private interrupt(signal: (typeof SIGNALS)[number]): void {
    if (signal === "SIGHUP" && !this.lost) {
      this.lost = true;
      // More of these follow a closed window, and must not end the process before it has saved.
      process.on("SIGHUP", () => {});
      for (const stream of [process.stdin, process.stdout, process.stderr]) {
        stream.on("error", () => {});
      }
    }
    if (this.closing) return;
    process.exitCode = 128 + constants.signals[signal];
    this.options.onInterrupt();
  }

  private listen<T>(source: NodeJS.EventEmitter, name: string, listener: (value: T) => void): void {
    source.prependListener(name, listener);
    this.cleanUps.push(() => source.off(name, listener));
  }
}

function openBlessed(): BlessedScreen {
  // blessed misreads today's terminfo files, and under tmux drops to 8 colours. Its own copy works.
  const tput = (blessed as unknown as { Tput: { prototype: Tput } }).Tput.prototype;
  tput.setup = function () {
    this._useInternalInfo("xterm-256color");
  };
  // It garbles kitty and split sequences, so it gets an input that stays silent.
  const screen = blessed.screen({ input: new PassThrough(), forceUnicode: true }) as BlessedScreen;
  screen.tput.brokenACS = true;
  return screen;
}

function isOneNarrow(text: string): boolean {
  return text === " " || text === LOWER_HALF || (text !== "" && isNarrow(text));
}

function attributesOf({ text, color, background, bold }: Cell): number {
  const fore = color === undefined || text === " " ? DEFAULT_COLOR : paletteIndex(color);
  const back = background === undefined ? DEFAULT_COLOR : paletteIndex(background);
  return (bold ? 1 << 18 : 0) | (fore << 9) | back;
}

/** Terminals disagree on the width of emoji and the like, so the cursor is put where it belongs. */
function pinned(grid: Grid, x: number, y: number): string {
  const toColumn = (column: number): string => `\x1b[${column + 1}G`;
  const { text } = grid.at(x, y);
  const erase = grid.at(x + 1, y).text === "" ? `  ${toColumn(x)}` : "";
  return erase + text + toColumn(x + 1);
}
