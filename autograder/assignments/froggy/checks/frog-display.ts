import { spritesIn, type SpriteCommand } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { DIRECTIONS, frogPicture, TICKS_PER_HOP } from "../rules";
import { MIDDLE, pointOf, TestFrog, written, type FrogState } from "./test-frog";

const look = "Frog.display";

export function frogDisplayChecks({ it, expect, lab }: Grading): void {
  const hops = lab.once(() => {
    const frog = drawingFrog();
    return DIRECTIONS.map((direction) => {
      frog.create(MIDDLE);
      frog.jump(direction);
      // The tick of landing may show either picture.
      const flying = frog.update(TICKS_PER_HOP).slice(0, -1);
      return { frog, direction, flying, landed: frog.update(2) };
    });
  });

  function drawingFrog(): TestFrog {
    const frog = new TestFrog(lab);
    frog.play.call("useDisplay");
    return frog;
  }

  function expectPicture(frog: TestFrog, state: FrogState, key: string, when: string): void {
    const drawn = frogsDrawn(frog, state);
    const howMany = `${when}, display drew ${count(drawn.length, "frog picture")}.`;
    expect(drawn, frog.finding(howMany, state)).to.have.lengthOf(1);
    const [sprite] = drawn;
    const misplaced = `${when}, the frog was drawn at ${written(sprite)}, but its rect is at ${written(state.rect)}.`;
    expect(
      pointOf(sprite),
      frog.finding(misplaced, { ...state, rect: sprite }, state.rect),
    ).to.deep.equal(pointOf(state.rect));
    const wrong = `${when}, display drew ${sprite.image}.png, not ${frogPicture(key)}.png.`;
    expect(sprite.image, frog.finding(wrong, state)).to.equal(frogPicture(key));
  }

  it(
    "display draws the frog at its rect",
    {
      id: "frog-is-drawn",
      rule: "display draws one picture of the frog, at its rect.",
      look,
      needs: ["frog-loads-pictures", "frog-starts-resting", "frog-starts-facing-forward"],
    },
    () => {
      const frog = drawingFrog();
      for (const place of [MIDDLE, { x: 96, y: 480 }]) {
        frog.create(place);
        // A frog may choose its picture in update, which the game always calls first.
        const [state] = frog.update(1);
        expectPicture(frog, state, "rest-forward", "For a new frog");
      }
    },
  );

  it(
    "a hopping frog shows the jump picture for its direction",
    {
      id: "frog-shows-jump-picture",
      rule: 'While jumpDistance is above 0, display draws the "jump" picture for the frog\'s direction, at its rect.',
      look,
      needs: ["frog-is-drawn", "frog-hop-counts-down"],
    },
    () => {
      for (const { frog, direction, flying } of hops()) {
        for (const state of flying) {
          expectPicture(
            frog,
            state,
            `jump-${direction}`,
            `With ${state.jumpDistance} pixels of a hop ${direction} to go`,
          );
        }
      }
    },
  );

  it(
    "a frog that has landed shows the rest picture for its direction",
    {
      id: "frog-shows-rest-picture",
      rule: 'While jumpDistance is 0, display draws the "rest" picture for the direction of the last hop, at its rect.',
      look,
      needs: ["frog-is-drawn", "frog-rests"],
    },
    () => {
      for (const { frog, direction, landed } of hops()) {
        for (const state of landed) {
          expectPicture(frog, state, `rest-${direction}`, `After a hop ${direction}`);
        }
      }
    },
  );
}

function frogsDrawn({ play }: TestFrog, { tick }: FrogState): SpriteCommand[] {
  return spritesIn(play.at(tick)).filter(({ image }) => image.startsWith("frog_"));
}
