import { styleText } from "node:util";
import { count, printable } from "../../engine/core/text";
import { findAssignment } from "../assignments";
import { byPart, type CheckResult, type Result } from "../runner/result";

export interface OutputStyle {
  width: number;
  paint: (format: Parameters<typeof styleText>[0], text: string) => string;
}

const MOST_OUTPUT_LINES = 15;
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
export function formatResult(result: Result, style: OutputStyle): string {
  const { paint } = style;
  const lines = [paint("bold", findAssignment(result.assignment).game.title)];
  if (result.output) lines.push("", paint("bold", "Your code printed"), ...outputLines(result));
  for (const [part, checks] of byPart(result.checks)) {
    const passed = checks.filter(({ status }) => status === "passed").length;
    lines.push("", `${paint("bold", part)}  ${passed}/${checks.length}`);
    lines.push(...checks.flatMap((check) => checkLines(check, style)));
  }
  if (result.notes.length > 0) lines.push("");
  lines.push(...result.notes.flatMap((note) => wrap(`Note: ${note}`, "", style.width)));
  lines.push(
    "",
    paint(["bold", result.level === "incomplete" ? "yellow" : "green"], standing(result)),
  );
  lines.push(...nextStep(result, style));
  return lines.join("\n");
}

export function standing({ level, score, maxScore, grade }: Result): string {
  const name = level[0].toUpperCase() + level.slice(1);
  return `${name}: ${score} of ${maxScore} points${grade ? `, grade ${grade}` : ""}`;
}

function checkLines({ status, title, message }: CheckResult, style: OutputStyle): string[] {
  const heading = `  ${style.paint(COLORS[status], SIGNS[status])} `;
  if (status === "blocked") return [heading + style.paint("dim", `${title} (blocked)`)];
  if (status === "passed") return [heading + title];
  return [heading + style.paint("bold", title), ...wrap(message, "    ", style.width)];
}

/** Repeats the first failure, which has usually scrolled away. */
function nextStep({ checks, level }: Result, style: OutputStyle): string[] {
  const failed = checks.filter(({ status }) => status === "failed");
  const next = failed.find(({ starred }) => !starred) ?? failed[0];
  if (!next) return [];
  const blocked = checks.filter(({ status }) => status === "blocked").length;
  return [
    ...(level === "satisfactory" ? ["Pass the checks marked * as well to be excellent."] : []),
    ...(blocked > 0
      ? [`${count(blocked, "blocked check")} will run once the failures are mended.`]
      : []),
    "",
    "Next:",
    ...checkLines(next, style),
  ];
}

function outputLines({ output }: Result): string[] {
  const lines = printable(output).trimEnd().split("\n");
  const shown = lines.slice(0, MOST_OUTPUT_LINES).map((line) => `  | ${line}`);
  return lines.length > shown.length ? [...shown, "  (--json shows more)"] : shown;
}

export function wrap(text: string, indent: string, width: number): string[] {
  return printable(text)
    .split("\n")
    .flatMap((paragraph) => {
      const [first, ...words] = paragraph.split(" ");
      const lines = [indent + first];
      for (const word of words) {
        const longer = `${lines[lines.length - 1]} ${word}`;
        if (longer.length < width) lines[lines.length - 1] = longer;
        else lines.push(indent + word);
      }
      return lines;
    });
}
