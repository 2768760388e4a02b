import { printable } from "../../engine/core/text";
import { placeOf } from "../../engine/trace/site";
import { shortened } from "../../engine/trace/values";
import { allPass } from "../runner/result";
import type { Answer, Suspect } from "../why/answer";
import { sightOf } from "../why/wording";
import { printoutOf, describePrinted, type Printout } from "./printout";
import { wrap, type OutputStyle } from "./report";
import { rowsOfItems } from "./rows";
import type { Explanation } from "./why-answer";

/** To fit a small terminal with its prompt, later suspects lose their values, and then words. */
const MAX_ROWS = 23;
const MIN_CODE_WIDTH = 20;
const MAX_PRINTED_LINES = 4;
const MAX_TYPE_ERRORS = 3;

export function formatExplanation(explanation: Explanation, style: OutputStyle): string {
  const { answer, result, check } = explanation;
  const { paint, width } = style;
  const { suspects, tick } = answer;
  if (!check || check.status === "passed") {
    const verdict = check ? `"${check.title}" passes.` : allPass(result);
    return paragraphs([
      wrap(`${verdict} There is nothing to explain.`, "", width),
      typeErrorLines(answer, [], style),
    ]);
  }
  const sight = sightOf(check);
  const heading = [
    ...wrap(`✗ ${check.title}${tick ? ` (tick ${tick})` : ""}`, "", width).map((line) =>
      paint("bold", line),
    ),
    ...(suspects[0]?.reason.includes(sight)
      ? []
      : wrap(suspects.length > 0 ? sight : check.message, "  ", width)),
    "",
    ...(suspects.length > 0 ? [] : ["No line of yours could be traced to this failure."]),
    ...(suspects.length > 1 ? [paint("bold", "Lines to look at, the likeliest first:")] : []),
  ];
  const labelAt = (at: number): string => (suspects.length > 1 ? `${at + 1}. ` : "  ");
  const shown = [...suspects];
  const listed = (): string[] => shown.flatMap((one, at) => suspectLines(one, labelAt(at), style));
  for (const shorten of [withoutValues, withOneRowOfReason]) {
    for (let at = shown.length - 1; at > 0 && heading.length + listed().length > MAX_ROWS; at--) {
      shown[at] = shorten(shown[at], width - labelAt(at).length);
    }
  }
  const asides = [
    typeErrorLines(answer, suspects, style),
    printedLines(printoutOf(explanation, MAX_PRINTED_LINES), style),
  ];
  return paragraphs([...asides, [...heading, ...listed()]]);
}

export function paragraphs(all: string[][]): string {
  return all.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}

function withoutValues(suspect: Suspect, width: number): Suspect {
  const room = Math.max(MIN_CODE_WIDTH, width - placeOf(suspect).length - 3);
  return { ...suspect, values: {}, code: shortened(suspect.code, room) };
}

function withOneRowOfReason(suspect: Suspect, width: number): Suspect {
  return { ...suspect, reason: shortened(suspect.reason, width - 1) };
}

export function suspectLines(
  suspect: Suspect,
  label: string,
  { paint, width }: OutputStyle,
): string[] {
  const place = printable(placeOf(suspect));
  const indent = label.trim() ? " ".repeat(label.length) : `${label}  `;
  const values = Object.entries(suspect.values).map(([name, value]) => `${name} is ${value}`);
  const fits = label.length + place.length + 2 + suspect.code.length < width;
  return [
    `${label}${paint(["bold", "cyan"], place)}${fits ? `  ${paint("bold", printable(suspect.code))}` : ""}`,
    ...(fits ? [] : wrap(suspect.code, indent, width).map((line) => paint("bold", line))),
    ...wrap(suspect.reason, indent, width),
    ...rowsOfItems(values, width - indent.length)
      .flatMap((row) => wrap(row, indent, width))
      .map((row) => paint("yellow", row)),
  ];
}

export function printedLines(
  { heading, lines }: Printout,
  { paint, width }: OutputStyle,
): string[] {
  const rows = lines.flatMap((line) => wrap(describePrinted(line), "  | ", width));
  return rows.length > 0 ? [paint("bold", `${heading}:`), ...rows] : [];
}

/** Those that no shown suspect has told of already. */
export function typeErrorLines(
  { typeErrors }: Answer,
  shown: Suspect[],
  { paint, width }: OutputStyle,
): string[] {
  const errors = typeErrors.filter(
    (error) =>
      !shown.some((one) => placeOf(one) === placeOf(error) && one.reason.includes(error.message)),
  );
  if (errors.length === 0) return [];
  const more = errors.length - MAX_TYPE_ERRORS;
  return [
    paint("bold", "Type errors, which cost no points but often show a slip:"),
    ...errors
      .slice(0, MAX_TYPE_ERRORS)
      .flatMap((error) => wrap(`${placeOf(error)}: ${error.message}`, "  ", width)),
    ...(more > 0 ? [`  and ${more} more`] : []),
  ];
}
