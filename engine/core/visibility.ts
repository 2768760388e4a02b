// What a player can see of a frame. Checks judge by this, and the terminal hides text by it.
import type { Box, DrawCommand, Frame, Point, Size } from "./frame";
import { paintAt, type Paint, type Swatch } from "./swatch";
import { textBox } from "./text-box";

/** Why a player cannot make out a thing that is drawn. Each completes "It is ...". */
export type Hidden =
  "off screen" | "too small" | "too faint" | "covered" | "the colour of what lies behind it";

export interface Canvas {
  screen: Size;
  /** A picture that has none hides nothing, and is taken to stand out. */
  swatchOf: (image: string) => Swatch | undefined;
}

const MIN_TEXT_SIZE = 6;
/** The least of a thing's colour that must reach the eye, through its own alpha and any cover. */
const MIN_STRENGTH = 0.12;
/** Of 255. Grey 20 on black is barely there. */
const MIN_COLOR_DISTANCE = 20;
/** Half of a text can still be read. A picture is known by less. */
const MIN_SHARE_SEEN = { text: 0.5, picture: 0.25 };
/** The places on a thing that are looked at, as shares of its width and height. */
const SAMPLES: Point[] = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((x) =>
  [0.2, 0.5, 0.8].map((y) => ({ x, y })),
);
const CLEAR = channelsOf(0, 0);
const BLACK = channelsOf(0, 1);

/** Undefined if a player can see the command, which must be one of the frame's. */
export function whyHidden(
  command: DrawCommand,
  { commands }: Pick<Frame, "commands">,
  canvas: Canvas,
): Hidden | undefined {
  const isText = command.kind === "text";
  const box = boundsOf(command);
  if (box.width < 1 || box.height < 1 || (isText && command.size < MIN_TEXT_SIZE))
    return "too small";
  if (command.alpha < MIN_STRENGTH) return "too faint";
  const area = isText ? box : onScreen(box, canvas.screen);
  if (area.width < 1 || area.height < 1) return "off screen";

  // A thing's own trail or shadow does not hide it.
  const others = (some: DrawCommand[]): DrawCommand[] =>
    some.filter(
      (one) => one.kind !== "text" && !looksAlike(one, command) && meet(boundsOf(one), area),
    );
  const index = commands.indexOf(command);
  const [under, over] = [others(commands.slice(0, index)), others(commands.slice(index + 1))];

  const flawAt = (share: Point): Hidden | "a hole" | undefined => {
    const point = { x: area.x + share.x * area.width, y: area.y + share.y * area.height };
    const own = isText ? channelsOf(command.color, command.alpha) : paintOf(command, point, canvas);
    if (own && own.alpha < command.alpha / 4) return "a hole";
    const { width, height } = canvas.screen;
    if (!(point.x > 0 && point.x < width && point.y > 0 && point.y < height)) return "off screen";
    const through = over.reduce(
      (left, one) => left * (1 - (paintOf(one, point, canvas)?.alpha ?? 0)),
      1,
    );
    if (command.alpha * through < MIN_STRENGTH) return "covered";
    const behind = colorOf(under, point, canvas);
    if (!own || !behind || standsOut(command, own, behind)) return undefined;
    return "the colour of what lies behind it";
  };

  const minShare = MIN_SHARE_SEEN[isText ? "text" : "picture"];
  const flaws: Hidden[] = [];
  let seen = 0;
  for (const share of SAMPLES) {
    const flaw = flawAt(share);
    // A hole in a picture is no part of it.
    if (flaw === "a hole") continue;
    if (flaw) flaws.push(flaw);
    else if (++seen >= SAMPLES.length * minShare) return undefined;
  }
  return seen >= (seen + flaws.length) * minShare ? undefined : commonest(flaws);
}

