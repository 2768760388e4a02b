import { expect } from "chai";
import { spritesIn, textsIn } from "../../core/frame";
import { tap } from "../../core/input";
import { startSession } from "../../sandbox/testing/run";

/** Runs a scene with these members in the real sandbox. `log` puts the tick before each line. */
async function run(members: string, ticks: number, { inputs = {}, before = "" } = {}) {
  const code = `import * as kit from "arcade-workbench/wolfie";
    const { BasicRecording, GameEventType, Input, RandUtils, Receiver, Scene, Timer, Vec2 } = kit;
    const log = (...words) => console.log(Math.round(performance.now() * 0.06), ...words);
    const pictures = (name) => [name + "-0", name + "-1"];
    class Base extends Scene {
      loadScene() {
        this.addLayer("main");
        this.load.spritesheet("sub", {
          IDLE: { pictures: pictures("sub-idle"), ticksPerPicture: 1, repeat: true },
          HIT: { pictures: pictures("sub-hit"), ticksPerPicture: 2, sound: "hurt" },
        });
        this.load.shader("beam", "given/shaders/bubble.vshader", "given/shaders/bubble.fshader");
      }
      *events() { while (this.receiver.hasNextEvent()) yield this.receiver.getNextEvent(); }
    }
    const shaders = {};
    ${before}
    class Main extends Base { ${members} }
    const controls = [{ name: "GO", keys: ["a", "left"] }];
    new kit.Game({ canvasSize: { x: 900, y: 900 }, inputs: controls, shaders }).start(Main);`;
  const [logs, frames] = [[], []];
  const session = await startSession({ "main.ts": code }, { id: "submarine", logs });
  session.advance(
    Array.from({ length: ticks }, (_, at) => inputs[at + 1] ?? []),
    frames,
  );
  return { logs, frames, forgiven: session.forgiven };
}

const faultOf = (members: string) =>
  run(members, 3).then(
    () => "no fault",
    ({ message }) => message,
  );
const SUB = `this.sub = this.add.animatedSprite("sub", "main");`;

