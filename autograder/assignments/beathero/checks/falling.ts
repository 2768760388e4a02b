import { count, expected, stats, type Finding, type Hidden } from "arcade-workbench/checks";
import { PROBES, type Beat } from "../robot/beat";
import { MAX_BEATS } from "../robot/beat-tracker";
import type { Game, Shown } from "../robot/game";
import { longFallers } from "../robot/learning";
import { ticksIn } from "../robot/limits";
import { quote, textsAmong } from "../robot/screen";
import { fidget, patient, PATIENT_SECONDS } from "../robot/scripts";
import { BEAT_SIZE, LOWEST_START, SUPER_BEATS, ZONES } from "../rules";
import type { Examiner } from "./examiner";
import { A_MOMENT, band, secondsIn } from "./findings";
import { sightingsOf } from "./sightings";

/** Any faster is a flood, and any slower is no game. */
const [SHORTEST_MEAN_GAP, LONGEST_MEAN_GAP] = [5, ticksIn(6)];
const LONGEST_DROUGHT = ticksIn(15);
const FEWEST_BEATS = 3;
/** Beats that are left to chance may come in a bunch: so many more, and so many times as often. */
const BUNCH = { extra: 6, times: 4 };
/** A beat may sway and be shaken by this much in all, but may not wander off one way. */
const [MAX_SWAY, MAX_RISE, MAX_DRIFT] = [(3 * BEAT_SIZE) / 4, BEAT_SIZE / 2, 15];
const ARROW_IN_WORDS = /[←-⇿⬅-⬇➡▲-◄^v<>]|\b(up|down|left|right)\b/i;
/** A text that has been at this many heights is falling. */
const MANY_HEIGHTS = 12;

export function fallingChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "new beats keep falling all through the game",
    {
      id: "beats-keep-coming",
      rule: "Make new beats all through the game, say one a second. Draw every beat, and move every beat down.",
      look: "update",
    },
    () => {
      const game = robot.longest;
      const { beats, tracker, start, lastLive } = game;
      expect(tracker.crowdedAt, () => {
        const tick = tracker.crowdedAt ?? start;
        const saw = `${secondsIn(tick - start)} after Space there were more than ${MAX_BEATS} beats on the screen.`;
        return game.blame(beats[beats.length - 1], tick, saw);
      }).to.equal(undefined);
      if (beats.length < FEWEST_BEATS) robot.whole(game);
      expect(
        beats,
        examiner.orForgiven("picture", () => tooFewBeatsIn(game)),
      ).to.have.lengthOf.at.least(FEWEST_BEATS);
      const reasons = beats
        .slice(0, 2 * FEWEST_BEATS)
        .flatMap((beat) => whyHiddenOnTheWay(game, beat));
      const hidden = `Beats are drawn, but a player cannot see them: they are ${stats.mode(reasons)}.`;
      if (reasons.length > 0)
        expect(reasons, game.blame(beats[0], beats[0].born + A_MOMENT, hidden)).to.include(
          undefined,
        );
      const last = beats[beats.length - 1];
      const meanGap = (last.born - beats[0].born) / (beats.length - 1);
      const pace = `A new beat came every ${secondsIn(meanGap)}, on average.`;
      expect(meanGap, game.blame(beats[2], beats[2].born + A_MOMENT, pace)).to.be.within(
        SHORTEST_MEAN_GAP,
        LONGEST_MEAN_GAP,
      );
      const drought = `After the beat on tick ${last.born}, no new one came in the remaining ${secondsIn(lastLive - last.born)}.`;
      expect(lastLive - last.born, game.blame(last, last.born + A_MOMENT, drought)).to.be.at.most(
        LONGEST_DROUGHT,
      );
    },
  );

  it(
    "beats wait for Space",
    {
      id: "beats-wait",
      rule: "Beats begin when Space is pressed. Time on the start screen makes no difference to them.",
      look: "update",
      needs: ["timer-waits"],
    },
    () => {
      examiner.expectOwnBeats();
      const [prompt, waited] = [robot.longest, robot.game(patient)];
      for (const game of [waited, robot.game(fidget)]) {
        // Arrows may fall as decoration there, if they come to nothing.
        const goesOn = ({ look, y }: Beat): boolean =>
          game.tracker.things.some(
            (one) => one.born === game.start && one.looks[0].id === look.id && one.startY >= y,
          );
        const early = game.prelude.beats.filter((beat) => beat.verdict ?? goesOn(beat));
        const saw = "A beat was falling before Space had been pressed.";
        expect(early, () => game.blame(early[0], early[0].born + A_MOMENT, saw)).to.have.lengthOf(
          0,
        );
      }
      examiner.expectSeen(waited.beats, waited, "beats fall after a wait on the start screen");
      const opening = ({ beats }: Game): Beat[] =>
        beats.filter(({ born }) => born < beats[0].born + A_MOMENT);
      const usual =
        (prompt.beats.length * A_MOMENT) / Math.max(A_MOMENT, prompt.lastLive - prompt.start);
      const burst = opening(waited);
      const wait = `After ${PATIENT_SECONDS} seconds on the start screen`;
      const saw = `${wait}, ${burst.length} beats came within ${secondsIn(A_MOMENT)}. With no wait, it is ${opening(prompt).length}.`;
      expect(burst, waited.blame(burst[0], burst[0].born + A_MOMENT, saw)).to.have.lengthOf.at.most(
        opening(prompt).length + BUNCH.extra + BUNCH.times * usual,
      );
      const lowest = Math.max(LOWEST_START, ...prompt.beats.map(({ startY }) => startY));
      for (const beat of burst) {
        const saw = `${wait}, a beat was already at y = ${Math.round(beat.startY)} when it first showed.`;
        expect(beat.startY, waited.blame(beat, beat.born, saw)).to.be.at.most(lowest + beat.leeway);
      }
    },
  );

  it(
    "beats start at the top and fall straight down",
    {
      id: "beats-fall-straight",
      rule: `A beat starts with its centre at y = ${LOWEST_START} or higher up, and falls down its stream.`,
      look: "update",
    },
    () => {
      examiner.expectOwnBeats();
      for (const { game, beat } of sightingsOf(robot.longest)) {
        const { born, startY, left, right, rise, lastFalling } = beat;
        const low = `On tick ${born} a beat first showed at y = ${Math.round(startY)}.`;
        const firstStep = beat.yAt(born + 1) - startY;
        expect(startY, game.blame(beat, born, low, expected(band(0, LOWEST_START)))).to.be.at.most(
          LOWEST_START + firstStep + rise,
        );
        if (lastFalling > game.lastLive) continue;
        const blame = (saw: string): Finding => game.blame(beat, lastFalling, saw);
        const sideways = `On its way down, a beat moved sideways, between x = ${Math.round(left)} and x = ${Math.round(right)}.`;
        const isSteadyDrift =
          beat.keptGoing("xAt", born, lastFalling) &&
          beat.xAt((born + lastFalling) >> 1) !== beat.xAt(born);
        expect(right - left, blame(sideways)).to.be.at.most(isSteadyDrift ? MAX_DRIFT : MAX_SWAY);
        expect(
          rise,
          blame(`On its way down, a beat went back up by ${count(Math.round(rise), "pixel")}.`),
        ).to.be.at.most(MAX_RISE);
      }
    },
  );

  it(
    "beats use only the beat pictures",
    {
      id: "beats-pictures",
      rule: "A falling beat has one picture for each zone, and no other. A direction comes from turning it.",
      look: "generateBeat",
    },
    () => {
      examiner.expectOwnBeats();
      const game = robot.longest;
      const beats = sightingsOf(game).map(({ beat }) => beat);
      const pictures = stats.distinct(beats.flatMap(({ fallingPictures }) => fallingPictures));
      expect(pictures, () => {
        const odd = pictures.find((image) => ZONES.every((zone) => zone.image !== image));
        const beat =
          beats.find(({ fallingPictures }) => odd && fallingPictures.includes(odd)) ?? beats[0];
        const names = pictures.slice(0, 2 * ZONES.length).map((image) => `"${image}"`);
        const saw = `Falling beats were drawn with ${pictures.length} pictures, such as ${names.join(", ")}.`;
        return game.blame(
          beat,
          beat.looks.find(({ image }) => image === odd)?.tick ?? beat.born,
          saw,
        );
      }).to.have.lengthOf.at.most(ZONES.length);
      // A few too many are a slip in the A+ option, which must not cost the A.
      const supers = game.beats.filter(({ isSuper }) => isSuper);
      expect(supers, () => {
        const beat = supers[SUPER_BEATS];
        const saw = `${supers.length} of ${game.beats.length} beats were drawn with "${beat.pose.image}". Such a picture is only for the ${SUPER_BEATS} Super-Beats of an A+ option.`;
        return game.blame(beat, beat.born + A_MOMENT, saw);
      }).to.have.lengthOf.at.most(Math.max(SUPER_BEATS, game.beats.length / 2));
    },
  );
}

