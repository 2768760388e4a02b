import { styleText } from "node:util";
import wrapAnsi from "wrap-ansi";
import { count, printable } from "../../engine/core/text";
import { findAssignment } from "../catalog";
import { describeCourse } from "../catalog/assignment";
import { byPart, type CheckResult, type Result } from "../runner/result";
import { explained, failuresOf, passedCount, unsureNotice, type Graded } from "../runner/verdicts";
import { commandLine } from "./command-line";
import type { CodeOptions } from "./options";

export interface OutputStyle {
  width: number;
  paint: (format: Parameters<typeof styleText>[0], text: string) => string;
}

const SIGNS = { passed: "✓", failed: "✗", blocked: "·" };
const COLORS = { passed: "green", failed: "red", blocked: "dim" } as const;

export function outputStyle(): OutputStyle {
  const { isTTY, columns } = process.stdout;
  const colored = isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return {
    width: isTTY && columns >= 40 ? Math.min(columns, 100) : Infinity,
    paint: (format, text) => (colored ? styleText(format, text, { validateStream: false }) : text),
  };
}

/** The whole result for a reader. The verdict comes last, where the eye is. */
export function formatResult(graded: Graded, options: CodeOptions, style: OutputStyle): string {
  const { result, clips } = graded;
  const { paint } = style;
  // A command stays on one line, so that it can be copied.
  const offer = (label: string, command: string, { id }: CheckResult, flags = {}): string =>
    `    ${label}: ${paint("cyan", printable(commandLine([command, result.assignment, id], flags)))}`;
  const linesOf = (check: CheckResult): string[] => [
    ...checkLines(explained(check, graded), style),
    ...(clips.includes(check.id) ? [offer("Watch it", "replay", check, options)] : []),
  ];
  const lines = [paint("bold", findAssignment(result.assignment).game.title)];
  if (result.course) lines.push(printable(`Course: ${describeCourse(result.course)}`));
  for (const [part, checks] of byPart(result.checks)) {
    lines.push("", `${paint("bold", part)}  ${passedCount(checks)}/${checks.length}`);
    lines.push(...checks.flatMap(linesOf));
  }
  if (result.notes.length > 0) lines.push("");
  lines.push(...result.notes.flatMap((note) => wrap(`Note: ${note}`, "", style.width)));
  lines.push(
    "",
    paint(["bold", result.level === "incomplete" ? "yellow" : "green"], standing(result)),
  );
  const notice = unsureNotice(result);
  if (notice) lines.push(...wrap(notice, "", style.width).map((line) => paint("yellow", line)));
  // The first failure has usually scrolled away by now.
  const next = failuresOf(result).at(0);
  if (next) {
    lines.push(
      ...whatIsLeft(result),
      "",
      "Next:",
      ...linesOf(next),
      offer("Get a hint", "hint", next),
    );
  }
  return lines.join("\n");
}

export function standing({ level, score, maxScore, grade, unsure }: Result): string {
  const name = level[0].toUpperCase() + level.slice(1);
  return `${name}: ${score} of ${maxScore} points${grade ? `, grade ${grade}` : ""}${unsure ? " (unsure)" : ""}`;
}

function checkLines({ status, title, message }: CheckResult, style: OutputStyle): string[] {
  const heading = `  ${style.paint(COLORS[status], SIGNS[status])} `;
  if (status === "blocked") return [heading + style.paint("dim", `${title} (blocked)`)];
  if (status === "passed") return [heading + title];
  return [heading + style.paint("bold", title), ...wrap(message, "    ", style.width)];
}

function whatIsLeft({ checks, level }: Result): string[] {
  const blocked = checks.filter(({ status }) => status === "blocked").length;
  return [
    ...(level === "satisfactory" ? ["Pass the checks marked * as well to be excellent."] : []),
    ...(blocked > 0
      ? [`${count(blocked, "blocked check")} may pass once the failures are mended.`]
      : []),
  ];
}

export function wrap(text: string, indent: string, width: number): string[] {
  const room = width - indent.length - 1;
  return printable(text)
    .split("\n")
    .flatMap((line) => (line.length <= room ? line : wrapAnsi(line, room).split("\n")))
    .map((line) => indent + line);
}
