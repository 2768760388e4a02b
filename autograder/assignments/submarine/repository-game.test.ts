// A whole repository's game, on the kit that stands in for its engine.
import { expect } from "chai";
import { StudentFault, type Problem } from "../../../engine/core/fault";
import { spritesIn, textsIn, type Frame, type ShaderCommand } from "../../../engine/core/frame";
import { collidersIn } from "../../../engine/core/hit-shapes";
import type { Input } from "../../../engine/core/input";
import { compileShader, renderQuad } from "../../../engine/glsl";
import { Codebase } from "../../../engine/sandbox/codebase";
import { Session } from "../../../engine/sandbox/session";
import { newMachine } from "../../../engine/sandbox/testing/run";
import { type Submission } from "../../submission/submission";
import { repositoryFiles, type Edits } from "./testing/repository";
import { SCENE, RECEIVER, submarine, handIn, inEngine } from "./testing/handed-in";

const click = (x: number, y: number): Input[] => [
  { type: "pointerdown", x, y },
  { type: "pointerup", x, y },
];

async function start({ setup }: Submission) {
  const [frames, logs]: [Frame[], string[]] = [[], []];
  const print = (line: string) => logs.push(line) > 0;
  const options = { codebase: new Codebase(setup), entry: setup.pack.entry, seed: 1, print };
  const session = new Session({ machine: await newMachine(), ...options });
  const run = (ticks: number, first: Input[] = []) => {
    session.advance([first, ...Array(ticks - 1).fill([])], frames);
    return frames.slice(-ticks);
  };
  return { run, logs };
}

/** What `body` prints, or the fault that it meets, as the first lines of the game's startScene. */
async function tryInScene(body: string, { imports = "", ticks = 3, edits = {} as Edits } = {}) {
  const files = repositoryFiles({ [SCENE]: ["this.mineSpawnTimer.start();", body] });
  const { run, logs } = await start(handIn({ [SCENE]: imports + files[SCENE], ...edits }));
  try {
    run(1, click(450, 350));
    return { logs, frames: run(ticks) };
  } catch (error) {
    if (!(error instanceof StudentFault)) throw error;
    return { logs, frames: [], fault: error.problem as Problem };
  }
}

