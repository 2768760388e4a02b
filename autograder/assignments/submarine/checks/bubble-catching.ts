import { count, z, type Grading, type Point } from "arcade-workbench/checks";
import { BUBBLE_AIR, BUBBLE_RADIUS, MAX_AIR, PLAYER_HALF, SCREEN } from "../rules";
import { beside, findCatchingPlace, isCaught, release, watchAir } from "./bubble-meetings";
import { onMap } from "./diagram";
import { anyNumber, CENTRE, Dive, last, LATENCY } from "./dive";
import { byLayout } from "./layout";
import { bubbleIn } from "./sights";
import { figure, spot } from "./words";

const look = "HW2Scene.handleBubblePlayerCollisions";
const FAR_AWAY = { x: 800, y: 800 };
/** A few ticks of breathing. */
const SLACK = 0.06;
/** Far more health than suffocation takes in a tick. */
const BLOW = 0.5;
const OVERLAP = 8;
/** The original handout gives no time. */
const HIDDEN_WITHIN = { ours: LATENCY, original: 3 * LATENCY };
/** Off a corner on each axis, as shares of the radius. The miss is within the bubble's square. */
const CORNER = { hit: 0.4, miss: 0.8 };
const CIRCLE_CHECKS = ["circle-sides", "circle-corners"];

