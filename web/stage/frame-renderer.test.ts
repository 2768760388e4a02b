import { expect } from "chai";
import { VERTEX } from "../../engine/glsl/testing/shaders";
import { partsPage } from "../testing/parts";
import { visitors } from "../testing/site";

const SCREEN = { width: 100, height: 100 };
const quad = (fragment, x, y, rest = {}) => ({
  kind: "shader",
  id: 1,
  alpha: 1,
  x,
  y,
  width: 40,
  height: 20,
  vertex: "v",
  fragment,
  uniforms: {},
  ...rest,
});
const rect = (x, y, color, rest = {}) => ({
  kind: "rect",
  id: 1,
  alpha: 1,
  x,
  y,
  width: 10,
  height: 10,
  color,
  ...rest,
});
const HEAD = "precision mediump float;\nvarying vec4 v_Position;\n";
const FILES = {
  v: VERTEX,
  // `texture` and `finalColor` are names that a Pixi mesh would take for itself.
  halves: `#version 100\n${HEAD}uniform vec3 u_Color; uniform int u_Half;
    void main() { float texture = v_Position.y > 0.0 ? 1.0 : 0.0; vec3 finalColor = u_Color / float(u_Half);
    gl_FragColor = vec4(finalColor, texture); }`,
  place: `${HEAD}void main() { gl_FragColor = vec4(gl_FragCoord.xy / 100.0, 0.0, 1.0); }`,
  broken: `${HEAD}void main() {\n  float x = 1;\n}`,
  unfed: `${HEAD}uniform vec4 u_Colour;\nvoid main() { gl_FragColor = u_Colour; }`,
};
const COMMANDS = [
  rect(0, 0, 0x0000ff, { width: 100, height: 100 }),
  quad("halves", 0, 0, { uniforms: { u_Color: [2, 0, 0], u_Half: [2] } }),
  quad("halves", 50, 0, { uniforms: { u_Color: [0, 2, 0], u_Half: [2] }, alpha: 0.5 }),
  rect(30, 0, 0xffffff),
  quad("place", 0, 30),
  quad("broken", 50, 30),
  quad("unfed", 0, 55, { uniforms: { u_Color: [1, 1, 1, 1] } }),
  {
    kind: "sprite",
    id: 2,
    alpha: 1,
    x: 50,
    y: 55,
    width: 20,
    height: 20,
    image: "flag",
    animation: "",
    rotation: 90,
  },
  rect(80, 55, 0xff0000, { alpha: 0.5 }),
  {
    kind: "text",
    id: 3,
    alpha: 1,
    x: 50,
    y: 90,
    text: "██",
    size: 16,
    color: 0xffff00,
    align: "left",
    bold: false,
    outlineColor: null,
  },
];
const EXPECTED: [what: string, x: number, y: number, color: number[]][] = [
  ["a shader's upper half", 10, 5, [255, 0, 0]],
  ["its clear lower half", 10, 15, [0, 0, 255]],
  ["the same shader with other uniforms, and alpha", 60, 5, [0, 128, 127]],
  ["a rectangle in front of a shader", 35, 5, [255, 255, 255]],
  ["gl_FragCoord in the game's pixels", 20, 40, [51, 153, 0]],
  ["behind a shader that does not compile", 60, 40, [0, 0, 255]],
  ["behind a shader with no uniform", 10, 60, [0, 0, 255]],
  ["a picture's left half, turned clockwise to the top", 60, 58, [255, 0, 255]],
  ["its right half", 60, 72, [0, 255, 255]],
  ["a translucent rectangle", 85, 60, [128, 0, 127]],
  ["text, starting at its x", 54, 90, [255, 255, 0]],
  ["left of that text", 46, 90, [0, 0, 255]],
];

/** Draws at three times the game's size. */
async function draw({ screen, commands, files, points }) {
  const problems = [];
  const flag = new ImageData(new Uint8ClampedArray([255, 0, 255, 255, 0, 255, 255, 255]), 2);
  const art = { files, pictures: new Map([["flag", await createImageBitmap(flag)]]) };
  const renderer = await globalThis.parts.FrameRenderer.create({
    screen,
    onProblem: (one) => problems.push(one),
  });
  renderer.resize({ width: 300, height: 300 });
  // Until the shader compiler has arrived.
  do {
    await new Promise(requestAnimationFrame);
    renderer.draw({ tick: 1, commands, cues: [] }, art);
  } while (problems.length === 0);
  renderer.draw({ tick: 2, commands, cues: [] }, art);
  const copy = new OffscreenCanvas(300, 300).getContext("2d");
  copy.drawImage(renderer.canvas, 0, 0);
  const colors = points.map(([x, y]) => [
    ...copy.getImageData(3 * x, 3 * y, 1, 1).data.slice(0, 3),
  ]);
  const hasGpu = renderer.canvas.getContext("2d") === null;
  renderer.destroy();
  return { colors, problems, hasGpu };
}

function withoutWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
}

/** Counts the quads that are drawn outside Pixi's own batches. */
function countingGpuQuads(page) {
  return page.addInitScript(() => {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...values) {
      globalThis.gpuQuads = (globalThis.gpuQuads ?? 0) + 1;
      drawArrays.apply(this, values);
    };
  });
}

describe("the frame renderer", () => {
  const visit = visitors();
  let server;
  before(async () => (server = await partsPage(new URL("frame-renderer.ts", import.meta.url))));
  after(() => server?.close());

  for (const hasGpu of [true, false]) {
    it(`draws every kind of command, and names a shader's faults, ${hasGpu ? "on" : "without"} a GPU`, async () => {
      const page = await visit(server.url, { prepare: hasGpu ? countingGpuQuads : withoutWebGl });
      const points = EXPECTED.map(([, x, y]) => [x, y]);
      const drawn = await page.evaluate(draw, {
        screen: SCREEN,
        commands: COMMANDS,
        files: FILES,
        points,
      });
      expect([drawn.hasGpu, await page.evaluate("globalThis.gpuQuads >= 4")]).to.eql([
        hasGpu,
        hasGpu,
      ]);
      EXPECTED.forEach(([what, , , color], at) => {
        color.forEach((channel, index) =>
          expect(drawn.colors[at][index], `${what}: ${drawn.colors[at]}`).to.be.closeTo(channel, 3),
        );
      });
      expect(drawn.problems.map(({ location }) => location)).to.eql([
        { file: "broken", line: 4 },
        { file: "unfed", line: 3 },
      ]);
      expect(drawn.problems[1].message).to.contain('Did you mean "u_Color"?');
    });
  }
});
