import { expect } from "chai";
import { HEAD, VERTEX } from "../../glsl/testing/shaders";
import { shader } from "../testing/fixtures";
import { Shaders } from "./shaders";
import { fitViewport } from "./viewport";

const screen = { width: 880, height: 880 };
const viewportOf = (width, height) => fitViewport(screen, { x: 0, y: 0, width, height }, Infinity);
const [small, large] = [viewportOf(80, 22), viewportOf(200, 70)];
const here = shader({ x: 100.3, y: 650.7, uniforms: { red: [1] } });
const there = { ...here, x: 700.1, y: 60.2 };

function shadersFor(color, vertex = VERTEX) {
  const fragment = `${HEAD} uniform float red; uniform mat4 u_Transform;
    void main() { gl_FragColor = vec4(${color}, 1.0); }`;
  const files = { "beam.vshader": vertex, "beam.fshader": fragment };
  return new Shaders({ files, screen }, (warning) => expect.fail(warning));
}

describe("Shaders", () => {
  const plain = "red, v_Position.xy + 0.5";

  it("draws a quad that has only moved from the picture that it has", () => {
    const shaders = shadersFor(plain);
    const first = shaders.stamp(here, small);
    expect(shaders.stamp(there, small)).to.equal(first);
    expect(first).to.eql(shadersFor(plain).stamp(there, small));
  });

  it("draws a second quad that fades as the first did from the first one's pictures", () => {
    const shaders = shadersFor(plain);
    const fade = (quad, by) =>
      [1, 0.6, 0.2].map((red) => by().stamp({ ...quad, uniforms: { red: [red] } }, small));
    const first = fade(here, () => shaders);
    expect(fade(there, () => shaders)).to.have.ordered.members(first);
    expect(first).to.eql(fade(there, () => shadersFor(plain)));
  });

  const fromPlace = VERTEX.replace("v_Position = a_Position", "v_Position = gl_Position");
  const pinned = VERTEX.replace("u_Transform * a_Position", "a_Position - vec4(0.5, 0.5, 0, 0)");
  for (const [what, [color, vertex, next, viewport = small]] of Object.entries({
    "another uniform": [plain, VERTEX, { ...here, uniforms: { red: [0] } }],
    "another size": [plain, VERTEX, { ...here, width: 200 }],
    "a larger terminal": [plain, VERTEX, here, large],
    gl_FragCoord: ["gl_FragCoord.xyz / 880.0", VERTEX, there],
    "u_Transform in the fragment shader": ["u_Transform[3].xyz", VERTEX, there],
    "a varying that tells the place": [plain, fromPlace, there],
    "corners that do not follow the quad": ["red, 0, 0", pinned, there],
  })) {
    it(`draws afresh with ${what}`, () => {
      const shaders = shadersFor(color, vertex);
      const [first, second] = [shaders.stamp(here, small), shaders.stamp(next, viewport)];
      expect(second).to.eql(shadersFor(color, vertex).stamp(next, viewport));
      expect(second).not.to.eql(first);
    });
  }
});
