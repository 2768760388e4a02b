// Tells when a beat has been hit or missed, and which. No one sign decides, so that a game which
// gets one of them wrong fails the check on that one alone.
import { readouts, type DrawCommand } from "arcade-workbench/checks";
import { BESIDE } from "../rules";
import type { Beat, Verdict } from "./beat";
import type { Game } from "./game";
import { hasOwnArrows, isBeatPicture, isVerdictPicture } from "./legend";
import { LATENCY } from "./limits";
import { isCalledScore } from "./score";
import { distance, hasAppeared, placeOf } from "./screen";

/** Points may have floated a little by the time that they are first drawn. */
const BESIDE_TOLERANCE = 10;
const MAX_BESIDE = 60;
/** A picture this near to a stopped beat's centre is drawn in its place. */
const ON_TOP = 10;
/** Against 1 for each other sign. */
const WEIGHT_OF_PICTURE = 1.5;

export function judgeBeats(game: Game, tick: number): void {
  for (const beat of game.tracker.current) {
    if (!beat.isReal) continue;
    beat.verdict ??= unnamedVerdict(game, beat, tick);
    const { verdict } = beat;
    if (!verdict || verdict.beside || tick < verdict.tick + LATENCY) continue;
    verdict.beside = appearedBeside(game, beat, verdict.tick);
    verdict.image ??= verdict.beside
      .filter((one) => one.kind === "sprite")
      .find((one) => distance(placeOf(one), beat) <= ON_TOP)?.image;
    verdict.kind = weightForHit(game, beat, verdict) > 0 ? "hit" : "miss";
  }
}

/** A beat that takes another picture, stops or vanishes, at a key or at the floor. */
function unnamedVerdict(game: Game, beat: Beat, now: number): Verdict | undefined {
  const { look, lastSeen } = beat;
  if (look.tick === now && !isBeatPicture(game.legend, look.image)) {
    const hasCause = game.isAtKey(now) || beat.reachedFloor;
    return hasCause ? { kind: "miss", tick: now, image: look.image } : undefined;
  }
  const hasGone = lastSeen + 1 + LATENCY === now;
  if (!hasGone && !beat.hasStopped) return undefined;
  const press = game.presses.findLast((one) => one.isArrow && one.isAimedAt(beat));
  let tick = hasGone ? lastSeen + 1 : undefined;
  if (press && beat.stoppedAt(press.tick)) tick = press.tick;
  else if (beat.reachedFloor) tick = beat.hasStopped ? beat.lastMoved : tick;
  else if (!press || !tick || tick < press.tick || tick > press.tick + LATENCY) return undefined;
  if (tick === undefined || now < tick + LATENCY || !game.recentScreen(tick - 1)) return undefined;
  const hasSign =
    game.soundsAt(tick).length > 0 ||
    scoreRose(game, tick) ||
    hasPoints(appearedBeside(game, beat, tick));
  return hasSign ? { kind: "miss", tick } : undefined;
}

function weightForHit(game: Game, beat: Beat, { tick, image, beside = [] }: Verdict): number {
  const { legend } = game;
  const sounds = game.soundsAt(tick).map(({ name }) => name);
  const [isHitSound, isMissSound] = [/^hit/, /^miss/].map((name) =>
    sounds.some((one) => name.test(one)),
  );
  const press = game.presses.findLast((one) => one.tick <= tick && tick <= one.tick + LATENCY);
  const isLegible = !hasOwnArrows(legend) || legend.ownQuarters !== undefined;
  let byKey =
    press && isLegible ? 2 * +(press.key === beat.poseAt(press.tick - 1).direction) - 1 : 0;
  if (!game.isAtKey(tick)) byKey = -1;
  let byPicture = 0;
  if (image && isVerdictPicture(image)) byPicture = image === "hit" ? 1 : -1;
  else if (image && legend.atFloor) byPicture = image === legend.atFloor ? -1 : 1;
  // Points and sounds are no sign where they may be another beat's.
  const isAlone = game.tracker.current.every(
    (other) => other === beat || !other.verdict || Math.abs(other.verdict.tick - tick) > LATENCY,
  );
  const byEffects = +isHitSound - +isMissSound + +hasPoints(beside) + +scoreRose(game, tick);
  if (!isAlone && byPicture !== 0) return byPicture;
  return WEIGHT_OF_PICTURE * byPicture + byKey + byEffects;
}

function hasPoints(beside: DrawCommand[]): boolean {
  return beside.some(
    (one) => one.kind === "text" && readouts.numbersIn(one.text).some(({ value }) => value > 0),
  );
}

function scoreRose({ counters }: Game, tick: number): boolean {
  return counters.some(
    (one) =>
      one.lastSeen >= tick &&
      isCalledScore(one) &&
      one.at(tick + LATENCY).value > one.at(tick - 1).value,
  );
}

function appearedBeside(game: Game, beat: Beat, from: number): DrawCommand[] {
  const place = { x: beat.xAt(from), y: beat.yAt(from) };
  const isBeat = (one: DrawCommand): boolean =>
    one.kind === "sprite" &&
    (isBeatPicture(game.legend, one.image) ||
      game.tracker.current.some(
        ({ isReal, looks }) => isReal && looks.some(({ id }) => id === one.id),
      ));
  const appeared: DrawCommand[] = [];
  for (let tick = from; tick <= from + LATENCY; tick++) {
    const [before, now] = [game.recentScreen(tick - 1) ?? [], game.recentScreen(tick) ?? []];
    const near = now.filter(
      (one) => distance(placeOf(one), place) <= BESIDE + BESIDE_TOLERANCE && !isBeat(one),
    );
    // However many sparks there are, a number is looked at.
    const likeliest = near.filter((one, at) => at < MAX_BESIDE || hasPoints([one]));
    appeared.push(
      ...likeliest.slice(0, 2 * MAX_BESIDE).filter((one) => hasAppeared(one, now, before)),
    );
  }
  return appeared;
}
