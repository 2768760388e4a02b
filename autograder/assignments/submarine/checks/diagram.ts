// Much of this assignment happens off the screen, so its evidence is a map of the whole world.
import {
  culprit,
  expected,
  type Box,
  type DrawCommand,
  type Finding,
  type Mark,
  type Point,
  type SpriteCommand,
} from "arcade-workbench/checks";
import { BUBBLE_RADIUS, MINE_HALF, PADDING, PLAYER_HALF, SCREEN } from "../rules";
import { boxAround } from "./sights";

const SCALE = 0.7;
const MARGIN = (SCREEN * (1 - SCALE)) / 2;
const TICKS_PER_STEP = 30;

const LOOKS = {
  player: { image: "sub-idle-0", half: PLAYER_HALF },
  mine: { image: "mine-idle-0", half: MINE_HALF },
  bubble: { image: "bubble", half: BUBBLE_RADIUS },
};

export const SCREEN_BOX: Box = { x: 0, y: 0, width: SCREEN, height: SCREEN };

type Kind = keyof typeof LOOKS;
const KINDS = Object.keys(LOOKS) as Kind[];

interface Mapping {
  kind: Kind;
  /** Where the node was, in order. The last place is the one at fault. Empty if it never came. */
  path: Point[];
  label: string;
  /** Where it should have been. */
  wanted?: Box;
  /** Where other nodes stood meanwhile. */
  others?: Partial<Record<Kind, Point[]>>;
}

/** A finding whose clip shows a node on a map of the screen and its padding. */
export function onMap(saw: string, { kind, path, label, wanted, others }: Mapping): Finding {
  const padded = boxAround({ x: SCREEN / 2, y: SCREEN / 2 }, SCREEN / 2 + PADDING);
  const scenery = [
    rect(SCREEN_BOX, 0x121212),
    rect(shrunk(padded), 0x4e4e4e),
    rect(shrunk(SCREEN_BOX), 0x00005f),
    caption("Blue is the screen, grey its padding", 20),
    ...KINDS.flatMap((other) => (others?.[other] ?? []).map((place) => nodeAt(other, place))),
  ];
  const nodes = path.map((place) => nodeAt(kind, place, 1));
  const marks = nodes.slice(-1).map((node) => culprit(node, label));
  if (wanted) marks.push(expected(shrunk(wanted)));
  const steps = nodes.length > 0 ? nodes.map((node) => [...scenery, node]) : [scenery];
  return staged(saw, steps, marks);
}

/** A finding whose clip is these pictures, one after another. */
export function staged(saw: string, steps: DrawCommand[][], marks: Mark[]): Finding {
  const frames = steps
    .flatMap((commands, index) =>
      Array<DrawCommand[]>(index === steps.length - 1 ? 1 : TICKS_PER_STEP).fill(commands),
    )
    .map((commands, index) => ({ tick: index + 1, commands, cues: [] }));
  return { saw, evidence: { play: { frames, inputs: [] }, tick: frames.length, marks } };
}

export function rect(box: Box, color: number, id = 0): DrawCommand {
  return { kind: "rect", id, alpha: 1, color, ...box };
}

function nodeAt(kind: Kind, { x, y }: Point, id = 0): SpriteCommand {
  const { image, half } = LOOKS[kind];
  const box = shrunk(boxAround({ x: inSight(x), y: inSight(y) }, half));
  return { kind: "sprite", id, alpha: 1, image, animation: "", rotation: 0, ...box };
}

function caption(text: string, y: number): DrawCommand {
  const style = { size: 26, color: 0xbcbcbc, bold: false, outlineColor: null };
  return { kind: "text", id: 0, alpha: 1, x: SCREEN / 2, y, text, align: "center", ...style };
}

function shrunk({ x, y, width, height }: Box): Box {
  const [left, top] = [MARGIN + x * SCALE, MARGIN + y * SCALE];
  return { x: left, y: top, width: width * SCALE, height: height * SCALE };
}

/** What is farther out than the map reaches, or nowhere at all, is shown at its rim. */
function inSight(coordinate: number): number {
  const reach = MARGIN / SCALE - BUBBLE_RADIUS;
  return Math.min(SCREEN + reach, Math.max(-reach, Number.isNaN(coordinate) ? -reach : coordinate));
}
