// The rules, as pure functions from one state to the next. Nothing here touches the kit.

export interface Beat {
  readonly id: number;
  readonly center: readonly [number, number];
  readonly zone: number;
  /** An index into DIRECTIONS. */
  readonly direction: number;
  readonly status: "falling" | "hit" | "miss";
  /** The ticks for which it has lingered. */
  readonly lingered: number;
}

export interface State {
  readonly stage: "start" | "playing" | "over";
  readonly survival: boolean;
  readonly tick: number;
  readonly nextBeatAt: number;
  readonly beats: readonly Beat[];
  readonly score: number;
  readonly hits: number;
  readonly misses: number;
  /** The direction of the last arrow key. */
  readonly pressed: number | null;
  /** The sounds that are waiting to be played. */
  readonly sounds: readonly string[];
}

/** The chance that one tick needs, as numbers from 0 to under 1. */
export interface Dice {
  readonly stream: number;
  readonly gap: number;
  readonly direction: number;
  /** One for each beat in the state. */
  readonly turns: readonly number[];
}

/** The arrow keys, a quarter turn apart. */
export const DIRECTIONS: readonly string[] = ["up", "right", "down", "left"];
export const ZONES = [
  { picture: "arrow-orange", to: 250, speed: 1, points: 1, sound: "hit1" },
  { picture: "arrow-pink", to: 500, speed: 1.25, points: 2, sound: "hit2" },
  { picture: "arrow-blue", to: 750, speed: 1.5, points: 3, sound: "super" },
] as const;
export const LIVES = 3;

const TICKS_A_SECOND = 60;
const GAME_TICKS = 120 * TICKS_A_SECOND;
const LINGER_TICKS = 29;
const [SHORTEST_GAP, LONGEST_GAP] = [70, 120];
const STREAMS = [50, 190, 380];
const START_Y = 158;
const HALF_BEAT = 40;

export const INITIAL: State = {
  stage: "start",
  survival: false,
  tick: 0,
  nextBeatAt: 0,
  beats: [],
  score: 0,
  hits: 0,
  misses: 0,
  pressed: null,
  sounds: [],
};

/**
 * Turns a roll of the dice into a choice.
 * @param roll a number from 0 to under 1
 * @param count how many choices there are
 * @returns a whole number below the count
 */
function choose(roll: number, count: number): number {
  return Math.floor(roll * count);
}

/**
 * Reads the timer.
 * @param state the game
 * @returns the seconds left, rounded up
 */
export function secondsLeft(state: State): number {
  return Math.ceil((GAME_TICKS - state.tick) / TICKS_A_SECOND);
}

/**
 * Tells whether a survival game is lost.
 * @param state the game
 * @returns true from the third miss on
 */
export function hasLost(state: State): boolean {
  return state.survival && state.misses >= LIVES;
}

/**
 * Ends the game.
 * @param state the game
 * @returns the game at its results screen
 */
function finish(state: State): State {
  return {
    ...state,
    stage: "over",
    beats: [],
    sounds: [...state.sounds, hasLost(state) ? "lose" : "win"],
  };
}

/**
 * Makes a beat a hit or a miss.
 * @param state the game
 * @param target the beat to stop
 * @param status how it ended
 * @returns the game with that counted
 */
function settle(state: State, target: Beat, status: "hit" | "miss"): State {
  const beats = state.beats.map((beat) => (beat.id === target.id ? { ...beat, status } : beat));
  if (status === "hit") {
    const { points, sound } = ZONES[target.zone];
    return {
      ...state,
      beats,
      score: state.score + points,
      hits: state.hits + 1,
      sounds: [...state.sounds, sound],
    };
  }
  const missed = { ...state, beats, misses: state.misses + 1, sounds: [...state.sounds, "miss1"] };
  return hasLost(missed) ? finish(missed) : missed;
}

/**
 * Finds the beat that a key is played against.
 * @param beats all the beats
 * @returns the lowest that is still falling, if there is one
 */
function lowestFalling(beats: readonly Beat[]): Beat | undefined {
  return beats
    .filter((beat) => beat.status === "falling")
    .sort((a, b) => b.center[1] - a.center[1])[0];
}

/**
 * Tells whether a beat's top has left its zone. The blue zone ends at the floor.
 * @param beat the beat
 * @returns true at or below the zone's last line
 */
function isPastZone(beat: Beat): boolean {
  return beat.center[1] - HALF_BEAT >= ZONES[beat.zone].to;
}

/**
 * Lets a beat fall or linger for one tick.
 * @param beat the beat
 * @param roll decides its direction if it enters a zone
 * @returns the beat a tick later
 */
function advance(beat: Beat, roll: number): Beat {
  if (beat.status !== "falling") {
    return { ...beat, lingered: beat.lingered + 1 };
  }
  const [x, y] = beat.center;
  const moved: Beat = { ...beat, center: [x, y + ZONES[beat.zone].speed] };
  return isPastZone(moved) && beat.zone < ZONES.length - 1
    ? { ...moved, zone: beat.zone + 1, direction: choose(roll, DIRECTIONS.length) }
    : moved;
}

/**
 * Adds a beat if one is due.
 * @param state the game
 * @param dice this tick's chance
 * @returns the game, perhaps with one more beat
 */
function spawn(state: State, dice: Dice): State {
  if (state.tick < state.nextBeatAt) {
    return state;
  }
  const beat: Beat = {
    id: state.tick,
    center: [STREAMS[choose(dice.stream, STREAMS.length)], START_Y],
    zone: 0,
    direction: choose(dice.direction, DIRECTIONS.length),
    status: "falling",
    lingered: 0,
  };
  const gap = SHORTEST_GAP + choose(dice.gap, LONGEST_GAP - SHORTEST_GAP + 1);
  return { ...state, beats: [...state.beats, beat], nextBeatAt: state.tick + gap };
}

/**
 * Lets one tick pass.
 * @param state the game
 * @param dice this tick's chance
 * @returns the game a tick later
 */
export function step(state: State, dice: Dice): State {
  if (state.stage !== "playing") {
    return state;
  }
  if (state.tick + 1 >= GAME_TICKS) {
    return finish(state);
  }
  const beats = state.beats
    .map((beat, index) => advance(beat, dice.turns[index]))
    .filter((beat) => beat.lingered < LINGER_TICKS);
  const next = spawn({ ...state, tick: state.tick + 1, beats }, dice);
  const lowest = lowestFalling(next.beats);
  return lowest && isPastZone(lowest) ? settle(next, lowest, "miss") : next;
}

/**
 * Applies a key.
 * @param state the game
 * @param key the key's name
 * @returns the game after that key
 */
export function press(state: State, key: string): State {
  if (state.stage === "start" && key === "s") {
    return { ...state, survival: !state.survival };
  }
  if (state.stage === "start" && key === "space") {
    return { ...state, stage: "playing" };
  }
  if (state.stage !== "playing" || !DIRECTIONS.includes(key)) {
    return state;
  }
  const shown = { ...state, pressed: DIRECTIONS.indexOf(key) };
  const target = lowestFalling(state.beats);
  return target
    ? settle(shown, target, target.direction === shown.pressed ? "hit" : "miss")
    : shown;
}
