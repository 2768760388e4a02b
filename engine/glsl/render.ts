import type { Box, ShaderCommand, Size } from "../core/frame";
import type { RunnableShader } from "./generate/shader";
import { inUse } from "./link";
import type { ShaderProgram } from "./program";
import {
  POSITION_ATTRIBUTE,
  QUAD_INDICES,
  quadCorners,
  quadTransform,
  TRANSFORM_UNIFORM,
} from "./quad";
import { DISCARDED_SLOT } from "./tree";
import { range } from "./types";
import { partsOf, uniformValues } from "./uniforms";

export interface RenderOptions extends Size {
  /** The game's screen, for `u_Transform` and `gl_FragCoord`. Without it the quad fills the screen. */
  screen?: Size;
  /** The part of `screen` to draw, in place of the quad's whole box. */
  region?: Box;
}

type Quad = Pick<ShaderCommand, "x" | "y" | "width" | "height" | "uniforms">;

// What the loop over pixels reads is in typed arrays. Plain ones and plain objects change their
// shape in V8 with the first fraction, which sends that loop back to the interpreter in mid-game.

interface Corner {
  position: Float64Array;
  varyings: Float64Array;
}

/** The centres of the columns, or of the rows: in pixels of the screen, and in clip space. */
interface Axis {
  onScreen: Float64Array;
  inClip: Float64Array;
}

/** Where a program's inputs and outputs lie in the memory of its two shaders. */
interface Slots {
  vertex: { uniforms: UniformSlot[]; attribute: number[]; position: number[]; varyings: number[] };
  fragment: {
    uniforms: UniformSlot[];
    varyings: number[];
    color: number;
    coord: number;
    facing: number;
  };
}

interface UniformSlot {
  name: string;
  slot: number;
}

/** Rounding must not open a crack where the two triangles meet. */
const EDGE_SLACK = 1e-9;

/** Corners that are nearer than one of these are in the same place, but for rounding. */
const STEPS_PER_PIXEL = 100;

/** Finding them costs more than drawing a small quad. */
const knownSlots = new WeakMap<ShaderProgram, Slots>();

/**
 * The quad's box as `width` by `height` RGBA pixels: top row first, straight alpha, each sampled at
 * its centre. The command's own `alpha` is left to the view.
 */
export function renderQuad(
  program: ShaderProgram,
  quad: Quad,
  options: RenderOptions,
): Uint8ClampedArray {
  const { width, height, screen = quad } = options;
  const { x, y } = options.screen ? quad : { x: 0, y: 0 };
  const box = { x, y, width: quad.width, height: quad.height };
  const { slots, corners } = placeQuad(program, box, quad.uniforms, screen);
  const { region = box } = options;
  const canvas = {
    pixels: new Uint8ClampedArray(width * height * 4),
    columns: axis(width, region.x, region.width, screen.width),
    rows: axis(height, screen.height - region.y, -region.height, screen.height),
  };
  for (const first of [0, 3]) {
    const triangle = QUAD_INDICES.slice(first, first + 3).map((index) => corners[index]);
    fillTriangle(program.fragment, slots.fragment, triangle, canvas);
  }
  return canvas.pixels;
}

/**
 * All that the quad's pixels depend on, as numbers, so that a view can draw two quads with the same
 * ones from one picture. Undefined where the fragment shader can tell where on the screen it is.
 */
export function lookOfQuad(program: ShaderProgram, quad: Quad, screen: Size): number[] | undefined {
  const reads = (name: string): boolean =>
    program.fragment.globals.get(name)?.firstUsedOn !== undefined;
  if (reads("gl_FragCoord") || reads(TRANSFORM_UNIFORM)) return undefined;
  const { values, corners } = placeQuad(program, quad, quad.uniforms, screen);
  const look = [quad.width, quad.height];
  for (const { name } of program.uniforms) look.push(...values[name]);
  for (const { position, varyings } of corners) {
    const { 0: x, 1: y, 2: z, 3: w } = position;
    const across = ((1 + x / w) / 2) * screen.width - quad.x;
    const down = ((1 - y / w) / 2) * screen.height - quad.y;
    look.push(Math.round(across * STEPS_PER_PIXEL), Math.round(down * STEPS_PER_PIXEL), z, w);
    for (const value of varyings) look.push(value);
  }
  return look;
}

/** Gives both shaders their uniforms, and runs the vertex shader on the corners of `box`. */
function placeQuad(
  program: ShaderProgram,
  box: Box,
  given: Quad["uniforms"],
  screen: Size,
): { slots: Slots; values: Quad["uniforms"]; corners: Corner[] } {
  const slots = knownSlots.get(program) ?? findSlots(program);
  const values = uniformValues(program, given);
  values[TRANSFORM_UNIFORM] = quadTransform(box, screen).map(Math.fround);
  for (const stage of ["vertex", "fragment"] as const) {
    for (const { name, slot } of slots[stage].uniforms)
      program[stage].memory.set(values[name], slot);
  }
  return { slots, values, corners: runCorners(program.vertex, slots.vertex, box) };
}

function axis(count: number, start: number, length: number, screenLength: number): Axis {
  const onScreen = new Float64Array(count);
  const inClip = new Float64Array(count);
  for (let index = 0; index < count; index++) {
    onScreen[index] = start + ((index + 0.5) * length) / count;
    inClip[index] = (2 * onScreen[index]) / screenLength - 1;
  }
  return { onScreen, inClip };
}

