import { culprit, z, type Grading } from "arcade-workbench/checks";
import { seen } from "../sight";

/** The coin's corner, from the basket's. None only touches: the handout leaves that open. */
const COINS = [
  { place: "in the basket", across: 40, down: -20, isCaught: true },
  { place: "over the basket's left end", across: -30, down: -20, isCaught: true },
  { place: "above the basket", across: 40, down: -100, isCaught: false },
  { place: "beside the basket", across: 150, down: 0, isCaught: false },
];

export function catchChecks({ it, expect, lab }: Grading): void {
  it(
    "the basket catches the coins that overlap it",
    {
      id: "basket-catches",
      rule: "catches is true when the coin overlaps the basket, and false when they are apart.",
      look: "Basket.catches",
    },
    () => {
      const play = lab.play({ rig: "held-coin" });
      for (const { place, across, down, isCaught } of COINS) {
        const from = play.tick + 1;
        const answer = play.ask("catchesAt", z.string(), across, down);
        const coin = seen("coin", play.step());
        expect(answer, {
          saw: `For a coin ${place}, catches gave ${answer}.`,
          evidence: { play, from, tick: play.tick, marks: [culprit(coin)] },
        }).to.equal(String(isCaught));
      }
    },
  );
}
