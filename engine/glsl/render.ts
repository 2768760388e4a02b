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
}

type Quad = Pick<ShaderCommand, "x" | "y" | "width" | "height" | "uniforms">;

interface Corner {
  position: number[];
  varyings: number[];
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
  const slots = knownSlots.get(program) ?? findSlots(program);
  const values = uniformValues(program, quad.uniforms);
  values[TRANSFORM_UNIFORM] = quadTransform(box, screen).map(Math.fround);
  for (const stage of ["vertex", "fragment"] as const) {
    for (const { name, slot } of slots[stage].uniforms)
      program[stage].memory.set(values[name], slot);
  }

  const corners = runCorners(program.vertex, slots.vertex, box);
  const canvas = { width, height, pixels: new Uint8ClampedArray(width * height * 4), box, screen };
  for (const first of [0, 3]) {
    const triangle = QUAD_INDICES.slice(first, first + 3).map((index) => corners[index]);
    fillTriangle(program.fragment, slots.fragment, triangle, canvas);
  }
  return canvas.pixels;
}

function fillTriangle(
  { memory, run }: RunnableShader,
  { varyings, color, coord, facing }: Slots["fragment"],
  [a, b, c]: Corner[],
  canvas: Size & { pixels: Uint8ClampedArray; box: Box; screen: Size },
): void {
  const { width, height, pixels } = canvas;
  const { x: left, y: top, width: across, height: down } = canvas.box;
  const { width: screenWidth, height: screenHeight } = canvas.screen;
  const { edges, isFront } = edgesOf(a, b, c);
  const [ax, ay, a1, bx, by, b1, cx, cy, c1] = edges;
  memory[facing] = Number(isFront);
  for (let row = 0; row < height; row++) {
    const screenY = screenHeight - top - ((row + 0.5) * down) / height;
    const y = (2 * screenY) / screenHeight - 1;
    for (let column = 0; column < width; column++) {
      const screenX = left + ((column + 0.5) * across) / width;
      const x = (2 * screenX) / screenWidth - 1;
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
      memory[coord] = screenX;
      memory[coord + 1] = screenY;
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
  const read = (slot: number): number => memory[slot];
  return [0, 1, 2, 3].map((corner) => {
    slots.attribute.forEach((slot, part) => {
      memory[slot] = Math.fround(positions[corner * 4 + part]);
    });
    run();
    return { position: slots.position.map(read), varyings: slots.varyings.map(read) };
  });
}

/**
 * Inverts the matrix of the corners' (x, y, w). Each row, times a point's (x, y, 1), gives one
 * corner's weight there divided by w: all three are positive inside, and perspective comes free.
 */
function edgesOf(...corners: Corner[]): { edges: number[]; isFront: boolean } {
  const edges: number[] = [];
  for (let index = 0; index < 3; index++) {
    const [x1, y1, , w1] = corners[(index + 1) % 3].position;
    const [x2, y2, , w2] = corners[(index + 2) % 3].position;
    edges.push(y1 * w2 - w1 * y2, w1 * x2 - x1 * w2, x1 * y2 - y1 * x2);
  }
  const [x, y, , w] = corners[0].position;
  const determinant = edges[0] * x + edges[1] * y + edges[2] * w;
  // A triangle with no area gets NaN, which no pixel is inside.
  return { edges: edges.map((each) => each / (determinant || NaN)), isFront: determinant > 0 };
}
