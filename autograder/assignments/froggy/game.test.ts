import { expect } from "chai";
import { spritesIn, textsIn, type Frame } from "../../../engine/core/frame";
import { tap } from "../../../engine/core/input";
import { builtPack, startSession } from "../../../engine/sandbox/testing/run";
import { solutionFiles } from "../../testing/command";
import { planCrossing } from "./robot";

const SEEDS = 25;
const PATIENCE = 600;

async function play(
  seed: number,
  keys: [tick: number, key: string][],
  ticks: number,
  files = solutionFiles("froggy"),
) {
  const session = await startSession(files, { entry: "given/main.ts", seed });
  const byTick = new Map(keys);
  const frames: Frame[] = [];
  session.advance(
    Array.from({ length: ticks }, (_, at) => (byTick.has(at + 1) ? tap(byTick.get(at + 1)) : [])),
    frames,
  );
  return frames;
}

const says = (frame: Frame) =>
  textsIn(frame)
    .map(({ text }) => text)
    .join(" | ");
const sounds = (frames: Frame[]) => frames.flatMap(({ cues }) => cues.map(({ name }) => name));

/** Traffic does not depend on the frog, so the robot can watch a round before it plays it. */
async function winRounds(seed: number, rounds: number) {
  const keys: [number, string][] = [];
  let end = 0;
  for (let round = 0; round < rounds; round++) {
    if (round > 0) keys.push([++end, "space"]);
    const plan = planCrossing((await play(seed, keys, end + PATIENCE)).slice(end));
    expect(plan, `a way across in round ${round + 1} of seed ${seed}`).not.to.equal(undefined);
    keys.push(...plan.keys);
    end = plan.arrival;
  }
  return play(seed, keys, end);
}

describe("Froggy, the game", () => {
  it("shows empty roads with the stubs", async () => {
    const frames = await play(1, [[5, "up"]], 30, builtPack("froggy").stubs);
    expect(spritesIn(frames[29]).map(({ image }) => image)).to.deep.equal(["backdrop"]);
    expect(says(frames[29])).to.equal("Streak 0  Best 0 | Time 0.5");
  });

  it(`is won by a robot on each of ${SEEDS} seeds`, async () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const frames = await winRounds(seed, 1);
      expect(says(frames.at(-1))).to.contain("You made it!");
      expect(sounds(frames).at(-1)).to.equal("win");
    }
  });

  it("can still be won at the top speed of a streak", async () => {
    expect(says((await winRounds(1, 3)).at(-1))).to.contain("Streak 3  Best 3");
  });

  it("ends when the frog sits in a road, and starts again on Space", async () => {
    const frames = await play(
      1,
      [
        [1, "up"],
        [500, "space"],
      ],
      500,
    );
    expect(says(frames[498])).to.contain("Splat!");
    expect(sounds(frames)).to.deep.equal(["hop", "splat"]);
    expect(spritesIn(frames[499]).at(-1)).to.include({
      image: "frog_rest_forward",
      x: 480,
      y: 480,
    });
  });
});
