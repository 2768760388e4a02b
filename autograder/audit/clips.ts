import { isBaked, type Clip, type ClipCommand } from "../../engine/core/clip";
import { parseClip, stringifyClip } from "../../engine/core/clip-file";
import type { Box, Point, Size } from "../../engine/core/frame";
import { boundsOf, type Mark } from "../../engine/core/marks";
import type { ClipAnswer } from "../runner/grader";
import { fits } from "./patterns";

/** In place of a culprit's name: the failure has nothing to watch. */
export const NO_CLIP = "none";
/** Among a culprit's names: it may be that nothing was drawn, if the clip marks where it belongs. */
const MISSING = "missing";

/** What a check's culprit is, by the first entry of an audit's `clips` whose key fits its id. */
export function culpritOf(checkId: string, clips: Record<string, string>): string {
  const entries = Object.entries({ "style-*": NO_CLIP, ...clips });
  return entries.find(([pattern]) => fits(checkId, pattern))?.[1] ?? "*";
}

/**
 * Says what is wrong with a planted mistake's clip, if anything is.
 * @param culprit names that the red mark may lie on, such as "arrow-*|text|missing"
 */
export function judgeClip(answer: ClipAnswer, culprit: string, screen: Size): string | undefined {
  if (answer.check.status !== "failed") return `run alone, the check is ${answer.check.status}`;
  if (!answer.clip) {
    return `it has no clip. Give its finding evidence, or list it as "${NO_CLIP}" under clips in audit.yaml.`;
  }
  const clip = parseClip(stringifyClip(answer.clip), "its clip");
  if (clip.caption !== answer.check.message) return "its caption is not the check's message";
  const culprits = clip.marks.filter(({ role }) => role === "culprit");
  const marked = culprits.flatMap((mark) => thingsUnder(mark, clip, screen)).map(nameOf);
  if (marked.some((name) => fits(name, culprit))) return undefined;
  if (culprit.split("|").includes(MISSING) && clip.marks.length > 0) return undefined;
  if (culprits.length === 0) {
    return (
      "its clip has no mark on a culprit. Add culprit(command) to its marks. If the fault is that nothing was drawn, " +
      `add expected(box) where it belongs, and list the check as "${MISSING}" under clips in audit.yaml.`
    );
  }
  return `its mark is on ${[...new Set(marked)].join(", ") || "nothing"}, and not on ${culprit}. Move the mark, or allow both under clips in audit.yaml, as in "a|b".`;
}

/** What is drawn under a mark on the last frame. A thing that has vanished is where it last was. */
function thingsUnder(mark: Mark, { frames }: Clip, screen: Size): ClipCommand[] {
  const isScenery = ({ width, height }: Size): boolean =>
    width >= screen.width && height >= screen.height;
  const isIt = ({ id }: ClipCommand): boolean => !mark.id || id === mark.id;
  const frame = frames.findLast(({ commands }) => !mark.id || commands.some(isIt));
  const bounds = boundsOf(mark);
  return (frame?.commands ?? []).filter(isIt).filter((command) => {
    const box = { width: 0, height: 0, ...command };
    // A mark around the whole screen is on nothing in particular, unless that is what is drawn.
    if (isScenery(bounds) !== isScenery(box)) return false;
    return holds(bounds, middleOf(box)) || holds(box, middleOf(bounds));
  });
}

function nameOf(command: ClipCommand): string {
  if (command.kind !== "sprite") return command.kind;
  return isBaked(command) ? "shader" : command.image;
}

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}
