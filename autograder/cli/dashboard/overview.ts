import type { Box } from "../../../engine/core/frame";
import { count } from "../../../engine/core/text";
import type { Grid } from "../../../engine/terminal/grid";
import { shorten } from "../../../engine/terminal/text-width";
import { STYLES } from "../../../engine/terminal/panels";
import { drawRows, hang, textRows, type Row, type Span } from "../../../engine/terminal/rows";
import { STATUS_ROWS } from "../../../engine/terminal/status-bar";
import { allPass, byPart, type Result } from "../../runner/result";
import { failuresOf, passedCount } from "../../runner/verdicts";
import { commandLine } from "../command-line";
import { standing } from "../report";
import type { Desk } from "./desk";
import { INK, progressBar, ruled, SIGNS } from "./look";
import { failureRows, noteRows } from "./pages";

const TITLE_COLUMNS = 12;
const BAR_COLUMNS = 20;
/** From this width there is a column that lists every check. */
const LIST = { fromWidth: 120, mostColumns: 70 };
const SIGN_COLUMNS = 2;
const MOST_PART_ROWS = 4;
const OUTPUT_ROWS = 3;

/** The assignments, the chosen one's parts, and what to do next. The keys go under it. */
export function drawOverview(grid: Grid, desks: readonly Desk[], desk: Desk): void {
  const { result } = desk;
  const hasList = result !== undefined && grid.width >= LIST.fromWidth;
  const listWidth = hasList ? Math.min(LIST.mostColumns, Math.floor(grid.width * 0.4)) : 0;
  const height = grid.height - STATUS_ROWS - 1;
  const box: Box = { x: 0, y: 0, width: grid.width - listWidth, height };
  const width = box.width - 2;

  const rows: Row[] = [ruled("Arcade Workbench", width)];
  rows.push(...desks.map((one) => assignmentRow(one, one === desk, width)), []);
  if (result) rows.push(...partRows(result, width), []);
  rows.push(...bodyRows(desk, { width, height: height - rows.length }));
  drawRows(grid, box, rows);
  if (hasList) {
    const list = { ...box, x: box.width, width: listWidth };
    drawRows(grid, list, listRows(result, desk.failure?.id, list));
  }
}

function assignmentRow(desk: Desk, isChosen: boolean, width: number): Row {
  const { assignment, result, progress, isUntouched } = desk;
  const name: Span = [
    `${isChosen ? ">" : " "} ${assignment.game.title.padEnd(TITLE_COLUMNS)}`,
    isChosen ? INK.strong : undefined,
  ];
  const rest = width - name[0].length;
  if (!desk.place) return [name, [shorten(assignment.summary, rest), INK.faint]];
  if (progress.problem) return [name, ["could not be checked", INK.bad]];
  if (!result) return [name, ["checking...", INK.faint]];
  const ink = result.level === "incomplete" ? undefined : INK.good;
  const words: Span = isUntouched ? ["  Not started", INK.faint] : [`  ${standing(result)}`, ink];
  return [name, ...progressBar(result.score, result.maxScore, BAR_COLUMNS), words];
}

/** In as many columns as fit. Names are cut short before the parts crowd out the failure. */
function partRows({ checks }: Result, width: number): Row[] {
  const cells = [...byPart(checks)].map(([part, members]) => {
    const passed = passedCount(members);
    const hasFailure = members.some(({ status }) => status === "failed");
    const status = passed === members.length ? "passed" : hasFailure ? "failed" : "blocked";
    return { sign: SIGNS[status], part, tally: ` ${passed}/${members.length}  ` };
  });
  const widthsFor = (across: number): number[] =>
    Array.from({ length: across }, (_, column) => {
      const members = cells.filter((_, at) => at % across === column);
      return Math.max(...members.map(({ part, tally }) => SIGN_COLUMNS + (part + tally).length));
    });
  const fits = (widths: number[]): boolean => widths.reduce((sum, one) => sum + one) <= width + 2;
  const fewest = Math.ceil(cells.length / MOST_PART_ROWS);
  const widths =
    cells
      .map((_, at) => widthsFor(at + 1))
      .slice(fewest - 1)
      .findLast(fits) ?? Array<number>(fewest).fill(Math.floor((width + 2) / fewest));
  return Array.from({ length: Math.ceil(cells.length / widths.length) }, (_, row) =>
    cells.slice(row * widths.length, (row + 1) * widths.length).flatMap((cell, column): Row => {
      const room = widths[column] - SIGN_COLUMNS;
      const name = shorten(cell.part, room - cell.tally.length);
      return [cell.sign, [name], [cell.tally.padEnd(room - name.length), INK.faint]];
    }),
  );
}

