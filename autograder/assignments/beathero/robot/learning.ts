// What the robot works out about a game by watching it once, with no key pressed.
import { stats } from "arcade-workbench/checks";
import { BEAT_SIZE, STREAMS, SUPER_BEAT, SUPER_BEATS, ZONES, zoneWith } from "../rules";
import { isInStream, PROBES, streamsOf, type Beat } from "./beat";
import { directionAt, isVerdictPicture, type Legend } from "./legend";

/** Decoration that bobs or slides goes down by less than this. */
const LONG_FALL = 150;
/** Fewer than this may be alike by chance. */
const ENOUGH = 3;
/** A copy that comes later than this after the one before is a beat of its own. */
const MAX_TRAIL_GAP = 10;
const NEARLY_ALL = 0.9;

/** What has fallen a long way, whatever its picture. */
export function longFallers(things: Beat[]): Beat[] {
  return things.filter(({ fall }) => fall >= LONG_FALL);
}

export function learnLegend(things: Beat[], assumed: Legend): Legend {
  const fallers = longFallers(things);
  const family = familyOf(fallers);
  if (family.length === 0) return assumed;
  const trailTicks = trailTicksOf(family);
  const changing = family.filter(changesPicture);
  const isChanging = ({ stream }: Beat): boolean => changing.some((one) => isInStream(one, stream));
  const hasDecoys =
    changing.length > ENOUGH &&
    streamsOf(family).length > STREAMS &&
    family.filter((one) => !isChanging(one)).length >= ENOUGH;
  const beats = hasDecoys ? family.filter(isChanging) : family;

  const falling = stats.distinct(beats.flatMap(({ fallingPictures }) => fallingPictures));
  const byZone = PROBES.map((y) =>
    stats.mode(beats.flatMap((beat) => beat.restingPoseAt(y)?.image ?? [])),
  );
  const landed = beats.filter(
    ({ reachedFloor, look }) => reachedFloor && !falling.includes(look.image),
  );
  const atFloor = stats.mode(landed.map(({ look }) => look.image));
  const special = fallers
    .filter((one) => !family.includes(one) && one.look.image === atFloor)
    .flatMap(({ fallingPictures }) => fallingPictures);
  const isSpecial = (image: string): boolean => !byZone.includes(image);
  return {
    ...assumed,
    falling: stats.distinct([
      ...falling.filter((image) => image !== SUPER_BEAT || !isSpecial(image)),
      ...assumed.falling,
    ]),
    byZone,
    special: stats
      .distinct([...assumed.special, ...special.filter((one) => !falling.includes(one))])
      .filter(isSpecial),
    atFloor,
    trailTicks,
    streams: hasDecoys ? streamsOf(beats).map(({ stream }) => stream) : undefined,
    lowestStart: Math.max(...beats.map(({ startY }) => startY)),
  };
}

/** Whether a game that was watched by `assumed` must be watched again. */
export function seesOtherwise(learnt: Legend, assumed: Legend): boolean {
  const gist = ({ falling, special, trailTicks, streams, ownQuarters = 0 }: Legend): string =>
    JSON.stringify([falling.toSorted(), special, trailTicks, streams, ownQuarters]);
  return gist(learnt) !== gist(assumed) || (learnt.atFloor ?? "miss") !== "miss";
}

function changesPicture({ looks }: Beat): boolean {
  return looks.some(({ image }) => image !== looks[0].image);
}

/** The beats among things that fall: known by our pictures, or else by how they behave. */
function familyOf(fallers: Beat[]): Beat[] {
  const given = fallers.filter(({ looks }) => looks.some(({ image }) => zoneWith(image)));
  if (given.length > 0) return given;
  if (fallers.length <= SUPER_BEATS && fallers.some(({ isSuper }) => isSuper)) return [];
  const zoned = fallers.filter(({ fallingPictures }) => fallingPictures.length >= ZONES.length);
  const firsts = stats.distinct(
    (zoned.length > 0 ? zoned : fallers).map(({ looks }) => looks[0].image),
  );
  return firsts.flatMap((image) => {
    const group = fallers.filter(({ looks }) => looks[0].image === image);
    if (isVerdictPicture(image)) return [];
    if (zoned.length > 0 || group.some(changesPicture)) return group;
    const isUpright = group.every(({ sprite }) => directionAt(sprite.rotation, 1));
    const isArrowSized =
      group[0].sprite.width > BEAT_SIZE / 2 && group[0].sprite.width < 2 * BEAT_SIZE;
    const keepsToStreams = streamsOf(group).length <= STREAMS && group.length >= ENOUGH;
    return isUpright && isArrowSized && keepsToStreams ? group : [];
  });
}

/** Set if nearly every beat comes with others close behind it in its stream. */
function trailTicksOf(beats: Beat[]): number | undefined {
  const groups: Beat[][] = [];
  for (const beat of beats) {
    const group = groups.findLast(([head]) => isInStream(beat, head.stream));
    if (group && beat.born - group[group.length - 1].born <= MAX_TRAIL_GAP) group.push(beat);
    else groups.push([beat]);
  }
  const usual = stats.mode(groups.map(({ length }) => length)) ?? 1;
  const trails = groups.filter(({ length }) => length > 1 && length % usual === 0);
  if (
    usual === 1 ||
    groups.length < ENOUGH ||
    stats.shareOf(groups, (one) => trails.includes(one)) < NEARLY_ALL
  )
    return undefined;
  return Math.max(...trails.map((group) => group[usual - 1].born - group[0].born));
}
