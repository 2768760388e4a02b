import type { Box, DrawCommand, ShaderCommand, SpriteCommand } from "../../core/frame";
import { pngSize } from "../../core/media-files";
import { Grid } from "../grid";
import { FramePainter, type PainterOptions } from "./frame-painter";
import { compiled } from "./shaders";

/** What is not done by then is done when the game first needs it. */
const LONGEST_MS = 250;
const FRAMES = 30;
/** A larger picture takes too long to decode on the chance that it is used. */
const MAX_PIXELS = 1024 * 1024;

/**
 * Paints made-up frames that nobody sees, so that the game does not stutter at the first use of a
 * picture or a shader: they are decoded and compiled, and so is the code that paints them.
 */
export function rehearse(options: Omit<PainterOptions, "onWarning">, area: Box): void {
  const painter = new FramePainter(options);
  const [quads, sprites] = [quadsOf(options), spritesOf(options)];
  // From here, since compiling the shaders can take as long again.
  const deadline = performance.now() + LONGEST_MS;
  for (let tick = 0; tick < FRAMES && performance.now() < deadline; tick++) {
    const place = { x: tick * 10.3, y: tick * 10.3, alpha: 1 - (tick % 3) / 4 };
    const share = sprites.filter((_, index) => index % FRAMES === tick);
    // A quad that has not changed would not be drawn again.
    const grown = quads.map((quad) => ({ ...quad, width: quad.width + tick / 10 }));
    // V8 compiles code for the shapes of object that it has seen, so these are as a game's are:
    // cloned, as from a Worker, and with fractions wherever one may come.
    const commands = structuredClone(
      [...share, ...grown, ...SCENERY].map((command) => ({ ...command, ...place })),
    );
    painter.paint(new Grid(area), { tick, commands, cues: [] }, { area });
  }
}

const DRAWN = { id: 0, alpha: 1, x: 0, y: 0 };
const LETTERING = {
  size: 24,
  color: 0xffffff,
  align: "center",
  bold: true,
  outlineColor: 0,
} as const;
const SCENERY: DrawCommand[] = [
  { kind: "rect", ...DRAWN, width: 200.5, height: 50.5, color: 0x808080 },
  { kind: "text", ...DRAWN, text: "Ready", ...LETTERING },
  { kind: "text", ...DRAWN, text: "Steady", ...LETTERING },
];

function spritesOf({ assets }: PainterOptions): SpriteCommand[] {
  return Object.entries(assets).flatMap(([path, bytes], index) => {
    const image = /^([^/]+)\.png$/.exec(path)?.[1];
    const size = image === undefined ? undefined : pngSize(bytes);
    if (image === undefined || !size || size.width * size.height > MAX_PIXELS) return [];
    const [width, height, rotation] = [size.width + 0.1, size.height + 0.1, (index % 2) * 22.5];
    return { kind: "sprite", ...DRAWN, width, height, image, animation: "", rotation };
  });
}

/** A beam and a square for each pair of shaders that share a name. */
function quadsOf({ files, screen }: PainterOptions): ShaderCommand[] {
  return Object.keys(files).flatMap((vertex) => {
    if (!vertex.endsWith(".vshader")) return [];
    const fragment = vertex.replace(/vshader$/, "fshader");
    const { program } = compiled(vertex, fragment, files);
    if (!program) return [];
    const uniforms = Object.fromEntries(
      program.uniforms.map(({ name, size }) => [name, new Array<number>(size).fill(0.75)]),
    );
    const height = screen.height / 20 + 0.1;
    return [screen.width / 2, height].map((width): ShaderCommand => {
      return { kind: "shader", ...DRAWN, width, height, vertex, fragment, uniforms };
    });
  });
}
