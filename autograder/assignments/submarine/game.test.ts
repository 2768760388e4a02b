import { expect } from "chai";
import { textsIn, type Frame } from "../../../engine/core/frame";
import { tap } from "../../../engine/core/input";
import { randomInt, seededRandom } from "../../../engine/core/random";
import { builtPack, startSession } from "../../../engine/sandbox/testing/run";
import { solutionFiles } from "../../testing/command";
import { centreOf, findText, minesIn, playerIn, quadsIn } from "./checks/sights";
import { BAR_WIDTH } from "./rules";

const KEYS = ["up", "down", "left", "right"];

/** The real game, with nothing staged, just after Enter on Play. */
async function begin(files = solutionFiles("submarine"), seed = 1) {
  const logs: string[] = [];
  const session = await startSession(files, {
    id: "submarine",
    entry: "given/main.ts",
    seed,
    logs,
  });
  const frames: Frame[] = [];
  const run = (ticks, inputs = []) => {
    session.advance([inputs, ...Array(ticks - 1).fill([])], frames);
    return frames.at(-1);
  };
  const hold = (keys) =>
    KEYS.map((key) => ({ type: keys.includes(key) ? "keydown" : "keyup", key }));
  run(3, tap("enter"));
  return { frames, logs, run, hold };
}

/** What is seen and heard of the game itself: no ids, and no caption. */
const contentOf = (frames: Frame[]) =>
  frames
    .filter(playerIn)
    .map(({ commands, cues }) =>
      JSON.stringify([commands.filter(({ id }) => id).map((one) => ({ ...one, id: 0 })), cues]),
    );
const airBar = (frame: Frame) => frame.commands.find(({ color }) => color === 0x00ffff).width;

describe("Submarine, the game", () => {
  it("misbehaves with the stubs just as the handout says", async () => {
    const { frames, run, hold } = await begin(builtPack("submarine").stubs);
    expect(playerIn(run(120, hold(["left"]))).x).to.be.below(-100);
    run(24 * 60, hold([]));
    const [before, after] = [frames.at(-1), run(6 * 60, hold(["right"]))];
    expect(playerIn(after)).to.deep.include({ x: playerIn(before).x, animation: "IDLE" });
    expect(airBar(after)).to.equal(BAR_WIDTH);
    expect(minesIn(after).filter(({ x }) => x < 0)).to.have.lengthOf(15);
    expect(frames.flatMap((frame) => quadsIn(frame, "bubble"))).to.eql([]);
  });

  it("replays a whole game of random keys frame for frame, and returns to the menu", async () => {
    const { frames, logs, run, hold } = await begin();
    const random = seededRandom(7);
    while (!findText(frames.at(-1), "GAME OVER") && frames.length < 9000) {
      const keys = KEYS.filter(() => random() < 0.3);
      const fire = playerIn(frames.at(-1))?.animation === "IDLE" && random() < 0.2;
      run(randomInt(random, 1, 30), [...hold(keys), ...(fire ? tap("space") : [])]);
    }
    expect(
      textsIn(frames.at(-1))
        .map(({ text }) => text)
        .join(),
    ).to.match(/Seconds under water: \d\d,Mines destroyed: [1-9]\d*,Bubbles popped: [1-9]/);
    run(4, tap("enter"));
    const game = contentOf(frames.splice(0));

    run(1, tap("up"));
    run(10, tap("enter"));
    const end = run(game.length, [...hold(["left"]), ...tap("space")]);
    expect(contentOf(frames)).to.eql(game);
    expect(findText(end, "Play Recording")).not.to.equal(undefined);
    expect(logs).to.eql([]);
  });

  it("lets a player who chases bubbles keep breathing", async () => {
    const { frames, run, hold } = await begin();
    while (frames.length < 40 * 60) {
      const sub = centreOf(playerIn(frames.at(-1)));
      const far = ({ x, y }) => Math.hypot(x - sub.x, y - sub.y);
      const bubbles = quadsIn(frames.at(-1), "bubble").map(centreOf);
      const [goal = sub] = bubbles
        .filter(({ x, y }) => x > 0 && y > 0 && y < 880)
        .sort((one, other) => far(one) - far(other));
      const toward = (gap, less, more) => (Math.abs(gap) < 40 ? [] : gap < 0 ? less : more);
      const keys = [toward(goal.x - sub.x, "left", "right"), toward(goal.y - sub.y, "up", "down")];
      const isAimed = minesIn(frames.at(-1)).some(
        (mine) => mine.x > sub.x && Math.abs(centreOf(mine).y - sub.y) < 50,
      );
      run(6, [...hold(keys), ...(isAimed ? tap("space") : [])]);
    }
    expect(airBar(frames.at(-1))).to.be.above(BAR_WIDTH / 2);
  });
});