export function bubbleCatchingChecks(
  { it, expect, lab }: Grading,
  unmet: ReadonlySet<string>,
): void {
  const catchingPlace = lab.once(() => findCatchingPlace(lab));
  const begin = (): { dive: Dive; place: Point; hull: Point } => {
    const place = catchingPlace();
    const dive = new Dive(lab, { keepsUp: ["health"] });
    const [x, y] = dive.play.ask("hullHalfSize", z.tuple([anyNumber, anyNumber]));
    return { dive, place, hull: { x, y } };
  };

  it(
    "a bubble is hidden when the submarine catches it",
    {
      id: "bubble-pops",
      rule: "A bubble that overlaps the submarine is hidden within 3 ticks. Other bubbles stay.",
      look,
      needs: ["circle-sides"],
      points: 2,
    },
    () => {
      const { dive, place, hull } = begin();
      const within = byLayout(lab, HIDDEN_WITHIN);
      const [x, y] = [hull.x, hull.y].map((half) => half + BUBBLE_RADIUS - OVERLAP);
      const sides = { right: [x, 0], left: [-x, 0], top: [0, -y], bottom: [0, y] };
      const meetings = [{ how: "lay on the submarine", place }];
      // Where the circle test is wrong along the sides, it has had its message.
      for (const [side, [x, y]] of unmet.has("circle-sides") ? [] : Object.entries(sides)) {
        const how = `overlapped the submarine's ${side} side by ${OVERLAP} pixels`;
        meetings.push({ how, place: beside(x, y) });
      }
      const bystander = dive.place("bubble", FAR_AWAY);
      for (const { how, place } of meetings) {
        const { ids, moments } = release(dive, [place], within + 1);
        const bubble = bubbleIn(last(moments).frame, ids[0]);
        const saw = `A bubble ${how}, and ${within} ticks later it was still visible.`;
        expect(bubble, dive.finding(saw, last(moments), bubble)).to.equal(undefined);
        const gone = moments.find(({ frame }) => !bubbleIn(frame, bystander));
        const vanished = "A bubble that was far from the submarine was hidden too.";
        expect(gone, dive.finding(vanished, gone ?? last(moments))).to.equal(undefined);
        const slip = dive.play.forgiven.find(({ topic }) => topic === "sound");
        const finding = dive.finding(`A bubble was caught. ${slip?.message}`, last(moments));
        expect(slip, { ...finding, location: slip?.location }).to.equal(undefined);
      }
    },
  );

  it(
    `each bubble gives exactly ${BUBBLE_AIR} air`,
    {
      id: "bubble-gives-air",
      rule: `Each bubble that is caught gives ${BUBBLE_AIR} air, once, and costs no health. A hidden bubble gives nothing.`,
      look,
      needs: ["bubble-pops"],
      points: 3,
    },
    () => {
      const { dive, place } = begin();
      // The pool hands out the same bubble again, which must be as good as new.
      const rounds = [
        { what: "one bubble", places: [place] },
        { what: "two bubbles at once", places: [place, place] },
        { what: "a bubble that it had caught once before", places: [place] },
      ];
      for (const { what, places } of rounds) {
        const { moments, rises, gain } = release(dive, places);
        const how = rises.length > places.length ? `, on ${rises.length} separate ticks` : "";
        const saw = `The submarine met ${what} and gained ${figure(gain)} air${how}.`;
        expect(gain, dive.finding(saw, rises.at(-1) ?? last(moments))).to.be.closeTo(
          BUBBLE_AIR * places.length,
          SLACK,
        );
        // Health that only drains away is no doing of the bubble's.
        const blow = moments.find(({ health }, at) => health < moments[at - 1]?.health - BLOW);
        const isBubbles = blow !== undefined && blow.air > 0;
        const moment = blow ?? last(moments);
        const hurt = `The submarine met ${what}, and its health fell to ${figure(moment.health, 2)}. Does a case with no break run on into the next?`;
        expect(isBubbles, dive.finding(hurt, moment)).to.equal(false);
      }

      const point = z.object({ x: anyNumber, y: anyNumber });
      const hidden = dive.play.ask("hiddenBubbles", z.array(point));
      for (const bubble of new Map(hidden.map((one) => [spot(one), one])).values()) {
        // As near to it as a player can steer.
        const x = Math.min(SCREEN - PLAYER_HALF, Math.max(PLAYER_HALF, bubble.x));
        const y = Math.min(SCREEN, Math.max(0, bubble.y));
        if (Number.isNaN(x + y)) continue;
        const { moments, rises, gain } = watchAir(dive, LATENCY, () => dive.set({ x, y }));
        const saw = `No bubble was visible, but a hidden one lay at ${spot(bubble)}. The submarine went there, and gained ${figure(gain)} air.`;
        expect(rises, dive.finding(saw, rises.at(-1) ?? last(moments))).to.have.lengthOf(0);
      }
    },
  );

  it(
    "bubbles are caught as circles, not as squares",
    {
      id: "bubbles-are-round",
      rule: "Test each bubble with checkAABBtoCircleCollision, so that only its circle counts.",
      look,
      needs: ["bubble-pops", ...CIRCLE_CHECKS],
    },
    () => {
      const { dive, hull } = begin();
      const corners = {
        "top left": [-1, -1],
        "top right": [1, -1],
        "bottom left": [-1, 1],
        "bottom right": [1, 1],
      };
      const meet = (
        share: number,
      ): { corner: string; place: Point; caught: boolean; tick: number }[] =>
        Object.entries(corners).map(([corner, [x, y]]) => {
          const off = share * BUBBLE_RADIUS;
          const place = beside(x * (hull.x + off), y * (hull.y + off));
          return { corner, place, ...isCaught(dive, place) };
        });
      const ring = { role: "expected", shape: "circle", radius: BUBBLE_RADIUS } as const;
      const clear = Math.floor((Math.SQRT2 * CORNER.miss - 1) * BUBBLE_RADIUS);
      for (const { corner, place, caught, ...moment } of meet(CORNER.miss)) {
        const saw = `A bubble was ${clear} pixels clear of the submarine's ${corner} corner, and was caught all the same.`;
        const finding = dive.finding(saw, moment, undefined, { ...ring, ...place });
        expect(caught, finding).to.equal(false);
      }
      const hits = meet(CORNER.hit);
      const saw =
        "A bubble reached over each corner of the submarine in turn, and none was caught.";
      const finding = dive.finding(saw, last(hits), undefined, { ...ring, ...last(hits).place });
      expect(
        hits.some(({ caught }) => caught),
        finding,
      ).to.equal(true);
    },
  );

  it(
    "handleBubblePlayerCollisions returns how many bubbles were caught",
    {
      id: "bubble-count",
      rule: "Return the number of bubbles caught on this tick. The game-over screen adds them up.",
      look,
      needs: ["bubble-pops"],
    },
    () => {
      const { dive, place } = begin();
      dive.place("bubble", FAR_AWAY);
      for (const caught of [[], [place, place]]) {
        for (const place of caught) dive.place("bubble", place);
        const answer = dive.play.ask("countCaughtBubbles", z.number().or(z.string()));
        const saw = `With ${count(caught.length, "bubble")} on the submarine, it returned ${answer}.`;
        const [marked, ...bubble] = [...caught, FAR_AWAY];
        const label = caught.length > 0 ? `${caught.length} caught` : "not caught";
        expect(answer, () =>
          onMap(saw, {
            kind: "bubble",
            path: [marked],
            label,
            others: { player: [CENTRE], bubble },
          }),
        ).to.equal(caught.length);
      }
    },
  );

  it(
    "the air never goes above its maximum *",
    {
      id: "air-stays-below-maximum",
      rule: `A bubble fills the air up to ${MAX_AIR}, and no further.`,
      look: "PlayerController.handleEvent",
      needs: ["bubble-gives-air"],
    },
    () => {
      const { dive, place } = begin();
      const { air: max } = dive.max;
      const start = max - 0.3 * BUBBLE_AIR;
      const { moments, rises } = release(dive, [place], 2 * LATENCY, start);
      for (const moment of moments) {
        const saw = `The submarine caught a bubble with ${figure(start)} air, and then had ${figure(moment.air, 2)}.`;
        expect(moment.air, dive.finding(saw, moment)).to.be.at.most(max);
      }
      const saw = `The submarine met a bubble with ${figure(start)} air, and gained none.`;
      expect(rises, dive.finding(saw, last(moments))).not.to.have.lengthOf(0);
    },
  );
}
