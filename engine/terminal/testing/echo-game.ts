/** A program that plays a made-up game, which prints every input that it receives. */
import { writeFileSync } from "node:fs";
import type { Frame, SoundCue } from "../../core/frame";
import type { Input } from "../../core/input";
import { Playback, type Advance } from "../../core/playback";
import { playInTerminal } from "../play-in-terminal";
import { rect, text, wav } from "./fixtures";

let tick = 0;

function run(inputs: Input[], advance: Advance): Frame {
  const cues: SoundCue[] = [];
  for (const input of inputs) {
    const what = "key" in input ? input.key : `${input.x},${input.y}`;
    advance.logs.push(`${input.type} ${what}`);
    if (input.type !== "keydown") continue;
    if (what === "l") cues.push({ action: "music-loop", name: "tune", value: 1 });
    if (what === "x") setImmediate(() => JSON.parse("a crash of the view's own"));
  }
  const sign = tick % 2 === 0 ? "漢字🐸" : "字漢⭐";
  const commands = [
    rect(0x005f87, { width: 900, height: 900 }),
    text(`${sign} wide`, { x: 450, y: 100 }),
    text("Play Recording", { x: 450, y: 450 }),
  ];
  return { tick: ++tick, commands, cues };
}

const playback = new Playback({
  assignment: "echo",
  nextSeed: () => 1,
  source: {
    async start() {
      tick = 0;
      return { frames: [], logs: [] };
    },
    async advance(inputsByTick) {
      const advance: Advance = { frames: [], logs: [] };
      advance.frames = inputsByTick.map((inputs) => run(inputs, advance));
      return advance;
    },
    close() {},
  },
});

await playInTerminal({
  game: {
    id: "echo",
    title: "Echo",
    screen: { width: 900, height: 900 },
    controls: "arrows steer",
    heldKeys: ["up", "down", "left", "right"],
    usesPointer: true,
  },
  playback,
  assets: { "tune.wav": wav(60) },
  files: {},
  mute: false,
});
if (process.argv[2]) writeFileSync(process.argv[2], `exit code ${process.exitCode}`);
