import { didYouMean } from "../../core/suggest";
import { inspect, StudentMistake, warnOnce } from "../stage";

/** The events that the kit itself listens for. */
export const GameEventType = {
  /** Data: `{ recording: BasicRecording }`. Ignored during a replay. */
  START_RECORDING: "start_recording",
  STOP_RECORDING: "stop_recording",
  /** Replays the latest recording. Data: `{ onEnd: () => void }`. */
  PLAY_RECORDING: "play_recording",
  /** Data: `{ key }`, the key that the sound was loaded under. */
  PLAY_SOUND: "play_sound",
  /** Does what `sceneManager.changeToScene` does. Data: `{ scene, init }`. */
  CHANGE_SCENE: "change_scene",
} as const;

const MAX_UNREAD_EVENTS = 200;

/** What was sent along with an event. */
class EventData {
  constructor(
    private readonly type: string,
    private readonly values: Record<string, unknown>,
  ) {}

  get<Value>(key: string): Value {
    const value = this.values[key];
    if (value === undefined && !this.has(key)) {
      const keys = this.keys();
      const advice = didYouMean(String(key), keys) || ` It has: ${keys.join(", ") || "nothing"}.`;
      warnOnce(`The event ${this.type} has no data called ${inspect(key)}.${advice}`);
    }
    return value as Value;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.values, key);
  }

  keys(): string[] {
    return Object.keys(this.values);
  }
}

export class GameEvent {
  readonly type: string;
  readonly data: EventData;
  /** @internal Where a sound was asked for, since its key is looked up only on the next tick. */
  readonly stack?: string;

  constructor(type: string, data: object | null = null) {
    this.type = requireType(type);
    if (type === GameEventType.PLAY_SOUND) this.stack = new Error().stack;
    const values =
      data instanceof EventData
        ? Object.fromEntries(data.keys().map((key) => [key, data.get(key)]))
        : data instanceof Map
          ? Object.fromEntries(data)
          : { ...data };
    this.data = new EventData(type, values);
  }

  isType(type: string): boolean {
    return this.type === type;
  }

  toString(): string {
    return `GameEvent ${this.type}`;
  }
}

/** Holds the events of one tick, and hands them to their receivers at the start of the next. */
export class EventQueue {
  private static readonly instance = new EventQueue();
  private waiting: GameEvent[] = [];
  private readonly receivers = new Map<string, Receiver[]>();

  static getInstance(): EventQueue {
    return EventQueue.instance;
  }

  addEvent(event: GameEvent): void {
    this.waiting.push(event);
  }

  subscribe(receiver: Receiver, types: string | string[]): void {
    for (const type of [types].flat().map(requireType)) {
      const others = this.receivers.get(type) ?? [];
      if (!others.includes(receiver)) this.receivers.set(type, [...others, receiver]);
    }
  }

  /** With no types, from all of them. */
  unsubscribe(receiver: Receiver, ...types: string[]): void {
    for (const [type, all] of this.receivers) {
      if (types.length > 0 && !types.includes(type)) continue;
      const others = all.filter((one) => one !== receiver);
      this.receivers.set(type, others);
    }
  }

  /** @internal Delivers what is waiting. The game loop calls it. */
  update(): void {
    if (this.waiting.length === 0) return;
    const events = this.waiting;
    this.waiting = [];
    for (let place = 0; place < events.length; place++) {
      const event = events[place];
      const receivers = this.receivers.get(event.type) ?? [];
      for (let at = 0; at < receivers.length; at++) receivers[at].receive(event);
    }
  }
}

/** Sends events. */
export class Emitter {
  /** Every receiver that has subscribed to `type` gets the event on the next tick. */
  fireEvent(type: string, data?: object | null): void {
    EventQueue.getInstance().addEvent(new GameEvent(type, data));
  }
}

/** A mailbox: it gathers the events that it has subscribed to, until they are taken out. */
export class Receiver {
  private unread: GameEvent[] = [];

  subscribe(types: string | string[]): void {
    EventQueue.getInstance().subscribe(this, types);
  }

  unsubscribe(...types: string[]): void {
    EventQueue.getInstance().unsubscribe(this, ...types);
  }

  hasNextEvent(): boolean {
    return this.unread.length > 0;
  }

  /** Takes out the oldest event. */
  getNextEvent(): GameEvent {
    const event = this.unread.shift();
    if (event) return event;
    throw new StudentMistake(
      "getNextEvent was called with no event waiting. Ask hasNextEvent() first.",
    );
  }

  /** The oldest event, which stays in. */
  peekNextEvent(): GameEvent | undefined {
    return this.unread[0];
  }

  /** Throws away the events that are waiting. */
  ignoreEvents(): void {
    this.unread = [];
  }

  /** Ends all subscriptions. */
  destroy(): void {
    this.unsubscribe();
    this.ignoreEvents();
  }

  /** @internal The queue calls this. */
  receive(event: GameEvent): void {
    if (this.unread.push(event) <= MAX_UNREAD_EVENTS) return;
    this.unread.splice(0, MAX_UNREAD_EVENTS / 2);
    warnOnce(
      `A Receiver that subscribed to ${event.type} is never read, so its oldest events are dropped. ` +
        "Read it on every tick with getNextEvent(), and destroy() it when its owner is destroyed.",
    );
  }
}

function requireType(type: string): string {
  if (typeof type === "string" || typeof type === "number") return type;
  throw new StudentMistake(
    `An event's type must be a string, but it was ${inspect(type, 1)}. ` +
      "If it comes from a list of events, check that the list has that name, spelt the same way.",
  );
}
