import { expect } from "chai";
import { isBaked } from "../../engine/core/clip";
import { stringifyClip } from "../../engine/core/clip-file";
import { UserError } from "../../engine/core/fault";
import { decodePng } from "../../engine/core/png";
import { main, VERTEX } from "../../engine/glsl/testing/shaders";
import { ClipView } from "../../engine/terminal/clip-view";
import { findAssignment } from "../catalog";
import { froggyRequest, MISTAKES } from "../testing/froggy";
import { makeClip } from "./make-clip";
import { nodeGrader } from "./node-grader";

describe("the clip of a failure", () => {
  const grader = nodeGrader();
  after(() => grader.close());

  it("ends on the tick, and marks the vehicle, that the message of a whole run names", async () => {
    const request = froggyRequest(MISTAKES.popsUp);
    const withClips = [];
    const { checks } = await grader.grade(request, ({ id }, has) => has && withClips.push(id));
    expect(withClips).to.eql(["road-recycles-off-screen"]);
    const { check, clip } = await grader.clip(request, withClips[0]);
    expect(check).to.eql(checks.find(({ id }) => id === withClips[0]));

    const [, tick, x] = /tick (\d+).* x = (-?\d+)/.exec(clip.caption).map(Number);
    const last = clip.frames.at(-1);
    expect(last.tick).to.equal(tick);
    expect(clip.marks[0]).to.include({ role: "culprit", x });
    expect(last.commands.find(({ id }) => id === clip.marks[0].id)).to.include({ x });
    expect(clip.marks[1]).to.include({ role: "expected", label: "expected (off screen)" });
  });

  it("shows just the hop that went wrong", async () => {
    const { clip } = await grader.clip(
      froggyRequest(MISTAKES.leftIsRight),
      "frog-hops-in-direction",
    );
    const places = clip.frames.map(({ commands }) => commands.at(-1).x);
    expect(places).to.eql([432, 438]);
  });

  it("runs only the check and those that it needs", async () => {
    const { checks } = await grader.grade({ ...froggyRequest(), only: "road-has-four-vehicles" });
    expect(checks.map(({ id }) => id)).to.eql(["road-has-vehicles", "road-has-four-vehicles"]);
  });

  it("is none for a pass, and an error for a check that does not exist", async () => {
    const refusal = await grader.clip(froggyRequest(), "frog-rest").catch((error) => error);
    expect(refusal).to.be.instanceOf(UserError);
    expect(refusal.message).to.contain('Did you mean "frog-rests"?');
    const { check, clip } = await grader.clip(froggyRequest(), "frog-rests");
    expect([check.status, clip]).to.eql(["passed", undefined]);
  });
});

describe("a clip of a shader", () => {
  const fragment = `precision mediump float; varying vec4 v_Position; uniform float u_Blue;
    void main() { gl_FragColor = vec4(0.0, 1.0, u_Blue, v_Position.y > 0.0 ? 1.0 : 0.0); }`;
  const beam = (blue) => ({
    ...{ kind: "shader", id: 3, alpha: 1, x: 0, y: 200, width: 900, height: 40 },
    ...{ vertex: "a.vshader", fragment: "a.fshader", uniforms: { u_Blue: [blue] } },
  });
  const film = (source, blues) => {
    const frames = blues.map((blue, at) => ({ tick: at + 1, commands: [beam(blue)], cues: [] }));
    const setup = { files: { "a.vshader": VERTEX, "a.fshader": source }, pack: { given: {} } };
    return makeClip(
      { assignment: "froggy", title: "a beam", frames },
      { ...froggyRequest(), setup },
    );
  };

  it("holds each picture that it drew once, and none of its code", async () => {
    const clip = await film(fragment, [0, 1, 0, 2]);
    const sprites = clip.frames.map(({ commands }) => commands[0]);
    expect(sprites.every(isBaked)).to.equal(true);
    expect(Object.keys(clip.pictures)).to.have.length(2);
    const solidPixels = sprites.map(({ image }) => {
      const { data } = decodePng(clip.pictures[`${image}.png`]);
      const solid = data.filter((_, at) => data[at | 3] === 255);
      return `${solid.slice(0, 3)} ${solid.length / data.length}`;
    });
    expect(solidPixels).to.eql(["0,255,0 0.5", "0,255,255 0.5", "0,255,0 0.5", "0,255,255 0.5"]);
    expect(stringifyClip(clip)).not.to.match(/gl_FragColor|u_Blue|fshader/);
  });

  it("shows the beam in a terminal", async () => {
    const { game } = findAssignment("froggy");
    const host = { size: { width: 80, height: 24 }, plain: false, redraw() {}, quit() {} };
    const { cells } = new ClipView(
      { game, clip: await film(fragment, [0]), assets: {} },
      host,
    ).draw();
    expect(cells.filter(({ background }) => background === 0x00ff00)).to.have.length.above(70);
  });

  it("draws nothing for one that does not compile", async () => {
    expect((await film(main("float x = 1;"), [0])).frames[0].commands).to.eql([]);
  });
});