describe("a repository's game", () => {
  it("plays from its menu to its end, and replays exactly", async () => {
    const { run } = await start(
      handIn({ "src/hw2/ai/PlayerController.ts": ["currentAir = 20", "currentAir = 1"] }),
    );
    const looks = (frames: Frame[]) =>
      frames.map(({ commands }) => JSON.stringify(commands.map((one) => ({ ...one, id: 0 }))));
    const texts = (frames: Frame[]) => textsIn(frames.at(-1)!).map(({ text }) => text);
    run(1, click(450, 350));
    const game = [
      ...run(20, [{ type: "keydown", key: "w" }]),
      ...run(30, [{ type: "keyup", key: "w" }, ...click(5, 5)]),
      ...run(450, [{ type: "keydown", key: "a" }]),
    ];
    expect(spritesIn(game[30]).find(({ image }) => image === "sub-sheet-0")!.y).to.be.closeTo(
      298.8,
      0.01,
    );
    expect(texts(run(100))).to.include("Game Over");
    expect(texts(run(2, click(5, 5)))).to.include("Play Recording");
    run(2, click(450, 650));
    expect(looks(run(game.length))).to.eql(looks(game));
    expect(texts(run(100))).to.include("Play Recording");
  });

  const receiver = 'import Receiver from "../../Wolfie2D/Events/Receiver";';
  const unread = "new Receiver().subscribe(HW2Events.GAUGES);";
  const stops: [string, string, RegExp, imports?: string][] = [
    ["a box tested against a circle", "new AABB().overlaps(new Circle());", /takes only an AABB/],
    ["a method that Wolfie2D lacks too", "this.gameOverTimer.stop();", /not a function/],
    ["an inbox that is never read", unread, /100 unread events/, receiver],
  ];
  for (const [name, body, message, imports] of stops) {
    it(`stops for sure at ${name}, with the line`, async () => {
      const { fault } = await tryInScene(body, { imports, ticks: 120 });
      expect(fault!.message).to.match(message);
      expect(fault!.location!.file).to.equal(SCENE);
      expect(fault!.unsure).to.equal(undefined);
    });
  }

  it("has the inbox that the student enlarged", async () => {
    const edits = inEngine(RECEIVER, "100", "300");
    const { fault } = await tryInScene(unread, { imports: receiver, ticks: 320, edits });
    expect(fault!.message).to.include("300 unread events");
  });

  const lacking: [string, string, imports?: string][] = [
    ["Viewport.follow", "this.viewport.follow(this.player);"],
    ["Navmesh", "new Navmesh();", 'import Navmesh from "../../Wolfie2D/Pathfinding/Navmesh";'],
    ["window.document", "document.title;"],
  ];
  for (const [name, body, imports] of lacking) {
    it(`is unsure at ${name}, which the kit lacks`, async () => {
      expect((await tryInScene(body, { imports })).fault!.unsure).to.include(name);
    });
  }

  it("is unsure at a package that it uses, and passes over one that it does not", async () => {
    const imports = 'import seeded from "seed-random";';
    expect((await tryInScene("", { imports })).fault).to.equal(undefined);
    const error = await tryInScene("seeded();", { imports }).catch((fault) => fault);
    expect(error.problem.unsure).to.include("seed-random");
  });

  it("runs with a repeated import, and is unsure at a namespace", async () => {
    expect((await tryInScene(unread, { imports: `${receiver}\n${receiver}\n` })).fault).to.equal(
      undefined,
    );
    const error = await tryInScene("", { imports: "namespace N { export const a = 1; }" }).catch(
      (fault) => fault,
    );
    expect(error.problem.unsure).to.include(SCENE);
  });

  const prints: [string, string, string, imports?: string][] = [
    [
      "cannot read positionX",
      "this.player.positionX = 7; console.log(this.player.positionX, this.player.position.x);",
      "undefined 7",
    ],
    [
      "hears twice what it subscribed to twice",
      'const r = new Receiver(); r.subscribe(["a", "a"]); this.emitter.fireEvent("a"); setTimeout(() => { r.getNextEvent(); console.log(r.hasNextEvent()); }, 30);',
      "true",
      receiver,
    ],
    [
      "takes the engine's Map as an event's data",
      'const m = new Map(); m.add("k", 3); console.log(new GameEvent("a", m).data.get("k"));',
      "3",
      'import Map from "../../Wolfie2D/DataTypes/Collections/Map"; import GameEvent from "../../Wolfie2D/Events/GameEvent";',
    ],
    [
      "holds an animation still while it is off screen",
      'const [near, far] = this.mines; for (const m of [near, far]) { m.visible = true; m.animation.play("EXPLODING", false); } near.position.set(100, 800); far.position.set(960, 800); setTimeout(() => console.log(near.animation.isPlaying("EXPLODING"), far.animation.isPlaying("EXPLODING")), 100);',
      "false true",
    ],
    [
      "moves a node by physics unless it is frozen",
      "const p = this.player; p.addPhysics(); p.move(new Vec2(9, 0)); p.freeze(); p.move(new Vec2(50, 0)); setTimeout(() => console.log(p.position.x), 50);",
      "459",
    ],
    [
      "runs a tween",
      'this.player.tweens.add("t", { startDelay: 0, duration: 50, effects: [{ property: "rotation", start: 0, end: 2, ease: "easeInOutQuad" }] }); this.player.tweens.play("t"); window.setTimeout(() => console.log(this.player.rotation), 100);',
      "2",
    ],
  ];
  for (const [name, body, printed, imports] of prints) {
    it(name, async () => {
      expect(await tryInScene(body, { imports, ticks: 10 })).to.deep.include({ logs: [printed] });
    });
  }

  it("outlines a bubble as a circle, and its bars not at all", async () => {
    const { frames } = await tryInScene("this.spawnBubble();");
    const colliders = collidersIn(frames[2], submarine.game.screen);
    const shapes = new Set(colliders.map(({ kind, hitShape = "box" }) => `${kind} ${hitShape}`));
    expect(shapes).to.have.all.keys("sprite box", "shader circle");
  });

  it("goes on without a node whose place is NaN", async () => {
    const { frames, logs } = await tryInScene("this.player.position.add(5);");
    expect(spritesIn(frames[2]).map(({ image }) => image)).to.not.include("sub-sheet-0");
    expect(logs.join()).to.include("not a number");
  });

  const attributes = {
    "one value": "gl.vertexAttrib3fv(at, color.toWebGL().slice(0, 3));",
    "a buffer":
      "gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());" +
      "gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([1, 2, 3, 4].flatMap((n) => [n, ...color.toWebGL()])));" +
      "gl.vertexAttribPointer(at, 3, gl.FLOAT, false, 20, 4); gl.enableVertexAttribArray(at);",
  };
  for (const [name, code] of Object.entries(attributes)) {
    it(`draws a beam whose colour comes in an attribute, as ${name}`, async () => {
      const submission = handIn({
        "src/hw2/shaders/LaserShaderType.ts": [
          "gl.drawArrays",
          `const at = gl.getAttribLocation(program, "a_Tint"); ${code} gl.drawArrays`,
        ],
        "dist/hw2_assets/shaders/laser.vshader":
          "attribute vec4 a_Position; attribute vec3 a_Tint; uniform mat4 u_Transform; varying vec3 v_Tint;" +
          "void main() { gl_Position = u_Transform * a_Position; v_Tint = a_Tint; }",
        "dist/hw2_assets/shaders/laser.fshader":
          "precision mediump float; varying vec3 v_Tint; void main() { gl_FragColor = vec4(v_Tint, 1.0); }",
      });
      const { run } = await start(submission);
      run(2, click(450, 350));
      const beam = run(22, click(5, 5))[21].commands.find(
        ({ kind }) => kind === "shader",
      ) as ShaderCommand;
      const files = { ...submission.setup.files, ...submission.setup.pack.given };
      const { program } = compileShader({ ...beam, files });
      const pixel = renderQuad(program!, beam, {
        width: 1,
        height: 1,
        screen: submarine.game.screen,
      });
      expect([...pixel]).to.eql([255, 0, 51, 255]);
    });
  }
});
