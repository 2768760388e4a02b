import { count, expected, stats, type Finding } from "arcade-workbench/checks";
import { MAX_BLINK_TICKS } from "../robot/beat-tracker";
import type { Game } from "../robot/game";
import { isVerdictPicture } from "../robot/legend";
import { LATENCY, MAX_LINGER, MIN_LINGER, ticksIn } from "../robot/limits";
import { followsAnother, pressesOf } from "../robot/press";
import { crowd, perfect, wrong } from "../robot/scripts";
import { BEAT_SIZE, HEIGHT, LINGER_SECONDS } from "../rules";
import type { Examiner } from "./examiner";
import { band, secondsIn } from "./findings";
import { deepestIn, isByKey, judgedIn, sightingsOf, type Judged } from "./sightings";

const look = "update";
/** However many other beats keep putting a shared removal off. */
const LONGEST_PUT_OFF = ticksIn(2);
/** A stopped beat is watched for so long, and may be off by this much from rounding. */
const STILL = { ticks: 12, pixels: 1 };
/** A screen that shakes may move a few of the stopped beats one way by chance. */
const MAX_SHARE_MOVING = 0.5;

export function verdictChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  const playedGames = (): Game[] => [perfect, wrong, crowd].map((script) => robot.game(script));

  /** Every verdict, in a game in which keys bring some about. */
  function verdicts(): Judged[] {
    examiner.expectOwnBeats();
    const all = [...playedGames(), robot.idle].flatMap(judgedIn);
    examiner.expectSeen(
      all.filter(isByKey),
      robot.game(perfect),
      "a key stop a beat",
      "hit-possible",
    );
    return all;
  }

  it(
    "a beat that reaches the floor is a miss",
    {
      id: "miss-at-floor",
      rule: `A beat that nobody plays falls to the floor, at y = ${HEIGHT}, and there it turns into the "miss" picture.`,
      look,
    },
    () => {
      examiner.expectOwnBeats();
      const game = robot.idle;
      const { lastLive } = game;
      const floor = expected(band(HEIGHT - BEAT_SIZE / 2, HEIGHT), "the floor");
      const ended = game.beats.filter(
        (beat) =>
          beat.lastFalling < lastLive - (beat.verdict ? 0 : MAX_BLINK_TICKS) ||
          beat.yAt(beat.lastFalling) > HEIGHT + beat.leeway,
      );
      const hasMisses = ended.some(({ verdict, reachedFloor }) => verdict && reachedFloor);
      for (const beat of ended) {
        // Where some get there, one that vanishes on the way has a check of its own.
        if (hasMisses && !beat.verdict && !beat.reachedFloor) continue;
        const { verdict, lastFalling, leeway } = beat;
        const y = Math.round(beat.yAt(lastFalling));
        const tick = Math.min(lastFalling + 1, beat.tickAt(HEIGHT) ?? Infinity);
        const blame = (saw: string): Finding => game.blame(beat, tick, saw, floor);
        const through = "A beat fell right through the floor, and did not become a miss.";
        expect(y, blame(through)).to.be.at.most(HEIGHT + leeway);
        const early = `A beat ${verdict ? "stopped" : "vanished"} at y = ${y}, above the floor, although no key was pressed.`;
        expect(Math.max(y, beat.yAt(lastFalling + 1)), blame(early)).to.be.at.least(
          HEIGHT - leeway,
        );
        const saw = verdict
          ? "A beat that reached the floor became a hit."
          : 'A beat vanished at the floor, and never showed the "miss" picture.';
        expect(verdict?.kind, blame(saw)).to.equal("miss");
      }
      if (ended.length > 0) return;
      const deepest = deepestIn(robot.whole(game));
      const wasCutOff = deepest.lastMoved >= lastLive - MAX_BLINK_TICKS;
      if (wasCutOff)
        examiner.expectSeen(ended, game, "a beat reach the floor before the game ended");
      const saw = `No beat became a miss in the whole game. The lowest one stopped at y = ${Math.round(deepest.y)}.`;
      expect(
        ended,
        game.blame(deepest, deepest.lastMoved + MAX_LINGER, saw, floor),
      ).to.have.lengthOf.above(0);
    },
  );

  it(
    "a beat stops when it is hit or missed",
    {
      id: "verdict-stops-beat",
      rule: "A beat that has been hit or missed stays where it is until it disappears.",
      look,
    },
    () => {
      const lingering = verdicts().filter(({ beat, verdict }) => beat.lastSeen > verdict.tick + 1);
      examiner.expectSeen(
        lingering,
        robot.game(perfect),
        "a stopped beat stay on the screen",
        "verdict-lingers",
      );
      const fallOf = ({ beat, verdict: { tick } }: Judged): number =>
        beat.keptGoing("yAt", tick + 1, tick + STILL.ticks)
          ? Math.round(beat.yAt(tick + STILL.ticks) - beat.yAt(tick + 1))
          : 0;
      const kindOf = (one: Judged): string => `${one.verdict.kind} ${isByKey(one)}`;
      for (const one of lingering.filter((it) => fallOf(it) > STILL.pixels)) {
        const { game, beat, verdict } = one;
        const alike = lingering.filter((other) => kindOf(other) === kindOf(one));
        const saw = `A beat became a ${verdict.kind} on tick ${verdict.tick}, and then fell another ${count(fallOf(one), "pixel")}.`;
        expect(
          stats.shareOf(alike, (it) => fallOf(it) > STILL.pixels),
          game.blame(beat, verdict.tick + STILL.ticks, saw),
        ).to.be.below(MAX_SHARE_MOVING);
      }
    },
  );

  /** Expects the picture that the handout names, or one of the student's own that is for this alone. */
  function expectPicture({ game, beat, verdict }: Judged, all: Judged[]): void {
    const { kind, tick, image } = verdict;
    const isOwn =
      image &&
      game.legend.own.includes(image) &&
      !isVerdictPicture(image) &&
      !all.some((other) => other.verdict.kind !== kind && other.verdict.image === image);
    const finding = examiner.orForgiven("picture", () => {
      const became =
        beat.lastSeen < tick ? "vanished at once" : `was drawn with "${image ?? beat.look.image}"`;
      const saw = `On tick ${tick} a beat ended as a ${kind}, but it ${became}, and never showed the "${kind}" picture.`;
      return game.blame(beat, tick + LATENCY, saw);
    });
    expect(image, finding).to.equal(isOwn ? image : kind);
  }

  it(
    "a stopped beat shows hit or miss for a moment, and then disappears",
    {
      id: "verdict-lingers",
      rule: `Give a stopped beat the "hit" or the "miss" picture, show it for ${LINGER_SECONDS.least} to ${LINGER_SECONDS.most} seconds, and then remove the beat.`,
      look,
    },
    () => {
      const all = verdicts();
      for (const kind of ["hit", "miss"]) {
        const ofKind = all.filter(({ verdict }) => verdict.kind === kind);
        examiner.expectSeen(
          ofKind,
          robot.game(perfect),
          `a ${kind}`,
          "hit-possible",
          "miss-wrong-key",
        );
      }
      for (const one of all) {
        const { game, beat, verdict } = one;
        const mayBeCutShort = followsAnother(game, beat);
        if (beat.lastSeen < verdict.tick && mayBeCutShort) continue;
        expectPicture(one, all);
        const { lastLive } = game;
        const last = Math.min(beat.lastSeen, lastLive);
        const shown = last - verdict.tick + 1;
        const finding = (): Finding => {
          const time =
            last < lastLive ? `for ${secondsIn(shown)}` : "for as long as the robot watched";
          const saw = `A beat became a ${verdict.kind} on tick ${verdict.tick}, and stayed on the screen ${time}.`;
          return game.blame(beat, verdict.tick + 2 * MAX_LINGER, saw);
        };
        // A game may start its one removal afresh at each verdict.
        const latest = Math.max(
          ...game.beats.flatMap((other) =>
            other.verdict && other.verdict.tick <= last ? other.verdict.tick : [],
          ),
        );
        expect(shown, finding).to.be.at.most(
          Math.min(LONGEST_PUT_OFF, latest - verdict.tick + MAX_LINGER),
        );
        if (last < lastLive && !mayBeCutShort) expect(shown, finding).to.be.at.least(MIN_LINGER);
      }
    },
  );

  it(
    "removing a beat leaves the falling ones alone",
    {
      id: "falling-beats-stay",
      rule: "Remove the very beat that was hit or missed. A beat that is still falling never vanishes.",
      look,
      needs: ["miss-at-floor"],
    },
    () => {
      const removed = verdicts().filter(({ game, beat }) => beat.lastSeen < game.lastLive);
      examiner.expectSeen(
        removed,
        robot.game(perfect),
        "a stopped beat be removed",
        "verdict-lingers",
      );
      for (const game of [...playedGames(), robot.idle]) {
        const supers = game.beats
          .filter(({ isSuper }) => isSuper)
          .map(({ lastFalling }) => lastFalling);
        const struck = pressesOf(game)
          .filter(({ outcome }) => outcome === "vanished")
          .map(({ beat }) => beat);
        for (const { beat } of sightingsOf(game)) {
          if (beat.verdict || beat.reachedFloor || struck.includes(beat)) continue;
          if (supers.some((tick) => Math.abs(tick - beat.lastSeen) <= LATENCY)) continue;
          const saw = `On tick ${beat.lastSeen + 1} a beat that was still falling vanished, at y = ${Math.round(beat.y)}. No key had been played against it.`;
          expect(beat.lastSeen, game.blame(beat, beat.lastSeen, saw)).to.be.at.least(
            game.lastLive - MAX_BLINK_TICKS,
          );
        }
      }
    },
  );
}
