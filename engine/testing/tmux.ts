import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HOW_TO_GET_IT = "No tmux found. Install it with: apt install tmux, or brew install tmux.";
const NOT_ON_WINDOWS = "Windows has no tmux. To run the terminal tests, use WSL.";
const PATIENCE_MS = 45_000;
const LONGEST_UNSEEN_MS = 500;

/** Runs the command, says how it ended and whether the terminal's settings are back, and stays. */
const WRAPPER = `
  pid_file=$1; shift
  settings=$(stty -g)
  sh -c 'echo $$ > "$0"; exec "$@"' "$pid_file" "$@"
  code=$?
  [ "$(stty -g)" = "$settings" ] && state=cooked || state=raw
  echo "[exit $code, $state]"
  exec cat`;

interface TerminalOptions {
  /** 80 and 24 by default. */
  columns?: number;
  rows?: number;
  cwd?: string;
  env?: Record<string, string>;
}

/** A character and its palette colours, which are undefined where they are the terminal's own. */
interface ScreenCell {
  text: string;
  color?: number;
  background?: number;
  bold: boolean;
}

/**
 * Call as `requireTmux(this)` in a `before`. With no tmux it skips the suite, or fails it in CI.
 * On Windows it always skips.
 */
export function requireTmux(hook: { skip(): never }, { platform, env } = process): void {
  const isWindows = platform === "win32";
  if (!isWindows && spawnSync("tmux", ["-V"], { env }).status === 0) return;
  if (!isWindows && env.CI === "true") throw new Error(HOW_TO_GET_IT);
  console.log(`    Skipped. ${isWindows ? NOT_ON_WINDOWS : HOW_TO_GET_IT}`);
  hook.skip();
}

/** Resolves with the first truthy answer. `describe` says what was waited for in vain. */
export async function eventually<T>(ask: () => T, describe: () => string): Promise<NonNullable<T>> {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(25)) {
    const answer = ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${describe()}`);
}

export function isRunning(pid: number): boolean {
  try {
    if (!(pid > 0)) return false;
    if (process.platform !== "linux") return process.kill(pid, 0);
    // In a container, an orphan that has ended stays listed as a zombie.
    return !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

/** A command running in a real terminal, on a tmux server of its own. Call `close` afterwards. */
export class Terminal {
  private readonly folder = mkdtempSync(path.join(tmpdir(), "tmux-"));
  /** All that the command has written. */
  private readonly outputFile = path.join(this.folder, "output");

  constructor(command: string[], { columns = 80, rows = 24, cwd, env = {} }: TerminalOptions = {}) {
    const settings = Object.entries({ NO_COLOR: "", ...env }).map(([name, to]) => `${name}=${to}`);
    this.tmux(
      ...["new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", cwd ?? process.cwd()],
      ...["sh", "-c", WRAPPER, "sh", path.join(this.folder, "pid"), "env", ...settings, ...command],
      ...[";", "pipe-pane", `cat > '${this.outputFile}'`],
    );
  }

  /** The command's process id, once it has started. */
  get pid(): number {
    return Number(readFileSync(path.join(this.folder, "pid"), "utf8"));
  }

  /** Presses keys by tmux's names: "q", "Up", "Space", "Tab", "C-c". */
  press(...keys: string[]): void {
    this.tmux("send-keys", "--", ...keys);
  }

  /** Sends exactly these characters, such as an escape sequence. */
  send(text: string): void {
    this.tmux("send-keys", "-H", ...[...Buffer.from(text)].map((byte) => byte.toString(16)));
  }

  resize(columns: number, rows: number): void {
    this.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  text(): string {
    return this.tmux("capture-pane", "-p");
  }

  cells(): ScreenCell[][] {
    return parseCapture(this.tmux("capture-pane", "-p", "-e", "-N"));
  }

  /** Resolves with the screen's text, once it has `wanted`. */
  async waitFor(wanted: string | RegExp | ((text: string) => unknown)): Promise<string> {
    let text = "";
    let looked = { bytes: -1, at: 0 };
    const found = (): unknown => {
      // Each look starts a process, which takes time from the command that is waited for.
      const bytes = statSync(this.outputFile, { throwIfNoEntry: false })?.size ?? 0;
      if (bytes === looked.bytes && Date.now() - looked.at < LONGEST_UNSEEN_MS) return false;
      looked = { bytes, at: Date.now() };
      text = this.text();
      if (typeof wanted === "function") return wanted(text);
      return typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
    };
    await eventually(found, () => `${wanted} on this screen:\n${text}`);
    return text;
  }

  /** Waits for the command's end. `restored`: the screen, cursor, mouse and line mode are back. */
  async exit(): Promise<{ code: number; restored: boolean }> {
    const ending = /\[exit (\d+), (\w+)\]/;
    const [, code, state] = ending.exec(await this.waitFor(ending)) ?? [];
    const modes = this.tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}");
    return { code: Number(code), restored: state === "cooked" && modes.trim() === "010" };
  }

  /** Like closing the window: a command that is still running gets a hang-up, and must end. */
  async close(): Promise<void> {
    const pid = existsSync(path.join(this.folder, "pid")) ? this.pid : 0;
    spawnSync("tmux", ["-S", path.join(this.folder, "socket"), "kill-server"]);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    await eventually(
      () => !isRunning(pid),
      () => "the command to end with its terminal",
    );
  }

  private tmux(...args: string[]): string {
    const own = ["-u", "-f", "/dev/null", "-S", path.join(this.folder, "socket")];
    return execFileSync("tmux", [...own, ...args], { encoding: "utf8" });
  }
}

/** The rows of `capture-pane -e`. A wide character is one cell. */
function parseCapture(capture: string): ScreenCell[][] {
  let style: Omit<ScreenCell, "text"> = { bold: false };
  return capture
    .replace(/\n$/, "")
    .split("\n")
    .map((row) =>
      row.split("\x1b[").flatMap((part, index) => {
        const end = index === 0 ? -1 : part.indexOf("m");
        if (end >= 0) style = restyle(style, part.slice(0, end).split(";").map(Number));
        return [...part.slice(end + 1)].map((text) => ({ text, ...style }));
      }),
    );
}

function restyle(from: Omit<ScreenCell, "text">, codes: number[]): Omit<ScreenCell, "text"> {
  let style = { ...from };
  while (codes.length > 0) {
    const [code] = codes.splice(0, 1);
    const tens = Math.floor(code / 10);
    if (code === 0) style = { bold: false };
    else if (code === 1 || code === 22) style.bold = code === 1;
    else if ([3, 4, 9, 10].includes(tens)) {
      const basic = code % 10 === 9 ? undefined : (code % 10) + (tens > 4 ? 8 : 0);
      style[tens % 3 === 0 ? "color" : "background"] =
        code % 10 === 8 ? codes.splice(0, 2)[1] : basic;
    }
  }
  return style;
}
