import { host } from "./host";
import { inspect } from "./inspect";

const MAX_LINES_PER_TICK = 100;
const MAX_LINE_LENGTH = 1000;

let wanted = true;
let linesThisTick = 0;
const warned = new Set<string>();

function log(...values: unknown[]): void {
  if (!wanted || ++linesThisTick > MAX_LINES_PER_TICK + 1) return;
  const line =
    linesThisTick > MAX_LINES_PER_TICK
      ? `(more than ${MAX_LINES_PER_TICK} lines on one tick; the rest are left out)`
      : values
          .map((value) => (typeof value === "string" ? value : inspect(value, 2, true)))
          .join(" ");
  wanted = host.print(line.slice(0, MAX_LINE_LENGTH));
}

function ignore(): void {}

export const sandboxConsole = {
  ...{ log, info: log, warn: log, error: log, debug: log, dir: log, table: log, trace: log },
  ...{ group: log, groupCollapsed: log, count: log },
  ...{ groupEnd: ignore, clear: ignore, time: ignore, timeEnd: ignore },
  assert(holds: unknown, ...values: unknown[]): void {
    if (!holds) log("Assertion failed:", ...values);
  },
};

export function renewLineAllowance(): void {
  linesThisTick = 0;
}

export function warnOnce(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  log(`Warning: ${message}`);
}
