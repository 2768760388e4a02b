import type { ShaderCommand, Size } from "../core/frame";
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

/** Rounding must not open a crack where the two triangles meet. */
const EDGE_SLACK = 1e-9;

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
  const box = options.screen ? quad : { ...quad, x: 0, y: 0 };
  const { vertex, fragment } = program;
  const values = {
    ...uniformValues(program, quad.uniforms),
    [TRANSFORM_UNIFORM]: quadTransform(box, screen).map(Math.fround),
  };
  for (const shader of [vertex, fragment]) setUniforms(shader, values);

  const { memory, run } = fragment;
  const varyings = inUse(fragment.globals, "varying").map(({ name }) => name);
  const corners = runCorners(vertex, quad, varyings);
  const slots = varyings.flatMap((name) => slotsOf(fragment, name));
  const [color] = slotsOf(fragment, "gl_FragColor");
  const [coord] = slotsOf(fragment, "gl_FragCoord");
  const [facing] = slotsOf(fragment, "gl_FrontFacing");
  const pixels = new Uint8ClampedArray(width * height * 4);

  for (const first of [0, 3]) {
    const [a, b, c] = QUAD_INDICES.slice(first, first + 3).map((index) => corners[index]);
    const { edges, isFront } = edgesOf(a, b, c);
    const [ax, ay, a1, bx, by, b1, cx, cy, c1] = edges;
    memory[facing] = Number(isFront);
    for (let row = 0; row < height; row++) {
      const screenY = screen.height - box.y - ((row + 0.5) * box.height) / height;
      const y = (2 * screenY) / screen.height - 1;
      for (let column = 0; column < width; column++) {
        const screenX = box.x + ((column + 0.5) * box.width) / width;
        const x = (2 * screenX) / screen.width - 1;
        const ofA = ax * x + ay * y + a1;
        const ofB = bx * x + by * y + b1;
        const ofC = cx * x + cy * y + c1;
        if (!(ofA >= -EDGE_SLACK && ofB >= -EDGE_SLACK && ofC >= -EDGE_SLACK)) continue;
        const depth = ofA * a.position[2] + ofB * b.position[2] + ofC * c.position[2];
        if (Math.abs(depth) > 1 + EDGE_SLACK) continue;

        const overW = ofA + ofB + ofC;
        for (let index = 0; index < slots.length; index++) {
          const sum = ofA * a.varyings[index] + ofB * b.varyings[index] + ofC * c.varyings[index];
          memory[slots[index]] = Math.fround(sum / overW);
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
  return pixels;
}

function slotsOf({ globals }: RunnableShader, name: string): number[] {
  const variable = globals.get(name);
  return variable ? range(variable.type.size, variable.slot) : [];
}

function setUniforms({ globals, memory }: RunnableShader, values: Quad["uniforms"]): void {
  for (const variable of inUse(globals, "uniform")) {
    const numbers = partsOf(variable).flatMap(({ name }) => values[name]);
    memory.set(numbers, variable.slot);
  }
}

function runCorners(vertex: RunnableShader, size: Size, varyings: string[]): Corner[] {
  const { globals, memory, run } = vertex;
  const positions = quadCorners(size);
  const attribute =
    inUse(globals, "attribute").length > 0 ? slotsOf(vertex, POSITION_ATTRIBUTE) : [];
  const read = (name: string): number[] => slotsOf(vertex, name).map((slot) => memory[slot]);
  return range(4).map((corner) => {
    attribute.forEach((slot, part) => (memory[slot] = Math.fround(positions[corner * 4 + part])));
    run();
    return { position: read("gl_Position"), varyings: varyings.flatMap(read) };
  });
}

/**
 * Inverts the matrix of the corners' (x, y, w). Each row, times a point's (x, y, 1), gives one
 * corner's weight there divided by w: all three are positive inside, and perspective comes free.
 */
function edgesOf(...corners: Corner[]): { edges: number[]; isFront: boolean } {
  const edges = range(3).flatMap((index) => {
    const [x1, y1, , w1] = corners[(index + 1) % 3].position;
    const [x2, y2, , w2] = corners[(index + 2) % 3].position;
    return [y1 * w2 - w1 * y2, w1 * x2 - x1 * w2, x1 * y2 - y1 * x2];
  });
  const [x, y, , w] = corners[0].position;
  const determinant = edges[0] * x + edges[1] * y + edges[2] * w;
  // A triangle with no area gets NaN, which no pixel is inside.
  return { edges: edges.map((each) => each / (determinant || NaN)), isFront: determinant > 0 };
}
