import { expect } from "chai";
import type { ShaderCommand } from "../core/frame";
import { probePixel } from "./probe";

const files = {
  vertex: `attribute vec4 a_Position; uniform mat4 u_Transform; varying vec2 v_At;
    void main() { v_At = a_Position.xy; gl_Position = u_Transform * a_Position; }`,
  fragment: `precision mediump float;
    varying vec2 v_At;
    float twice(float x) { return 2.0 * x; }
    void main() {
      float red = twice(v_At.x);
      if (red < 0.0)
        red = 0.0;
      gl_FragColor = vec4(red, 0.0, 0.0, 1.0);
    }`,
};
const quad: ShaderCommand = {
  ...{ kind: "shader", vertex: "vertex", fragment: "fragment", uniforms: {}, id: 1, alpha: 1 },
  ...{ x: 10, y: 10, width: 4, height: 4 },
};

function probe(x: number) {
  const pixel = { x, y: 10 };
  const { color, values } = probePixel(quad, { files, screen: { width: 32, height: 16 }, pixel });
  return [color, ...values.map(({ line, name, numbers }) => `${line} ${name} ${numbers}`)];
}

describe("a shader's variables at one pixel", () => {
  it("are those of the lines that ran there, as each line left them", () => {
    expect(probe(13)).to.eql([
      [191, 0, 0, 255],
      ...["2 v_At 0.375,0.375", "3 x 0.375", "3 return 0.75", "5 red 0.75", "6 if 0"],
      "8 gl_FragColor 0.75,0,0,1",
    ]);
    expect(probe(10)).to.include.members(["5 red -0.75", "6 if 1", "7 red 0"]);
  });

  it("are none outside the quad", () => {
    expect(probe(20)).to.eql([[0, 0, 0, 0]]);
  });
});
