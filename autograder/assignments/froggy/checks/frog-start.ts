import { closest, culprit, StudentFault, z, type Grading } from "arcade-workbench/checks";
import { frogPicture, ROAD_WIDTH, SPRITE_KEYS } from "../rules";
import { MIDDLE, pointOf, TestFrog, written, type FrogState } from "./test-frog";

const look = "Frog.constructor";
const PLACES = [MIDDLE, { x: 480, y: 480 }, { x: 101, y: 67 }, { x: 0, y: 0 }];

const spritesSchema = z.object({
  instead: z.string().optional(),
  keys: z.array(z.string()).default([]),
  held: z.array(z.object({ picture: z.string().nullable(), shown: z.string() })).default([]),
});

export function frogStartChecks({ it, expect, lab }: Grading): void {
  function newFrog(place = MIDDLE): { frog: TestFrog; state: FrogState } {
    const frog = new TestFrog(lab);
    frog.construct(place);
    return { frog, state: frog.show() };
  }

  /** The stub's frog rests and faces forward too, so those count once the constructor does something. */
  function begunFrog(): { frog: TestFrog; state: FrogState } {
    const { frog, state } = newFrog();
    const signs = [state.hasPictures, ...Object.values(state.rect)].filter(Boolean);
    const saw = "The constructor makes no frog yet: it has no pictures, no size and no place.";
    expect(signs, frog.finding(saw, state)).to.have.lengthOf.above(0);
    return { frog, state };
  }

  it(
    "sprites holds the eight pictures",
    {
      id: "frog-loads-pictures",
      rule: 'sprites is a plain object with each frog_<action>_<direction>.png under the key "<action>-<direction>".',
      look,
    },
    () => {
      const { play } = new TestFrog(lab);
      play.call("create", MIDDLE.x, MIDDLE.y);
      const misspelt = play.forgiven.find(({ topic }) => topic === "picture");
      if (misspelt) throw new StudentFault(misspelt);
      play.call("useUpdate", false);
      const { instead, keys, held } = play.ask("showSprites", spritesSchema, SPRITE_KEYS);
      const { tick } = play.step();
      expect(
        instead,
        `sprites is ${instead}. It must start as {} and be read as sprites["a key"]: not an array or a Map.`,
      ).to.equal(undefined);
      SPRITE_KEYS.forEach((key, at) => {
        const { picture, shown = "undefined" } = held[at] ?? {};
        const slot = { x: 120 + at * 96, y: 240, width: ROAD_WIDTH, height: ROAD_WIDTH };
        expect(picture, () => ({
          saw:
            shown === "undefined"
              ? missingKey(key, keys)
              : `sprites["${key}"] is ${shown}${picture ? "" : ", which is not a loaded picture"}.`,
          evidence: { play, tick, marks: [culprit(slot, key)] },
        })).to.equal(frogPicture(key));
      });
    },
  );

  it(
    "a new frog's rect is the size of its picture",
    {
      id: "frog-has-rect",
      rule: `rect is a Rect as large as the frog's picture: ${ROAD_WIDTH} by ${ROAD_WIDTH}.`,
      look,
    },
    () => {
      const { frog, state } = newFrog();
      const { width, height } = state.rect;
      const finding = frog.finding(`A new frog's rect is ${width} by ${height}.`, state, MIDDLE);
      expect([width, height], finding).to.deep.equal([ROAD_WIDTH, ROAD_WIDTH]);
    },
  );

  it(
    "a new frog is at the given x and y",
    {
      id: "frog-starts-at-position",
      rule: "The top left corner of rect is at the constructor's x and y.",
      look,
      needs: ["frog-has-rect"],
    },
    () => {
      const frog = new TestFrog(lab);
      for (const place of PLACES) {
        frog.construct(place);
        const state = frog.show();
        const saw = `new Frog${written(place)} has its rect at ${written(state.rect)}.`;
        expect(pointOf(state.rect), frog.finding(saw, state, place)).to.deep.equal(place);
      }
    },
  );

  it(
    "a new frog is resting",
    {
      id: "frog-starts-resting",
      rule: "A frog starts with a jumpDistance of 0.",
      look,
      needs: ["frog-has-rect"],
    },
    () => {
      const { frog, state } = begunFrog();
      const saw = `A new frog's jumpDistance is ${state.jumpDistance}.`;
      expect(state.jumpDistance, frog.finding(saw, state)).to.equal(0);
    },
  );

  it(
    "a new frog faces forward",
    {
      id: "frog-starts-facing-forward",
      rule: 'A frog starts with the direction "forward".',
      look,
      needs: ["frog-has-rect"],
    },
    () => {
      const { frog, state } = begunFrog();
      const saw = `A new frog's direction is ${state.direction}.`;
      expect(state.direction, frog.finding(saw, state)).to.equal('"forward"');
    },
  );
}

function missingKey(key: string, keys: string[]): string {
  if (keys.length === 0) return "sprites is empty.";
  const strays = keys.filter((one) => !SPRITE_KEYS.includes(one));
  const near = closest(key, strays);
  if (near) return `sprites has the key "${near}". Did you mean "${key}"?`;
  const stray = strays.length > 0 ? ` It has a key ${JSON.stringify(strays[0].slice(0, 40))}.` : "";
  return `sprites has nothing under "${key}".${stray}`;
}
