import * as z from "zod";
import { culprit } from "../../../../engine/core/marks";
import { closest } from "../../../../engine/core/suggest";
import type { Grading } from "../../../runner/grading";
import { frogPicture, ROAD_WIDTH, SPRITE_KEYS } from "../rules";
import { MIDDLE, pointOf, TestFrog, written } from "./test-frog";

const look = "Frog.constructor";
const PLACES = [MIDDLE, { x: 480, y: 480 }, { x: 101, y: 67 }, { x: 0, y: 0 }];

const spritesSchema = z.object({
  instead: z.string().optional(),
  keys: z.array(z.string()).default([]),
  held: z.array(z.object({ picture: z.string().nullable(), shown: z.string() })).default([]),
});

export function frogStartChecks({ it, expect, lab }: Grading): void {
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
      const frog = new TestFrog(lab);
      const state = frog.create(MIDDLE);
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
        frog.play.call("create", place.x, place.y);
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
      const frog = new TestFrog(lab);
      const state = frog.create(MIDDLE);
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
      const frog = new TestFrog(lab);
      const state = frog.create(MIDDLE);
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
