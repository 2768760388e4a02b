// Copying a line, and forgetting to change a part of it.
import type { Site } from "../../engine/trace/site";
import { lineName, quote, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import { codeOn, linesIn } from "./line-kinds";

/** A string, a number, or a name in capitals such as an event's. */
const CELL = /"[^"]*"|'[^']*'|(?<![\w.])-?\d[\d.]*|(?<=[.\s[])[A-Z][A-Z_]{2,}\b(?!:)/g;
const NUMBER = /^-?\d/;
const LEADING_NAME = /^[\w\s]+(?=:| = )/;

interface Row {
  place: Site;
  cells: string[];
}

export function twinClues(run: FailedRun): Clue[] {
  return [...tablesIn(run).flatMap(repeatsIn), ...run.trace.sites.flatMap(sameArguments)];
}

/** Lines of one function or literal that differ only in their cells. */
function tablesIn(run: FailedRun): Row[][] {
  const tables = new Map<string, Row[]>();
  for (const place of linesIn(run)) {
    const code = codeOn(place, run).replace(LEADING_NAME, "");
    const cells = code.match(CELL);
    const home = place.kind === "value" ? place.statement : place.owner;
    if (!cells || !home) continue;
    const key = `${home.id} ${code.replace(CELL, "#").replace(/,$/, "")}`;
    tables.set(key, [...(tables.get(key) ?? []), { place, cells }]);
  }
  return [...tables.values()].filter((rows) => rows.length > 2);
}

/** Two rows that are alike in a column, or in all, where no other two are. */
function repeatsIn(rows: Row[]): Clue[] {
  const [{ place: first, cells }] = rows;
  const hasWords = rows.every((row) => !row.cells.every((cell) => NUMBER.test(cell)));
  // Plain numbers, such as two fields that both start at 0, are often alike on purpose.
  const isTelling = (cell: string): boolean =>
    /^["']/.test(cell) || (first.kind === "value" && hasWords);
  const columns = cells
    .map((_, at) => rows.map((row) => row.cells[at]))
    .filter((column) => column.every(isTelling));
  if (hasWords || cells.length > 1) columns.push(rows.map((row) => row.cells.join(", ")));
  return columns.flatMap((column) => {
    if (new Set(column).size !== rows.length - 1) return [];
    const later = column.findIndex((cell, at) => column.indexOf(cell) < at);
    const pair = [rows[later].place, rows[column.indexOf(column[later])].place];
    return pair.map((place, at): Clue => {
      const reason = `This has ${quote({ text: column[later] })}, and so does ${lineName(pair[1 - at], place)}. The other lines like them all differ there.`;
      return { signal: "twinRow", place, reason, strength: at === 0 ? 1 : 0.8 };
    });
  });
}

function sameArguments(place: Site): Clue[] {
  const { kind, operands = [], name } = place;
  const twin = operands.find(
    (one, at) => one && one.kind !== "constant" && one.text === operands[at + 1]?.text,
  );
  if (kind !== "call" || !twin) return [];
  return [{ signal: "twinArgument", place, reason: `${name} is given ${quote(twin)} twice.` }];
}