describe("The Wolfie kit", () => {
  it("runs the scene, then timers, then AIs, and delivers an event a tick late", async () => {
    const { logs } = await run(
      `startScene() {
        ${SUB} this.sub.addAI(class { initializeAI() {} update() { log("ai"); } });
        new Timer(1, () => log("timer")).start();
        this.receiver.subscribe(["A", "A"]);
        this.emitter.fireEvent("A", { n: 7 });
      }
      updateScene() { log("scene", ...[...this.events()].map(({ data }) => data.get("n"))); }`,
      2,
    );
    expect(logs).to.eql(["1 scene", "1 timer", "1 ai", "2 scene 7", "2 ai"]);
  });

  it("warns once of a receiver that is never read, and of data that is not there", async () => {
    const { logs, frames } = await run(
      `startScene() { new Receiver().subscribe("PING"); this.receiver.subscribe("PING"); }
      updateScene() {
        this.emitter.fireEvent("PING", { health: 1 });
        for (const event of this.events()) event.data.get("helth");
      }`,
      450,
    );
    expect(frames).to.have.lengthOf(450);
    expect(logs).to.have.lengthOf(2);
    expect(logs[0]).to.contain('PING has no data called "helth". Did you mean "health"?');
    expect(logs[1]).to.contain("A Receiver that subscribed to PING is never read");
  });

  it("warns once of a key that no keyboard has, and of no other", async () => {
    const { logs } = await run(
      `updateScene() { for (const key of ["up", "a", "ArrowUp"]) Input.isKeyPressed(key); }`,
      3,
    );
    expect(logs).to.have.lengthOf(1);
    expect(logs[0]).to.contain('There is no key called "ArrowUp"');
  });

  it("counts a second as 60 ticks, loops, and does not start a timer by resetting it", async () => {
    const { logs } = await run(
      `startScene() {
        new Timer(1000, () => log("loop"), true).start();
        const idle = new Timer(10, () => log("never"));
        idle.reset();
        const once = new Timer(9, () => log(once.isStopped(), once.hasRun(), idle.isStopped()));
        once.start(500);
        const paused = new Timer(10, () => log("never"));
        paused.start();
        paused.pause();
      }`,
      125,
    );
    expect(logs).to.eql(["30 true true true", "60 loop", "120 loop"]);
  });

  it("ends a scene's timers, AIs and held keys with it", async () => {
    const { logs } = await run(
      `startScene() {
        ${SUB} this.sub.addAI(class { initializeAI() {} update() {} destroy() { log("destroy"); } });
        new Timer(50, () => log("never")).start();
      }
      updateScene() { log(Input.isPressed("GO")); this.sceneManager.changeToScene(Next, { n: 1 }); }
      unloadScene() { log("unload"); }`,
      9,
      {
        inputs: { 1: [{ type: "keydown", key: "left" }] },
        before: `class Next extends Base { initScene({ n }) { log(n, Input.isPressed("GO")); } }`,
      },
    );
    expect(logs).to.eql(["1 true", "2 unload", "2 destroy", "2 1 false"]);
  });

  it("plays an animation by the tick, fires its end event, and goes on to the queued one", async () => {
    const { logs, frames } = await run(
      `startScene() {
        ${SUB} this.receiver.subscribe("END");
        this.sub.animation.play("HIT", false, "END");
        this.sub.animation.queue("IDLE");
      }
      updateScene() {
        for (const { data } of this.events()) log(data.get("owner") === this.sub.id);
        if (this.sub.animation.currentAnimation === "IDLE") this.sub.animation.playIfNotAlready("IDLE");
      }`,
      8,
    );
    expect(frames.map((frame) => spritesIn(frame)[0].image.slice(4)).join(" ")).to.equal(
      "hit-0 hit-0 hit-1 hit-1 idle-0 idle-1 idle-1 idle-1",
    );
    expect(frames.flatMap(({ cues }) => cues.map(({ name }) => name))).to.eql(["hurt"]);
    expect(logs).to.eql(["5 true"]);
  });

  it("keeps size unscaled, and makes the boundary and the collision shape follow", async () => {
    const { logs, frames } = await run(
      `startScene() {
        ${SUB} const { sub } = this;
        sub.scale.set(0.5, 0.25);
        sub.setCollisionShape(new kit.Circle(Vec2.ZERO, 5));
        sub.position.x = 100;
        sub.positionY = 200;
        log(sub.size, sub.sizeWithZoom, sub.boundary.topLeft, sub.collisionShape.center);
      }`,
      1,
    );
    expect(logs).to.eql([
      "1 Vec2 { x: 256, y: 256 } Vec2 { x: 64, y: 32 } Vec2 { x: 36, y: 168 } Vec2 { x: 100, y: 200 }",
    ]);
    expect(spritesIn(frames[0])[0]).to.include({ x: 36, y: 168, width: 128, height: 64 });
  });

  it("restarts the random numbers when a seed is assigned, but not for a lost seed", async () => {
    const { logs } = await run(
      `startScene() {
        for (const seed of ["a", "a", "b", undefined, undefined]) {
          RandUtils.seed = seed;
          console.log(RandUtils.randInt(0, 1e9));
        }
      }`,
      1,
    );
    expect(logs[0]).to.equal(logs[1]);
    expect(new Set(logs).size).to.equal(4);
  });

  it("works buttons by keyboard and by mouse, and skips hidden ones", async () => {
    const click = [{ type: "pointerdown", x: 100, y: 100 }];
    const { logs, frames } = await run(
      `startScene() {
        for (const [at, text] of ["A", "B", "C"].entries()) {
          const place = { position: new Vec2(100, 100 + 50 * at), size: new Vec2(80, 40), text };
          const button = this.add.uiElement(kit.UIElementType.BUTTON, "main", place);
          button.onClick = () => log(text);
          button.visible = text !== "B";
        }
      }`,
      5,
      { inputs: { 2: tap("down"), 3: tap("enter"), 4: click, 5: tap("up") } },
    );
    expect(logs).to.eql(["3 C", "4 A"]);
    expect(textsIn(frames[4]).map(({ text }) => text)).to.eql(["A", "> C <"]);
  });

  it("does not press a button that was destroyed", async () => {
    const { logs } = await run(
      `startScene() {
        const [gone, kept] = ["gone", "kept"].map((text) => {
          const button = this.add.uiElement(kit.UIElementType.BUTTON, "main", { text });
          return Object.assign(button, { onClick: () => log(text) });
        });
        gone.destroy();
      }`,
      2,
      { inputs: { 2: tap("enter") } },
    );
    expect(logs).to.eql(["2 kept"]);
  });

  it("lets a shader type build on initBufferObject", async () => {
    const before = `new (class extends kit.RectShaderType {
      initBufferObject() { super.initBufferObject(); log("made"); }
    })("beam").initBufferObject();`;
    expect((await run("", 1, { before })).logs).to.eql(["0 made"]);
  });

  for (const asker of ["scene", "menu"]) {
    it(`replays from a scene's very first tick when the ${asker} asks for the recording`, async () => {
      const start = `this.emitter.fireEvent(GameEventType.START_RECORDING, { recording: new BasicRecording(Level) });`;
      const down = { type: "keydown", key: "a" };
      const { logs } = await run(
        `initScene({ isBack }) {
          if (isBack) return this.emitter.fireEvent(GameEventType.PLAY_RECORDING, {
            onEnd: () => this.sceneManager.changeToScene(After),
          });
          ${asker === "menu" ? start : ""}
          this.sceneManager.changeToScene(Level);
        }`,
        14,
        {
          inputs: { 2: [down], 3: [{ ...down, type: "keyup" }], 4: [down], 8: [down] },
          before: `class After extends Base { startScene() { console.log("after", Input.isPressed("GO")); } }
          class Level extends Base {
            seen = "";
            startScene() { ${asker === "scene" ? start : ""} }
            updateScene() {
              if ((this.seen += +Input.isPressed("GO")).length < 4) return;
              console.log(this.seen);
              this.emitter.fireEvent(GameEventType.STOP_RECORDING);
              this.sceneManager.changeToScene(Main, { isBack: true });
            }
          }`,
        },
      );
      expect(logs).to.eql(["1011", "1011", "after false"]);
    });
  }

  it("draws a shader quad with the uniforms that were set before the draw call", async () => {
    const { frames } = await run(
      `startScene() {
        const place = { position: new Vec2(100, 50), size: new Vec2(200, 40) };
        this.add.graphic(kit.GraphicType.RECT, "main", place).useCustomShader("beam");
      }`,
      2,
      {
        before: `shaders.beam = class extends kit.RectShaderType {
          getOptions({ color }) { return { color }; }
          render(gl, { color }) {
            const at = (name) => gl.getUniformLocation(this.resourceManager.getShaderProgram("beam"), name);
            gl.uniform4fv(at("tint"), color.toWebGL());
            gl.uniform2f(at("list[1]"), 3, 4);
            gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
            gl.uniform1f(at("late"), 1);
          }
        };`,
      },
    );
    const uniforms = { tint: [1, 0, 0, 1], list: [0, 0, 3, 4] };
    expect(frames[0].commands[0]).to.deep.include({ x: 0, y: 30, width: 200, uniforms });
    expect(frames[1].commands[0].uniforms).to.eql({ ...uniforms, late: [1] });
  });

  it("goes on from a misspelt animation or sound, and says so once", async () => {
    const { forgiven, frames } = await run(
      `startScene() { ${SUB} }
      updateScene() {
        this.sub.animation.play("HTI");
        this.emitter.fireEvent(GameEventType.PLAY_SOUND, { key: "pop" });
      }`,
      4,
    );
    expect(frames).to.have.lengthOf(4);
    const [animation, sound] = forgiven;
    expect(forgiven.map(({ topic }) => topic)).to.eql(["animation", "sound"]);
    expect(sound.location.line).to.equal(animation.location.line + 1);
    expect(animation.message).to.contain('no animation called "HTI". Did you mean "HIT"?');
    expect(sound.message).to.contain('No sound has the key "pop"');
  });

  const slips = {
    [`${SUB} this.sub.position.x += undefined;`]: "its position is (NaN, 0)",
    [`${SUB} this.sub.position = 5;`]: "its position is (undefined, undefined)",
    [`this.add.animatedSprite("sub", "mian");`]: 'no layer called "mian". Did you mean "main"?',
    [`this.receiver.subscribe({}.HURT);`]: "An event's type must be a string, but it was undefined",
    [`this.receiver.getNextEvent();`]: "Ask hasNextEvent() first",
    [`new Timer("1s");`]: "A Timer's time in milliseconds must be a number",
    [`this.sceneManager.changeToScene(this);`]: "a scene that is already running",
  };
  for (const [code, message] of Object.entries(slips)) {
    it(`explains ${code.replace(SUB, "").trim()}`, async () => {
      expect(await faultOf(`startScene() { ${code} }`)).to.contain(message);
    });
  }
});