/** For each zone that a beat got to, why it could not be seen there. */
function whyHiddenOnTheWay(game: Game, beat: Beat): (Hidden | undefined)[] {
  return PROBES.flatMap((y) => {
    const frame = game.frameAt(beat.tickAt(y) ?? 0);
    const sprite = frame?.commands.findLast(({ id }) => id === beat.lookAt(frame.tick).id);
    return frame && sprite ? [game.sight.whyHidden(sprite, frame)] : [];
  });
}

function tooFewBeatsIn(game: Game): Shown & { unsure?: string } {
  const { beats, tracker, start, sight } = game;
  const still = tracker.arrows.filter(({ isReal }) => !isReal);
  const saw =
    `In the ${secondsIn(game.tick - start)} after Space, the robot saw ${count(beats.length, "beat")} fall.` +
    (still.length > 0 ? ` ${count(still.length, "more arrow")} showed, but did not fall.` : "");
  const [first, tick] = [still[0] ?? beats[0], start + ticksIn(3)];
  if (first) return game.blame(first, tick, saw);

  const words = textsAmong(sight.shownBetween(start, game.lastLive)).filter(({ text }) =>
    ARROW_IN_WORDS.test(text),
  );
  const [picture] = longFallers(tracker.things).slice(FEWEST_BEATS - 1);
  let stranger = picture && `the picture "${picture.looks[0].image}"`;
  if (stats.distinct(words.map(({ y }) => y)).length >= MANY_HEIGHTS)
    stranger = `the text ${quote(words[0])}`;
  const unsure =
    stranger &&
    `The robot saw ${stranger} fall, and could not tell whether it is a beat. It needs beats to be elements that fall in streams and turn by quarters.`;
  return { ...game.finding(saw, tick), unsure };
}
