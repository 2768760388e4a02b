import type { Box, Point, SpriteCommand } from "../../engine/core/frame";

/** Which object and picture a thing is drawn with, from this tick until its next look. */
export interface Look {
  tick: number;
  id: number;
  image: string;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** One thing, followed from frame to frame. While it is not drawn, it is where it last was. */
export class Track {
  readonly looks: Look[] = [];
  lastSeen: number;
  /** Of its centre, for each tick from `born` on. */
  protected readonly xs: number[] = [];
  protected readonly ys: number[] = [];

  /** `follow` must be called for this first sprite too. */
  constructor(
    public sprite: SpriteCommand,
    readonly born: number,
  ) {
    this.lastSeen = born;
  }

  get x(): number {
    return this.xs[this.xs.length - 1];
  }

  get y(): number {
    return this.ys[this.ys.length - 1];
  }

  get look(): Look {
    return this.looks[this.looks.length - 1];
  }

  follow(sprite: SpriteCommand, tick: number): void {
    while (this.born + this.ys.length < tick) {
      this.xs.push(this.x);
      this.ys.push(this.y);
    }
    const { id, image, x, y, width, height } = sprite;
    this.xs.push(x + width / 2);
    this.ys.push(y + height / 2);
    if (this.look?.id !== id || this.look.image !== image) this.looks.push({ tick, id, image });
    this.sprite = sprite;
    this.lastSeen = tick;
  }

  xAt(tick: number): number {
    return this.xs[this.indexOf(tick)];
  }

  yAt(tick: number): number {
    return this.ys[this.indexOf(tick)];
  }

  lookAt(tick: number): Look {
    return this.looks.findLast((look) => look.tick <= tick) ?? this.looks[0];
  }

  boxAt(tick: number): Box & { id: number } {
    const { width, height } = this.sprite;
    const { id } = this.lookAt(tick);
    return { id, x: this.xAt(tick) - width / 2, y: this.yAt(tick) - height / 2, width, height };
  }

  private indexOf(tick: number): number {
    return Math.max(0, Math.min(tick - this.born, this.ys.length - 1));
  }
}

/** Whether a sprite, so far across and down from where a thing was, can be that thing. */
export type Fit<T> = (track: T, sprite: SpriteCommand, across: number, down: number) => boolean;

export interface TrackingRules<T extends Track> {
  begin(sprite: SpriteCommand, tick: number): T;
  /** Asked of a sprite with the thing's own id: a game may use one object again for another thing. */
  continues: Fit<T>;
  /** The ways in which a new object may take a thing over, the surest first. */
  successions: { applies(track: T, tick: number, isDrawn: boolean): boolean; fits: Fit<T> }[];
  /** Whether to remember a thing once it has gone. */
  matters(track: T): boolean;
  /** How long a thing may blink. */
  maxTicksUnseen: number;
}

/** Turns the sprites of each frame into things that last. Scenery, with id 0, is left out. */
export class Tracker<T extends Track> {
  /** Those that are on the screen, or were a moment ago. */
  current: T[] = [];
  private readonly remembered = new Set<T>();
  /** Those that were drawn last, in that order. Empty where an id is not enough to tell them apart. */
  private lineUp: (T | undefined)[] = [];

  constructor(private readonly rules: TrackingRules<T>) {}

  /** The current ones and those that matter, oldest first. */
  get tracks(): T[] {
    return [...this.remembered];
  }

  see(sprites: SpriteCommand[], tick: number): void {
    this.forgetThoseGone(tick);
    if (this.followLineUp(sprites, tick)) return;
    this.followByRules(sprites, tick);
    const byId = new Map(this.current.map((track) => [track.look.id, track]));
    const ids = new Set(sprites.map(({ id }) => id).filter((id) => id !== 0));
    this.lineUp = byId.size === this.current.length ? Array.from(ids, (id) => byId.get(id)) : [];
  }

