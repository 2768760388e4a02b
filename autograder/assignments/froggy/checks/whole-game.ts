import {
  culprit,
  spritesIn,
  StudentFault,
  Visibility,
  type Frame,
  type Grading,
  type Luck,
} from "arcade-workbench/checks";
import { HEIGHT, ROAD_WIDTH, TICKS_PER_HOP, WIDTH } from "../rules";
import { EXTREMES } from "./traffic";

const ACROSS = Array.from({ length: HEIGHT / ROAD_WIDTH - 1 }, () => "up");
/** Each key is followed by the time of a hop. "" presses nothing, and Space starts the next round. */
const GAMES: { luck: Luck; keys: string[] }[] = [
  // The shortest, slowest traffic soon clears the middle of the road, so this frog gets across.
  {
    luck: { lowest: 0.99 },
    keys: ["left", "down", "right", "", "", "", "", "", ...ACROSS, "space"],
  },
  // This one does not look, and is run over.
  { luck: EXTREMES, keys: [...ACROSS, "space"] },
];

export function wholeGameCheck({ it, expect, lab }: Grading): void {
  it(
    "your classes work in the real game",
    {
      id: "game-plays",
      rule: "The game starts, shows your frog or your traffic, and goes from round to round with no error.",
      needs: ["frog-loads-pictures", "frog-is-drawn", "road-has-vehicles"],
    },
    () => {
      const visibility = new Visibility(lab);
      const whyUnseen = (frame: Frame, name: string): (string | undefined)[] =>
        spritesIn(frame)
          .filter(({ image }) => image.startsWith(name))
          .map((one) => visibility.whyHidden(one, frame));
      for (const { luck, keys } of GAMES) {
        lab.endPlays();
        const play = lab.play({ luck });
        for (const key of keys) {
          if (key) play.press(key);
          play.run(key ? TICKS_PER_HOP - 1 : TICKS_PER_HOP);
        }
        // One that an earlier check has reported only blocks this.
        if (play.forgiven.length > 0) throw new StudentFault(play.forgiven[0]);

        const [frogs, vehicles] = ["frog_", "vehicle_"].map((name) => whyUnseen(play.at(1), name));
        expect(
          [...frogs, ...vehicles],
          "The game draws no frog and no vehicle.",
        ).to.have.lengthOf.above(0);
        const marks = [culprit({ x: 0, y: 0, width: WIDTH, height: HEIGHT })];
        for (const [what, reasons] of Object.entries({ frog: frogs, traffic: vehicles })) {
          if (reasons.length === 0) continue;
          const saw = `The ${what} is drawn, but a player cannot see it: it is ${reasons[0]}.`;
          expect(reasons, { saw, evidence: { play, tick: 1, marks } }).to.include(undefined);
        }
      }
    },
  );
}
