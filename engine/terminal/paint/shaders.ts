import { describeProblem } from "../../core/fault";
import type { ShaderCommand, Size } from "../../core/frame";
import { emptyBitmap, type Bitmap } from "../../core/png";
import {
  compileShader,
  lookOfQuad,
  renderQuad,
  uniformWarnings,
  type CompiledShader,
  type ShaderProgram,
} from "../../glsl";
import { remember } from "./remember";
import { shrink, type Stamp } from "./stamp";
import type { Viewport } from "./viewport";

/** At their true size a beam is two pixels high at 80x24, and a bubble little more. */
const FEWEST_PIXELS = { beam: 7, other: 4 };
/** A quad this many times wider than it is high is a beam. */
const BEAM_SHAPE = 2;
const SAMPLES = 3;
/** What is fainter than this share of a beam's brightest is left out. */
const GLOW = 0.7;
const MAX_PIXELS: Size = { width: 128, height: 32 };
const KEPT_PROGRAMS = 20;
/** Enough for every step of a quad that fades for two seconds. */
const KEPT_LOOKS = 128;

/** Outlasts a painter, so that a rehearsal's work is kept and a restart compiles only what changed. */
const bySource = new Map<string, CompiledShader>();

export function compiled(
  vertex: string,
  fragment: string,
  files: Record<string, string>,
): CompiledShader {
  const compile = (): CompiledShader => compileShader({ vertex, fragment, files });
  if (!Object.hasOwn(files, vertex) || !Object.hasOwn(files, fragment)) return compile();
  if (bySource.size > KEPT_PROGRAMS) bySource.clear();
  return remember(
    bySource,
    JSON.stringify([vertex, fragment, files[vertex], files[fragment]]),
    compile,
  );
}

/** Runs a game's shaders without a GPU. */
export class Shaders {
  private readonly programs = new Map<string, ShaderProgram | undefined>();
  /** Each program's latest pictures. Bubbles all look the same, and so do beams of one length. */
  private readonly recent = new Map<ShaderProgram, { look: number[]; stamp: Stamp }[]>();

  constructor(
    private readonly game: { files: Record<string, string>; screen: Size },
    private readonly warn: (message: string) => void,
  ) {}

  /** A shader quad's pixels, or undefined if its shader does not compile. */
  stamp(command: ShaderCommand, viewport: Viewport): Stamp | undefined {
    const program = this.program(command);
    if (!program || command.width <= 0 || command.height <= 0) return undefined;
    const { screen } = this.game;
    const look = lookOfQuad(program, command, screen)?.concat(viewport.scale, viewport.zoom);
    const recent = remember(this.recent, program, () => []);
    const known = look && recent.findLast((one) => areEqual(one.look, look));
    if (known) return known.stamp;
    const stamp = shaderStamp(command, viewport, ({ width, height }) => ({
      width,
      height,
      data: renderQuad(program, command, { width, height, screen }),
    }));
    if (look && recent.push({ look, stamp }) > KEPT_LOOKS) recent.shift();
    return stamp;
  }

  private program({ vertex, fragment, uniforms }: ShaderCommand): ShaderProgram | undefined {
    return remember(this.programs, `${vertex}\n${fragment}`, () => {
      const { program, problem } = compiled(vertex, fragment, this.game.files);
      const problems = program ? uniformWarnings(program, uniforms) : [problem];
      for (const found of problems) this.warn(describeProblem(found));
      return program;
    });
  }
}

function areEqual(one: number[], other: number[]): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** A quad made large enough to read. `sample` gives its pixels, at any size that is asked for. */
export function shaderStamp(
  command: Size,
  { scale, zoom }: Viewport,
  sample: (size: Size) => Bitmap,
): Stamp {
  const isBeam = command.width >= command.height * BEAM_SHAPE;
  const fewest = isBeam ? Math.min(FEWEST_PIXELS.beam + 4 * (zoom - 1), 11) : FEWEST_PIXELS.other;
  const height = Math.max(Math.round(command.height * scale), fewest);
  const across = isBeam ? command.width * scale : (height * command.width) / command.height;
  const width = Math.max(1, Math.round(across));

  const size = {
    width: Math.min(width, MAX_PIXELS.width),
    height: Math.min(height, MAX_PIXELS.height),
  };
  // Several samples along a beam would smear a short wave into a band.
  const fine = { width: size.width * (isBeam ? 1 : SAMPLES), height: size.height * SAMPLES };
  const samples = sample(fine);
  return { width, height, bitmap: isBeam ? ridge(samples) : shrink(samples, size) };
}

/** Keeps each pixel's most opaque sample, fades the glow, and joins the beam's path into a line. */
function ridge({ width, height, data }: Bitmap): Bitmap {
  const beam = emptyBitmap({ width, height: height / SAMPLES });
  let previousRow: number | undefined;
  const alphaAt = (x: number, y: number): number => data[(y * width + x) * 4 + 3];
  const mostOpaque = (x: number, from: number, to: number): number => {
    let best = from;
    for (let y = from + 1; y < to; y++) if (alphaAt(x, y) > alphaAt(x, best)) best = y;
    return best;
  };
  for (let x = 0; x < width; x++) {
    const peak = mostOpaque(x, 0, height);
    const peakRow = Math.floor(peak / SAMPLES);
    for (let row = 0; row < beam.height; row++) {
      const joins = (row - peakRow) * (row - (previousRow ?? peakRow)) < 0;
      const y = joins ? peak : mostOpaque(x, row * SAMPLES, (row + 1) * SAMPLES);
      const from = (y * width + x) * 4;
      const to = (row * width + x) * 4;
      for (let channel = 0; channel < 3; channel++) beam.data[to + channel] = data[from + channel];
      beam.data[to + 3] = (alphaAt(x, y) - GLOW * alphaAt(x, peak)) / (1 - GLOW);
    }
    previousRow = alphaAt(x, peak) > 0 ? peakRow : undefined;
  }
  return beam;
}
