import {
  count,
  spritesIn,
  Visibility,
  type Grading,
  type Point,
  type SpriteCommand,
} from "arcade-workbench/checks";
import {
  DIRECTIONS,
  frogPicture,
  HEIGHT,
  ROAD_WIDTH,
  SPRITE_KEYS,
  TICKS_PER_HOP,
  TRAVEL_AMOUNT,
  WIDTH,
  type Direction,
} from "../rules";
import type { ExpectAbilities } from "./frog-abilities";
import { along, MIDDLE, pointOf, TestFrog, written, type FrogState } from "./test-frog";

const look = "Frog.display";
/** Besides the middle: where the game starts the frog, the pond, and two corners. */
const PLACES: Point[] = [
  { x: WIDTH / 2, y: HEIGHT - ROAD_WIDTH },
  { x: WIDTH / 2, y: 0 },
  { x: 0, y: HEIGHT - ROAD_WIDTH },
  { x: WIDTH - ROAD_WIDTH, y: 0 },
];

/** One call of display, on a frog that is posed whatever its other methods did. */
interface Drawing {
  frog: TestFrog;
  when: string;
  key: string;
  state: FrogState;
}

export function frogDisplayChecks(
  { it, expect, lab }: Grading,
  expectAbilities: ExpectAbilities,
): void {
  const hops = lab.once(() => {
    const frog = new TestFrog(lab);
    return [stand(frog, MIDDLE), ...DIRECTIONS.flatMap((direction) => hop(frog, direction))];
  });

  function frogsDrawn({ frog, state, when }: Drawing): SpriteCommand[] {
    const frogs = spritesIn(frog.play.at(state.tick)).filter(({ image }) =>
      image.startsWith("frog_"),
    );
    expect(
      frogs,
      frog.finding(`${when}, display drew no frog picture.`, state),
    ).to.have.lengthOf.above(0);
    return frogs;
  }

  function expectPictures(action: string): void {
    for (const drawing of hops().filter(({ key }) => key.startsWith(action))) {
      const { frog, when, key, state } = drawing;
      const [{ image }] = frogsDrawn(drawing).slice(-1);
      const wrong = `${when}, display drew ${image}.png, not ${frogPicture(key)}.png.`;
      expect(image, frog.finding(wrong, state)).to.equal(frogPicture(key));
    }
  }

  it(
    "display draws the frog at its rect",
    {
      id: "frog-is-drawn",
      rule: "display draws one picture of the frog, at its rect.",
      look,
      needs: ["frog-loads-pictures", "frog-has-rect"],
    },
    () => {
      const drawings = [...hops()];
      lab.endPlays();
      const roamer = new TestFrog(lab);
      drawings.push(...PLACES.map((place) => stand(roamer, place)));
      const visibility = new Visibility(lab);
      for (const drawing of drawings) {
        const { frog, when, state } = drawing;
        const frogs = frogsDrawn(drawing);
        const howMany = `${when}, display drew ${count(frogs.length, "frog picture")}.`;
        expect(frogs, frog.finding(howMany, state)).to.have.lengthOf(1);
        const [sprite] = frogs;
        const misplaced = `${when}, the frog was drawn at ${written(sprite)}, but its rect is at ${written(state.rect)}.`;
        expect(
          pointOf(sprite),
          frog.finding(misplaced, { ...state, rect: sprite }, state.rect),
        ).to.deep.equal(pointOf(state.rect));
        const hidden = visibility.whyHidden(sprite, frog.play.at(state.tick));
        const unseen = `${when}, the frog was drawn, but a player cannot see it: it is ${hidden}.`;
        expect(hidden, frog.finding(unseen, state)).to.equal(undefined);
      }
    },
  );

  it(
    "a hopping frog shows the jump picture for its direction",
    {
      id: "frog-shows-jump-picture",
      rule: 'While jumpDistance is above 0, display draws the "jump" picture for the frog\'s direction.',
      look,
      needs: ["frog-loads-pictures", "frog-is-drawn", "frog-jump-starts-hop"],
    },
    () => {
      expectAbilities("jumps");
      expectPictures("jump");
    },
  );

  it(
    "a frog that has landed shows the rest picture for its direction",
    {
      id: "frog-shows-rest-picture",
      rule: 'While jumpDistance is 0, display draws the "rest" picture for the direction of the last hop.',
      look,
      needs: ["frog-loads-pictures", "frog-is-drawn", "frog-hop-counts-down"],
    },
    () => {
      expectAbilities("jumps", "lands");
      expectPictures("rest");
    },
  );
}

function createWithPictures(frog: TestFrog, place: Point): void {
  frog.play.call("useDisplay", false);
  frog.create(place);
  frog.play.call(
    "mendSprites",
    Object.fromEntries(SPRITE_KEYS.map((key) => [key, frogPicture(key)])),
  );
  frog.play.call("useDisplay", true);
}

function stand(frog: TestFrog, place: Point): Drawing {
  createWithPictures(frog, place);
  // A frog may choose its picture in update, which the game always calls first.
  const state = frog.updateTo({ ...place, direction: "forward", jumpDistance: 0 });
  return { frog, when: `For a new frog at ${written(place)}`, key: "rest-forward", state };
}

function hop(frog: TestFrog, direction: Direction): Drawing[] {
  createWithPictures(frog, MIDDLE);
  frog.launch(direction);
  return Array.from({ length: TICKS_PER_HOP + 2 }, (_, index): Drawing => {
    const gone = Math.min(ROAD_WIDTH, (index + 1) * TRAVEL_AMOUNT);
    const jumpDistance = ROAD_WIDTH - gone;
    const state = frog.updateTo({ ...along(MIDDLE, direction, gone), direction, jumpDistance });
    if (jumpDistance > 0) {
      return {
        frog,
        when: `With ${jumpDistance} pixels of a hop ${direction} to go`,
        key: `jump-${direction}`,
        state,
      };
    }
    // The tick of landing may show either picture.
    const key = index < TICKS_PER_HOP ? "either" : `rest-${direction}`;
    return { frog, when: `After a hop ${direction}`, key, state };
  });
}
