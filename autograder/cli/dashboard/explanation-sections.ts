import { count } from "../../../engine/core/text";
import { hang, textRows, type Row } from "../../../engine/terminal/rows";
import { shorten } from "../../../engine/terminal/text-width";
import { placeOf } from "../../../engine/trace/site";
import type { Suspect, TypeProblem } from "../../why/answer";
import { printoutOf, describePrinted } from "../printout";
import { rowsOfItems, ruled, TEXT_STYLES } from "../rows";
import type { Explanation } from "../why-answer";
import type { AssignmentState } from "./assignment-state";
import type { Section } from "./sections";

const MAX_PRINTED_LINES = 5;

/** What goes under the failure once it is known: the top suspect, printed lines and type errors. */
export function explanationSections(state: AssignmentState, width: number): Section[] {
  const { explanation, failure, awaitsExplanation } = state;
  if (!explanation) {
    const waiting: Row = [["  Looking for the likeliest line...", TEXT_STYLES.faint]];
    return failure && awaitsExplanation ? [{ versions: [["suspect", [waiting]]] }] : [];
  }
  const { suspects, typeErrors } = explanation.answer;
  const suspect = suspects.at(0);
  const isTold = (error: TypeProblem): boolean =>
    suspect?.reason === error.message && placeOf(suspect) === placeOf(error);
  const untold = typeErrors.filter((error) => !isTold(error));
  return [
    ...(suspect ? [suspectSection(suspect, width)] : []),
    printedSection(explanation, width),
    typeErrorSection(untold, width),
  ];
}

/** The same, with nothing cut. */
export function explanationRows(explanation: Explanation, width: number): Row[][] {
  const { suspects, typeErrors } = explanation.answer;
  const { heading, lines } = printoutOf(explanation, Infinity);
  const printed = lines.flatMap((line) => textRows(describePrinted(line), width - 2));
  return [
    suspects.length > 0 ? suspectRows(suspects[0], width) : [],
    printed.length > 0 ? [ruled(heading, width), ...hang(["  "], printed)] : [],
    typeErrorRows(typeErrors, width),
  ];
}

function suspectRows(suspect: Suspect, width: number): Row[] {
  const values = Object.entries(suspect.values).map(([name, value]) => `${name} is ${value}`);
  return [
    ruled(`The likeliest line: ${placeOf(suspect)}`, width),
    ...hang(
      ["  "],
      [
        [[shorten(suspect.code, width - 2), TEXT_STYLES.code]],
        ...textRows(suspect.reason, width - 2),
        ...rowsOfItems(values, width - 2).flatMap((row) =>
          textRows(row, width - 2, TEXT_STYLES.hint),
        ),
      ],
    ),
  ];
}

function typeErrorRows(errors: TypeProblem[], width: number, shown = errors.length): Row[] {
  if (errors.length === 0) return [];
  const rows = errors
    .slice(0, shown)
    .flatMap((error) => textRows(`${placeOf(error)}: ${error.message}`, width - 2));
  return [
    ruled(`${count(errors.length, "type error")} (no points lost)`, width),
    ...hang(["  "], rows),
  ];
}

function suspectSection(suspect: Suspect, width: number): Section {
  return {
    name: "the likeliest line",
    versions: [
      ["suspect", suspectRows({ ...suspect, values: {} }, width)],
      ["detail", suspectRows(suspect, width)],
    ],
  };
}

function printedSection(explanation: Explanation, width: number): Section {
  const versions = Array.from({ length: MAX_PRINTED_LINES }, (_, at): Section["versions"][0] => {
    const { heading, lines } = printoutOf(explanation, at + 1);
    const rows = lines.map((line): Row => [[`  ${shorten(describePrinted(line), width - 2)}`]]);
    return [
      at > 0 ? "detail" : "lastPrinted",
      rows.length > 0 ? [ruled(heading, width), ...rows] : [],
    ];
  });
  return { name: "printed lines", versions };
}

function typeErrorSection(errors: TypeProblem[], width: number): Section {
  return {
    name: count(errors.length, "type error"),
    versions: errors.map((_, at) => [
      at > 0 ? "detail" : "firstTypeError",
      typeErrorRows(errors, width, at + 1),
    ]),
  };
}