function bodyRows(desk: Desk, room: Pick<Box, "width" | "height">): Row[] {
  const { width, height } = room;
  const { result, failure, progress } = desk;
  if (!desk.place) return noWorkspaceRows(desk, width);
  if (progress.problem) {
    return [ruled("Nothing was checked", width), ...textRows(progress.problem, width, INK.bad)];
  }
  if (desk.isUntouched && !(result && desk.hasBegun)) return welcomeRows(desk, width);
  if (!result) return [];
  if (!failure)
    return [ruled("All done", width), ...handInRows(desk, width), ...noteRows(result, width)];

  const failures = failuresOf(result);
  const place = failures.findIndex(({ id }) => id === failure.id) + 1;
  const others = failures.length > 1 ? ` (${place} of ${failures.length}; Left/Right)` : "";
  const hint = hintRows(desk, width);
  const told = [ruled(`Next to mend${others}`, width), ...failureRows(failure, width)];
  if (told.length + hint.length > height) {
    const more: Row = [["  ... press a for the rest", INK.faint]];
    told.splice(Math.max(2, height - hint.length - 1), Infinity, more);
  }
  const extras = [
    hint.length > 0 ? [] : [offers(desk)],
    noteRows(result, width),
    outputRows(result, width),
    result.level === "satisfactory" ? handInRows(desk, width) : [],
  ];
  return [...told, ...hint, ...extras.flatMap((rows) => (rows.length > 0 ? [[], ...rows] : []))];
}

function offers({ hasClip }: Desk): Row {
  const clip: Row = [key("c"), [" shows it going wrong.  "]];
  return [["  "], ...(hasClip ? clip : []), key("h"), [" gives a hint."]];
}

function hintRows({ hint }: Desk, width: number): Row[] {
  if (!hint) return [];
  const { task, index } = hint;
  const more = index + 1 < task.hints.length ? " (h for the next)" : "";
  const heading = ruled(`Hint ${index + 1} of ${task.hints.length}: ${task.title}${more}`, width);
  return [[], heading, ...hang(["  "], textRows(task.hints[index], width - 2, INK.hint))];
}

function outputRows({ output }: Result, width: number): Row[] {
  if (!output) return [];
  const lines = output.trimEnd().split("\n");
  const more = lines.length > OUTPUT_ROWS ? ` (a shows ${count(lines.length, "line")})` : "";
  const shown = lines.slice(0, OUTPUT_ROWS).map((line): Row => [[`  ${shorten(line, width - 2)}`]]);
  return [ruled(`Your code printed${more}`, width), ...shown];
}

function welcomeRows(desk: Desk, width: number): Row[] {
  const { assignment, shownPlace } = desk;
  return [
    ...introduction(desk, width),
    step("t", "Read the handout, which says what to write"),
    [],
    ...textRows(`Then open ${shownPlace} in your editor. Each save is checked here.`, width),
    ...(desk.result ? [[], step("Right", `See ${assignment.game.title}'s first check`)] : []),
  ];
}

function noWorkspaceRows(desk: Desk, width: number): Row[] {
  const { id } = desk.assignment.game;
  return [
    ...introduction(desk, width),
    step("t", "Read the handout"),
    [],
    ...textRows(
      `There is no exercises/${id} here. To write the game yourself, quit and run:`,
      width,
    ),
    [],
    [[`  ${commandLine(["init", "my-games"])}`, INK.code]],
  ];
}

function introduction({ assignment, hasSolution }: Desk, width: number): Row[] {
  const { game, summary } = assignment;
  const play = step("Enter", `Play ${game.title} now, as it will be when finished`);
  return [
    ruled(game.title, width),
    ...textRows(summary, width),
    [],
    ...(hasSolution ? [play, []] : []),
  ];
}

function handInRows({ assignment, result, code }: Desk, width: number): Row[] {
  const praise =
    result?.level === "excellent" ? allPass(result) : "This is enough to be satisfactory.";
  const command = commandLine(["pack", assignment.game.id], { dir: code.dir });
  return [
    ...textRows(`${praise} To make the zip to hand in:`, width, INK.good),
    ...hang(["  "], textRows(command, width - 2, INK.code)),
  ];
}

function step(name: string, does: string): Row {
  return [["  "], key(name), [" ".repeat(7 - name.length) + does]];
}

function key(name: string): Span {
  return [` ${name} `, STYLES.notice];
}

/** Every check, scrolled so that the chosen one is in view. */
function listRows({ checks }: Result, chosen: string | undefined, box: Box): Row[] {
  const width = box.width - 2;
  const rows: Row[] = [];
  let chosenRow = 0;
  for (const [part, members] of byPart(checks)) {
    rows.push(ruled(part, width));
    for (const { id, status, title } of members) {
      if (id === chosen) chosenRow = rows.length;
      const ink = id === chosen ? INK.strong : status === "blocked" ? INK.faint : undefined;
      rows.push([SIGNS[status], [shorten(title, width - 2), ink]]);
    }
  }
  return rows.slice(Math.max(0, Math.min(chosenRow - (box.height >> 1), rows.length - box.height)));
}
