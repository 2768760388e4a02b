import type { Box } from "../../../engine/core/frame";
import type { Moment } from "../../../engine/debugger/moment";
import type { Grid } from "../../../engine/terminal/grid";
import { STYLES } from "../../../engine/terminal/panels";
import { drawRows, hang, textRows, type Row } from "../../../engine/terminal/rows";
import { drawStatus } from "../../../engine/terminal/status-bar";
import { shorten } from "../../../engine/terminal/text-width";
import { placeOf } from "../../../engine/trace/site";
import { sightOf } from "../../why/wording";
import { describePrinted } from "../printout";
import { ruled, SIGNS, TEXT_STYLES } from "../rows";
import { codeRows } from "./code-rows";
import type { FailurePicture } from "./failure-picture";
import type { Stepper } from "./stepper";

interface Scene {
  stepper: Stepper;
  picture: FailurePicture;
  moment: Moment;
}

/** From this width the picture and the failure's words have a column of their own. */
const SIDE = { fromWidth: 130, share: 0.45, minColumns: 44, wordRows: 7 };
/** Otherwise they share a strip at the top. */
const TOP = { widthShare: 0.4, heightShare: 0.37, minRows: 4 };
const CODE_ROWS_PER_PRINTED_ROW = 7;

/** The picture, the failure, the call stack, the code and the last printed lines. */
export function drawStep(
  grid: Grid,
  room: Box,
  scene: Scene & { scroll: number; notice?: string },
): void {
  const { stepper, picture, moment, scroll, notice } = scene;
  const boxes = layOut(room, picture);
  drawRows(grid, room, []);
  picture.draw(grid, boxes.picture, moment);
  drawRows(grid, boxes.words, failureRows(scene, boxes.words));

  const width = boxes.code.width - 2;
  const said = notice ?? remarkOn(moment);
  const under: Row[] = [
    ...printedRows(moment, width, Math.floor(boxes.code.height / CODE_ROWS_PER_PRINTED_ROW)),
    ...(said ? [[[` ${shorten(said, width - 2)} `, STYLES.notice]] satisfies Row] : []),
  ];
  const height = boxes.code.height - 1 - under.length;
  const code = codeRows(stepper, moment, { width, height, scroll });
  const blanks = Array<Row>(height - code.length).fill([]);
  drawRows(grid, boxes.code, [stackRow(scene, width), ...code, ...blanks, ...under]);
}

export function drawWholePicture(grid: Grid, room: Box, scene: Scene): void {
  const { stepper, picture, moment } = scene;
  const size = picture.sizeWithin(room);
  const [x, y] = [(room.width - size.width) >> 1, (room.height - size.height) >> 1];
  picture.draw(grid, { x, y, ...size }, moment);
  const { focus, explanation } = stepper;
  const code = focus && explanation.setup.files[focus.file].split("\n")[focus.line - 1];
  drawStatus(grid, {
    title: tickName(scene),
    notices: moment.tick === stepper.lastTick ? ["WRONG HERE"] : [],
    text: focus && code ? `${placeOf(focus)}  ${code.trim()}` : "",
    // prettier-ignore
    hints: [["Tab", "code"], ["q", "close"], ["Left/Right", "tick"], ["Up/Down", "line"], ["Enter", "failure"]],
  });
}

function layOut(room: Box, picture: FailurePicture): Record<"picture" | "words" | "code", Box> {
  const { width, height } = room;
  if (width >= SIDE.fromWidth) {
    const size = picture.sizeWithin({
      width: Math.floor(width * SIDE.share),
      height: height - SIDE.wordRows,
    });
    const x = Math.max(size.width, SIDE.minColumns);
    return {
      picture: { ...room, ...size },
      words: { x: 0, y: size.height, width: x, height: height - size.height },
      code: { ...room, x, width: width - x },
    };
  }
  const size = picture.sizeWithin({
    width: Math.floor(width * TOP.widthShare),
    height: Math.floor(height * TOP.heightShare),
  });
  const y = Math.max(size.height, TOP.minRows);
  return {
    picture: { ...room, ...size },
    words: { x: size.width, y: 0, width: width - size.width, height: y },
    code: { ...room, y, height: height - y },
  };
}

function failureRows(scene: Scene, box: Box): Row[] {
  const { check } = scene.stepper.explanation;
  const width = box.width - 4;
  const words = check
    ? hang(SIGNS.failed, [
        ...textRows(check.title, width, TEXT_STYLES.strong),
        ...textRows(sightOf(check), width),
      ])
    : [];
  if (words.length >= box.height) words.splice(box.height - 2, Infinity, [["  ..."]]);
  return [timeRow(scene), ...(words.length + 1 < box.height ? [[]] : []), ...words];
}

function timeRow(scene: Scene): Row {
  const { stepper, moment } = scene;
  const actions = stepper.explanation.investigation.script?.actions ?? [];
  const inputs = actions.flatMap((one) => ("call" in one ? [] : [one]))[moment.tick - 1] ?? [];
  const pressed = inputs.flatMap((input) =>
    input.type === "keydown" ? input.key : input.type === "pointerdown" ? "click" : [],
  );
  return [
    [` ${tickName(scene)} `, STYLES.title],
    [moment.tick === stepper.lastTick ? " WRONG HERE " : "", STYLES.notice],
    [pressed.length > 0 ? ` pressed: ${pressed.join(" ")}` : ""],
  ];
}

function tickName({ stepper: { lastTick }, moment: { tick } }: Scene): string {
  return tick === 0 ? "before the first tick" : `tick ${tick} of ${lastTick}`;
}

/** The outermost call first. Those are left out first, too. */
function stackRow({ stepper: { focus }, moment: { stack } }: Scene, width: number): Row {
  const [step, ...callers] = stack;
  if (!step || focus?.file !== step.file) return ruled(focus?.file ?? "", width);
  const own = step.name ? `${step.name} (${step.file})` : step.file;
  let path = "";
  for (const { name, file, line } of callers) {
    const longer = `${name || file}:${line} > ${path}`;
    const isFull = `... > ${longer}${own}`.length >= width;
    path = isFull ? `... > ${path}` : longer;
    if (isFull) break;
  }
  return [[path], ...ruled(own, width - path.length)];
}

function printedRows({ printed }: Moment, width: number, maxRows: number): Row[] {
  const lines = printed.slice(-Math.max(1, maxRows));
  const rows = lines.map((line): Row => [[shorten(describePrinted(line), width - 9)]]);
  return hang(["printed  ", TEXT_STYLES.heading], rows);
}

function remarkOn({ stack, isCut, index, stepCount }: Moment): string | undefined {
  if (stack.length === 0) return "No line of yours ran on this tick.";
  const isAtCut = isCut && index === stepCount - 1;
  return isAtCut ? "This tick ran too many lines to keep the rest." : undefined;
}
