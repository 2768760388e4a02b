import { printable } from "../../../engine/core/text";
import type { LineValue } from "../../../engine/debugger/annotations";
import type { Moment } from "../../../engine/debugger/moment";
import { clamp } from "../../../engine/terminal/color";
import type { Style } from "../../../engine/terminal/grid";
import { hang, textOf, textRows, wrapRow, type Row } from "../../../engine/terminal/rows";
import { shorten, widthOf } from "../../../engine/terminal/text-width";
import { rowsOfItems, TEXT_STYLES } from "../rows";
import type { Stepper } from "./stepper";

interface Room {
  width: number;
  height: number;
  /** In lines from the one in focus. */
  scroll: number;
}

interface Line {
  number: number;
  text: string;
  /** Its offset in the file. */
  from: number;
}

const CODE_STYLES = {
  current: { color: 0xffffff, background: 0x005f87, bold: true },
  skipped: { color: 0x626262 },
  comment: { color: 0x5f875f },
} satisfies Record<string, Style>;
const MAX_LINE_LENGTH = 300;
const INDENT = "      ";
const MAX_NAME_LENGTH = 40;
/** A longer value is shown only on the step's own line. */
const MAX_OUTCOME_LENGTH = 36;
const MAX_VALUE_ROWS = 3;

/** The code around the line in focus, with values beside the lines that led to the step. */
export function codeRows(stepper: Stepper, moment: Moment, room: Room): Row[] {
  const { focus, explanation } = stepper;
  if (!focus) return [];
  const lines = linesOf(explanation.setup.files[focus.file]);
  const middle = clamp(focus.line + room.scroll, 1, lines.length);
  const listing = new Listing(stepper, moment, focus.file, room.width, String(lines.length).length);
  const rowsOf = (from: number, to: number): Row[] =>
    lines.slice(Math.max(0, from), to).flatMap((line) => listing.rowsOf(line));
  const before = rowsOf(middle - 1 - room.height, middle - 1);
  const own = rowsOf(middle - 1, middle);
  const after = rowsOf(middle, middle + room.height);
  // The lines above have the values, so they get more of the room.
  const spare = Math.max(0, room.height - own.length);
  const above = Math.min(before.length, Math.max(Math.ceil(spare * 0.6), spare - after.length));
  return [...before.slice(before.length - above), ...own, ...after].slice(0, room.height);
}

function linesOf(source: string): Line[] {
  let end = 0;
  return source
    .trimEnd()
    .split("\n")
    .map((text, at) => {
      const from = end;
      end += text.length + 1;
      return { number: at + 1, text: text.slice(0, MAX_LINE_LENGTH), from };
    });
}

class Listing {
  private readonly width: number;

  constructor(
    private readonly stepper: Stepper,
    private readonly moment: Moment,
    private readonly file: string,
    width: number,
    private readonly digits: number,
  ) {
    this.width = width - digits - 3;
  }

  rowsOf(line: Line): Row[] {
    const { moment, file, width } = this;
    const { current, values } = moment.annotations;
    const isCurrent = current?.file === file && current.line === line.number;
    const code = this.styled(line);
    const whole = wrapCode(code, width);
    const outcomes = values.filter(
      (one) =>
        one.file === file &&
        one.line === line.number &&
        one.role !== "read" &&
        one.shown.length <= MAX_OUTCOME_LENGTH &&
        !line.text.includes(`${one.name} = ${one.shown};`),
    );
    // What did not run is dimmed, which already tells how a condition came out.
    const outcome = outcomes
      .slice(-1)
      .filter(
        ({ role, shown }) =>
          role !== "test" || widthOf(`${textOf(whole[whole.length - 1])}  ${shown}`) <= width,
      );
    const rows = isCurrent
      ? withValues(whole, withoutRepeats(moment.values), width, TEXT_STYLES.hint)
      : withValues(whole, outcome, width, TEXT_STYLES.value);
    const isSkipped =
      code.some(([, style]) => style === CODE_STYLES.skipped) &&
      code.every(([text, style]) => style === CODE_STYLES.skipped || !text.trim());
    const sign = isCurrent ? ">" : isSkipped ? "·" : " ";
    const gutter = `${sign} ${String(line.number).padStart(this.digits)} `;
    const style = isCurrent ? TEXT_STYLES.strong : TEXT_STYLES.faint;
    return hang([gutter, style], [...rows, ...this.remarks(line, isCurrent)]);
  }

