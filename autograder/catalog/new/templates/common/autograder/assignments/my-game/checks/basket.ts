import { centreOf, culprit, expected, z, type Grading } from "arcade-workbench/checks";
import { BASKET_WIDTH, STEP, WIDTH } from "#student/my-game/given/constants";
import { seen } from "../sight";

/** Each key, its direction, and the x of the basket's left end once it is against that edge. */
const KEYS = [
  { key: "left", sign: -1, edge: 0 },
  { key: "right", sign: 1, edge: WIDTH - BASKET_WIDTH },
];
const HALF = BASKET_WIDTH / 2;

export default function defineChecks({ describe, it, expect, lab }: Grading): void {
  describe("The basket", () => {
    // This plays the real game, and judges what is drawn.
    const moves = {
      id: "basket-moves",
      rule: `Each press of an arrow key moves the basket ${STEP} pixels that way.`,
      look: "Basket.move",
    };
    it("the arrow keys move the basket", moves, () => {
      for (const { key, sign } of KEYS) {
        const play = lab.play();
        const before = seen(lab, "basket", play.step());
        const after = seen(lab, "basket", play.press(key));
        const wanted = { ...before, x: before.x + sign * STEP };
        expect(after.x, {
          saw: `After a press of ${key}, the basket went from x = ${centreOf(before).x} to x = ${centreOf(after).x}.`,
          evidence: { play, tick: play.tick, marks: [culprit(after), expected(wanted)] },
        }).to.equal(wanted.x);
      }
    });

    // If the basket does not move, this fails too. With `needs`, the student reads one message.
    const stays = {
      id: "basket-stays-on-screen",
      rule: "The basket can go right up to each edge, but no part of it may cross one.",
      look: "Basket.move",
      needs: ["basket-moves"],
    };
    it("the basket stays on the screen", stays, () => {
      for (const { key, edge } of KEYS) {
        const play = lab.play();
        for (let presses = 0; presses < WIDTH / STEP; presses++) play.press(key);
        const basket = seen(lab, "basket", play.step());
        const marks = [culprit(basket), expected({ ...basket, x: edge })];
        expect(basket.x, {
          saw: `After many presses of ${key}, the basket's left end was at x = ${basket.x}, not ${edge}.`,
          evidence: { play, tick: play.tick, marks },
        }).to.equal(edge);
      }
    });

    // Play would reach these places only by luck, so rigs/held-coin.ts stages them.
    const catches = {
      id: "basket-catches",
      rule: "catches is true when the coin's middle is over the basket, its ends included.",
      look: "Basket.catches",
    };
    it("the basket catches the coins that are over it", catches, () => {
      const play = lab.play({ rig: "held-coin" });
      for (const offset of [0, -HALF, HALF, -HALF - 1, HALF + 1]) {
        const answer = play.ask("catchesAt", z.string(), offset);
        const coin = seen(lab, "coin", play.step());
        expect(answer, {
          saw: `For a coin ${Math.abs(offset)} pixels ${offset < 0 ? "left" : "right"} of the basket's middle, catches gave ${answer}.`,
          evidence: { play, from: play.tick, tick: play.tick, marks: [culprit(coin)] },
        }).to.equal(String(Math.abs(offset) <= HALF));
      }
    });
  });
}