/** The upright box around what a command draws. */
export function boundsOf(command: DrawCommand): Box {
  if (command.kind === "text") return textBox(command);
  let width = Math.abs(command.width);
  let height = Math.abs(command.height);
  if (command.kind === "sprite" && command.rotation !== 0) {
    const radians = (command.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
    [width, height] = [width * cos + height * sin, height * cos + width * sin];
  }
  width = roughly(width);
  height = roughly(height);
  const x = command.x + (command.width - width) / 2;
  const y = command.y + (command.height - height) / 2;
  return { x, y, width, height };
}

/** What a command paints at a point, or undefined where only running a shader would tell. */
function paintOf(command: DrawCommand, point: Point, canvas: Canvas): Paint | undefined {
  if (command.kind === "text") return CLEAR;
  let x = point.x - command.x - command.width / 2;
  let y = point.y - command.y - command.height / 2;
  if (command.kind === "sprite" && command.rotation !== 0) {
    const radians = (command.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    [x, y] = [roughly(x * cos + y * sin), roughly(y * cos - x * sin)];
  }
  const across = x / command.width + 0.5;
  const down = y / command.height + 0.5;
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return CLEAR;
  if (command.kind === "rect") return channelsOf(command.color, command.alpha);
  const swatch = command.kind === "sprite" ? canvas.swatchOf(command.image) : undefined;
  if (!swatch) return undefined;
  const paint = paintAt(swatch, across, down);
  return command.alpha === 1 ? paint : { ...paint, alpha: paint.alpha * command.alpha };
}

/** The screen's colour at a point after these commands, if it is known. */
function colorOf(commands: DrawCommand[], point: Point, canvas: Canvas): Paint | undefined {
  return commands.reduce<Paint | undefined>((below, command) => {
    const paint = paintOf(command, point, canvas);
    if (paint?.alpha === 1) return paint;
    return paint && below && blend(below, paint);
  }, BLACK);
}

function standsOut(command: DrawCommand, own: Paint, behind: Paint): boolean {
  if (showsOn(own, behind)) return true;
  if (command.kind !== "text" || command.outlineColor === null) return false;
  return showsOn(channelsOf(command.outlineColor, command.alpha), behind);
}

function showsOn(ink: Paint, behind: Paint): boolean {
  const mixed = blend(behind, ink);
  const red = mixed.red - behind.red;
  const green = mixed.green - behind.green;
  const blue = mixed.blue - behind.blue;
  return 0.3 * red * red + 0.59 * green * green + 0.11 * blue * blue >= MIN_COLOR_DISTANCE ** 2;
}

function blend(below: Paint, above: Paint): Paint {
  return {
    red: below.red + (above.red - below.red) * above.alpha,
    green: below.green + (above.green - below.green) * above.alpha,
    blue: below.blue + (above.blue - below.blue) * above.alpha,
    alpha: 1,
  };
}

function channelsOf(color: number, alpha: number): Paint {
  return { red: color >> 16, green: (color >> 8) & 255, blue: color & 255, alpha };
}

function looksAlike(one: DrawCommand, other: DrawCommand): boolean {
  if (one.kind === "rect" && other.kind === "rect")
    return one.color === other.color && one.width === other.width && one.height === other.height;
  return one.kind === "sprite" && other.kind === "sprite" && one.image === other.image;
}

function meet(one: Box, other: Box): boolean {
  const across = one.x < other.x + other.width && other.x < one.x + one.width;
  return across && one.y < other.y + other.height && other.y < one.y + one.height;
}

function onScreen({ x, y, width, height }: Box, screen: Size): Box {
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(screen.width, x + width), Math.min(screen.height, y + height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function commonest(flaws: Hidden[]): Hidden {
  const times = (flaw: Hidden): number => flaws.filter((one) => one === flaw).length;
  return flaws.reduce((best, flaw) => (times(flaw) > times(best) ? flaw : best));
}

/** Sines differ in their last digit between Node and browsers, and a verdict must not. */
function roughly(value: number): number {
  return Math.round(value * 1024) / 1024;
}