  /** Why the line is a suspect, and the error that it raised. */
  private remarks({ number }: Line, isCurrent: boolean): Row[] {
    const { stepper, moment, file, width } = this;
    const { suspects, focus } = stepper;
    const rank = suspects.findIndex(
      ({ suspect }) => suspect.file === file && suspect.line === number,
    );
    const reason = rank >= 0 && focus?.line === number ? suspects[rank].suspect.reason : "";
    const name = suspects.length > 1 ? `Suspect ${rank + 1} of ${suspects.length}` : "Suspect";
    const fault = isCurrent && moment.fault && !reason.includes(moment.fault) ? moment.fault : "";
    return [fault, reason && `${name}: ${reason}`].flatMap((text) =>
      text ? hang([INDENT], textRows(text, width - INDENT.length, TEXT_STYLES.remark)) : [],
    );
  }

  private styled({ text, from, number }: Line): Row {
    if (/^\s*(?:\/[/*]|\*(?:\/| |$))/.test(text)) return [[printable(text), CODE_STYLES.comment]];
    const { current, dimmed } = this.moment.annotations;
    const styles = Array<Style | undefined>(text.length).fill(undefined);
    const paint = (span: { file: string; from: number; to: number }, style: Style): void => {
      if (span.file !== this.file || span.to <= from) return;
      styles.fill(style, Math.max(text.search(/\S/), span.from - from), span.to - from);
    };
    if (current?.line === number) paint(current, CODE_STYLES.current);
    for (const span of dimmed) paint(span, CODE_STYLES.skipped);
    const starts = [...styles.keys()].filter((at) => at === 0 || styles[at] !== styles[at - 1]);
    return starts.map((start, at) => [printable(text.slice(start, starts[at + 1])), styles[start]]);
  }
}

/** A long line goes on under itself, further in. A long comment is cut. */
function wrapCode(code: Row, width: number): Row[] {
  const text = textOf(code);
  if (widthOf(text) <= width) return [code];
  if (code[0][1] === CODE_STYLES.comment) return [[[shorten(text, width), CODE_STYLES.comment]]];
  const [first, ...rest] = wrapRow(code, width);
  const indent = " ".repeat(Math.min(text.search(/\S/) + 4, width >> 1));
  return [
    first,
    ...hang([indent], rest.length > 0 ? wrapRow(rest.flat(), width - indent.length) : []),
  ];
}

/** Beside the line where they fit, and otherwise under it. */
function withValues(code: Row[], values: LineValue[], width: number, style: Style): Row[] {
  const items = values.map((value, at) => {
    if (value.role !== "test" || values.length === 1) return describe(value);
    return at === values.length - 1 ? `so ${value.shown}` : describe({ ...value, role: "read" });
  });
  const [last, beside] = [code[code.length - 1], `  ${items.join(";  ")}`];
  if (widthOf(textOf(last) + beside) <= width)
    return [...code.slice(0, -1), [...last, [beside, style]]];
  const rows = rowsOfItems(items, width - INDENT.length).slice(-MAX_VALUE_ROWS);
  return [...code, ...rows.map((row): Row => [[shorten(INDENT + row, width), style]])];
}

/** Without a value that is only on its way into a variable, or out of the function. */
function withoutRepeats(values: LineValue[]): LineValue[] {
  return values.filter(({ role, shown }, at) => {
    const next = values.at(at + 1);
    return role !== "read" || next?.shown !== shown || next.role === "read";
  });
}

function describe({ name, shown, role }: LineValue): string {
  if (role === "test") return shown;
  if (role === "result") return `returns ${shown}`;
  return `${shorten(name, MAX_NAME_LENGTH)} ${role === "written" ? "is now" : "is"} ${shown}`;
}