function fillTriangle(
  { memory, run }: RunnableShader,
  { varyings, color, coord, facing }: Slots["fragment"],
  [a, b, c]: Corner[],
  { pixels, columns, rows }: { pixels: Uint8ClampedArray; columns: Axis; rows: Axis },
): void {
  const width = columns.inClip.length;
  const { edges, isFront } = edgesOf(a, b, c);
  const { 0: ax, 1: ay, 2: a1, 3: bx, 4: by, 5: b1, 6: cx, 7: cy, 8: c1 } = edges;
  memory[facing] = Number(isFront);
  for (let row = 0; row < rows.inClip.length; row++) {
    const y = rows.inClip[row];
    for (let column = 0; column < width; column++) {
      const x = columns.inClip[column];
      const ofA = ax * x + ay * y + a1;
      const ofB = bx * x + by * y + b1;
      const ofC = cx * x + cy * y + c1;
      if (!(ofA >= -EDGE_SLACK && ofB >= -EDGE_SLACK && ofC >= -EDGE_SLACK)) continue;
      const depth = ofA * a.position[2] + ofB * b.position[2] + ofC * c.position[2];
      if (Math.abs(depth) > 1 + EDGE_SLACK) continue;

      const overW = ofA + ofB + ofC;
      for (let index = 0; index < varyings.length; index++) {
        const sum = ofA * a.varyings[index] + ofB * b.varyings[index] + ofC * c.varyings[index];
        memory[varyings[index]] = Math.fround(sum / overW);
      }
      memory[coord] = columns.onScreen[column];
      memory[coord + 1] = rows.onScreen[row];
      memory[coord + 2] = (depth + 1) / 2;
      memory[coord + 3] = overW;
      run();
      if (memory[DISCARDED_SLOT]) continue;
      const at = (row * width + column) * 4;
      for (let part = 0; part < 4; part++) pixels[at + part] = memory[color + part] * 255;
    }
  }
}

function findSlots(program: ShaderProgram): Slots {
  const { vertex, fragment } = program;
  const varyings = inUse(fragment.globals, "varying").map(({ name }) => name);
  const hasAttribute = inUse(vertex.globals, "attribute").length > 0;
  const slots = {
    vertex: {
      uniforms: uniformSlots(vertex),
      attribute: hasAttribute ? slotsOf(vertex, POSITION_ATTRIBUTE) : [],
      position: slotsOf(vertex, "gl_Position"),
      varyings: varyings.flatMap((name) => slotsOf(vertex, name)),
    },
    fragment: {
      uniforms: uniformSlots(fragment),
      varyings: varyings.flatMap((name) => slotsOf(fragment, name)),
      color: slotsOf(fragment, "gl_FragColor")[0],
      coord: slotsOf(fragment, "gl_FragCoord")[0],
      facing: slotsOf(fragment, "gl_FrontFacing")[0],
    },
  };
  knownSlots.set(program, slots);
  return slots;
}

function slotsOf({ globals }: RunnableShader, name: string): number[] {
  const variable = globals.get(name);
  return variable ? range(variable.type.size, variable.slot) : [];
}

function uniformSlots({ globals }: RunnableShader): UniformSlot[] {
  return inUse(globals, "uniform").flatMap((variable) => {
    let end = variable.slot;
    return partsOf(variable).map(({ name, size }) => ({ name, slot: (end += size) - size }));
  });
}

function runCorners({ memory, run }: RunnableShader, slots: Slots["vertex"], size: Size): Corner[] {
  const positions = quadCorners(size);
  const read = (from: number[]): Float64Array => {
    const values = new Float64Array(from.length);
    for (let index = 0; index < from.length; index++) values[index] = memory[from[index]];
    return values;
  };
  return [0, 1, 2, 3].map((corner) => {
    slots.attribute.forEach((slot, part) => {
      memory[slot] = Math.fround(positions[corner * 4 + part]);
    });
    run();
    return { position: read(slots.position), varyings: read(slots.varyings) };
  });
}

/**
 * Inverts the matrix of the corners' (x, y, w). Each row, times a point's (x, y, 1), gives one
 * corner's weight there divided by w: all three are positive inside, and perspective comes free.
 */
function edgesOf(...corners: Corner[]): { edges: Float64Array; isFront: boolean } {
  const edges = new Float64Array(9);
  for (let index = 0; index < 3; index++) {
    const { 0: x1, 1: y1, 3: w1 } = corners[(index + 1) % 3].position;
    const { 0: x2, 1: y2, 3: w2 } = corners[(index + 2) % 3].position;
    edges[3 * index] = y1 * w2 - w1 * y2;
    edges[3 * index + 1] = w1 * x2 - x1 * w2;
    edges[3 * index + 2] = x1 * y2 - y1 * x2;
  }
  const { 0: x, 1: y, 3: w } = corners[0].position;
  const determinant = edges[0] * x + edges[1] * y + edges[2] * w;
  // A triangle with no area gets NaN, which no pixel is inside.
  for (let index = 0; index < 9; index++) edges[index] /= determinant || NaN;
  return { edges, isFront: determinant > 0 };
}