  private forgetThoseGone(tick: number): void {
    const { rules } = this;
    const isGone = ({ lastSeen }: T): boolean => tick - lastSeen > rules.maxTicksUnseen;
    if (!this.current.some(isGone)) return;
    for (const track of this.current) {
      if (isGone(track) && !rules.matters(track)) this.remembered.delete(track);
    }
    this.current = this.current.filter((track) => !isGone(track));
    this.lineUp = [];
  }

  /** What the rules come to on most ticks: the same objects are drawn, and each goes on as itself. */
  private followLineUp(sprites: SpriteCommand[], tick: number): boolean {
    let place = 0;
    for (const sprite of sprites) {
      if (sprite.id === 0) continue;
      const track = this.lineUp[place++];
      if (track?.look.id !== sprite.id) return false;
      const { across, down } = moveOf(track, sprite);
      if (!this.rules.continues(track, sprite, across, down)) return false;
    }
    place = 0;
    for (const sprite of sprites) if (sprite.id !== 0) this.lineUp[place++]?.follow(sprite, tick);
    return true;
  }

  private followByRules(sprites: SpriteCommand[], tick: number): void {
    const { rules } = this;
    const unclaimed = new Set(sprites.filter(({ id }) => id !== 0));
    const pairs = this.pairByIds(unclaimed);
    for (const { applies, fits } of unclaimed.size > 0 ? rules.successions : []) {
      const heirless = this.current.filter((track) => applies(track, tick, pairs.has(track)));
      pairNearest(heirless, [...unclaimed], fits, (track, sprite) => {
        pairs.set(track, sprite);
        unclaimed.delete(sprite);
      });
    }
    for (const [track, sprite] of pairs) track.follow(sprite, tick);
    for (const sprite of unclaimed) {
      const track = rules.begin(sprite, tick);
      track.follow(sprite, tick);
      this.current.push(track);
      this.remembered.add(track);
    }
  }

  /** One object may be drawn in several places, or twice in the same one. */
  private pairByIds(unclaimed: Set<SpriteCommand>): Map<T, SpriteCommand> {
    const groups = new Map<number, { sprites: SpriteCommand[]; tracks: T[] }>();
    for (const sprite of unclaimed) {
      const group = groups.get(sprite.id);
      if (!group) groups.set(sprite.id, { sprites: [sprite], tracks: [] });
      else if (group.sprites.some(({ x, y }) => x === sprite.x && y === sprite.y))
        unclaimed.delete(sprite);
      else group.sprites.push(sprite);
    }
    for (const track of this.current) groups.get(track.look.id)?.tracks.push(track);
    const pairs = new Map<T, SpriteCommand>();
    const join = (track: T, sprite: SpriteCommand): void => {
      pairs.set(track, sprite);
      unclaimed.delete(sprite);
    };
    for (const { tracks, sprites } of groups.values()) {
      pairNearest(tracks, sprites, this.rules.continues, join);
    }
    return pairs;
  }
}

function moveOf(from: Point, { x, y, width, height }: Box): { across: number; down: number } {
  return { across: Math.abs(x + width / 2 - from.x), down: y + height / 2 - from.y };
}

/** Joins the nearest pair that fits, then the nearest of the rest, and so on. */
function pairNearest<T extends Track>(
  tracks: T[],
  sprites: SpriteCommand[],
  fits: Fit<T>,
  join: (track: T, sprite: SpriteCommand) => void,
): void {
  const options: { track: T; sprite: SpriteCommand; distance: number }[] = [];
  for (const track of tracks) {
    for (const sprite of sprites) {
      const { across, down } = moveOf(track, sprite);
      if (!fits(track, sprite, across, down)) continue;
      options.push({ track, sprite, distance: across + Math.abs(down) });
    }
  }
  if (options.length === 1) return join(options[0].track, options[0].sprite);
  options.sort(
    (one, other) => other.track.lastSeen - one.track.lastSeen || one.distance - other.distance,
  );
  const taken = new Set<T | SpriteCommand>();
  for (const { track, sprite } of options) {
    if (taken.has(track) || taken.has(sprite)) continue;
    taken.add(track).add(sprite);
    join(track, sprite);
  }
}
