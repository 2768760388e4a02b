import { culprit, expected, type Grading } from "arcade-workbench/checks";
import { STEP, WIDTH } from "#student/coins/given/constants";
import { seen } from "../sight";

const look = "Basket.move";
const KEYS = [
  { key: "left", sign: -1 },
  { key: "right", sign: 1 },
];

export function moveChecks({ it, expect, lab }: Grading): void {
  const rule = `Each press of an arrow key moves the basket ${STEP} pixels that way.`;
  it("the arrow keys move the basket", { id: "basket-moves", rule, look }, () => {
    for (const { key, sign } of KEYS) {
      const play = lab.play();
      const before = seen("basket", play.step());
      play.run(30);
      const after = seen("basket", play.press(key));
      const wanted = { ...before, x: before.x + sign * STEP };
      expect(after.x, {
        saw: `After a press of ${key}, the basket went from x = ${before.x} to x = ${after.x}.`,
        evidence: { play, tick: play.tick, marks: [culprit(after), expected(wanted)] },
      }).to.equal(wanted.x);
    }
  });

  it(
    "the basket stays on the screen",
    {
      id: "basket-stays-on-screen",
      rule: "The basket can go right up to each edge, but no part of it may cross one.",
      look,
      needs: ["basket-moves"],
    },
    () => {
      for (const { key, sign } of KEYS) {
        const play = lab.play();
        const start = seen("basket", play.step());
        for (let presses = 1; presses <= WIDTH / STEP; presses++) {
          play.run(10);
          const basket = seen("basket", play.press(key));
          const x = Math.min(Math.max(start.x + sign * STEP * presses, 0), WIDTH - start.width);
          expect(basket.x, {
            saw: `Going ${key}, the basket reached x = ${basket.x}, not x = ${x}.`,
            evidence: {
              play,
              tick: play.tick,
              marks: [culprit(basket), expected({ ...start, x })],
            },
          }).to.equal(x);
        }
      }
    },
  );
}
