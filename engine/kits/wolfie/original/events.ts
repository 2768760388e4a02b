import { repositoryFacts, StudentMistake } from "../../stage";
import { StringMap } from "./collections";

const TYPE_NAMES = [
  ...["MOUSE_DOWN", "MOUSE_UP", "MOUSE_MOVE", "KEY_DOWN", "KEY_UP", "CANVAS_BLUR"],
  ...["WHEEL_UP", "WHEEL_DOWN", "DISABLE_USER_INPUT", "ENABLE_USER_INPUT"],
  ...["START_RECORDING", "STOP_RECORDING", "PLAY_RECORDING", "CHANGE_SCENE", "ALL"],
  ...["PLAY_SOUND", "STOP_SOUND", "PLAY_SFX", "PLAY_MUSIC", "MUTE_CHANNEL", "UNMUTE_CHANNEL"],
];

export const GameEventType: Record<string, string> = Object.fromEntries(
  TYPE_NAMES.map((name) => [name, name.toLowerCase()]),
);

export class GameEvent {
  data: StringMap<unknown>;
  time = Date.now();

  /** JavaScript's own Map gives no data, since its entries are not properties. */
  constructor(
    public type: string,
    data: object | null = null,
  ) {
    this.data = data instanceof StringMap ? data : new StringMap();
    if (data === this.data) return;
    for (const key in data) this.data.add(key, data[key as keyof object]);
  }

  isType(type: string): boolean {
    return this.type === type;
  }

  toString(): string {
    return `GameEvent ${this.type}`;
  }
}

/** Any value is a type, `undefined` too. A receiver that subscribes twice gets each event twice. */
export class EventQueue {
  private static readonly instance = new EventQueue();
  private waiting: GameEvent[] = [];
  private readonly receivers: Record<string, Receiver[] | undefined> = Object.create(null);

  static getInstance(): EventQueue {
    return EventQueue.instance;
  }

  addEvent(event: GameEvent): void {
    const { queueSize } = repositoryFacts().settings;
    if (this.waiting.push(event) < queueSize) return;
    throw new StudentMistake(
      `${queueSize} events were fired on one tick, the last of them ${event.type}. ` +
        "Wolfie2D's EventQueue is then full, and the game stops.",
    );
  }

  subscribe(receiver: Receiver, types: string | string[]): void {
    for (const type of [types].flat()) (this.receivers[type] ??= []).push(receiver);
  }

  unsubscribe(receiver: Receiver, ...types: string[]): void {
    for (const type of types.length > 0 ? types : Object.keys(this.receivers)) {
      const all = this.receivers[type] ?? [];
      if (all.includes(receiver)) all.splice(all.indexOf(receiver), 1);
    }
  }

  update(): void {
    const { waiting, receivers } = this;
    if (waiting.length === 0) return;
    this.waiting = [];
    for (const event of waiting) {
      for (const receiver of receivers[event.type] ?? []) receiver.receive(event);
      for (const receiver of receivers[GameEventType.ALL] ?? []) receiver.receive(event);
    }
  }
}

export class Emitter {
  fireEvent(type: string, data?: object | null): void {
    EventQueue.getInstance().addEvent(new GameEvent(type, data));
  }
}

export class Receiver {
  readonly MAX_SIZE = repositoryFacts().settings.inboxSize;
  private unread: GameEvent[] = [];
  /** Made at the first `subscribe`, so that the message points at the student's line. */
  private overflow?: StudentMistake;

  constructor(public id: string = "Unknown") {}

  /** Also throws away the events that are waiting. */
  subscribe(types: string | string[]): void {
    EventQueue.getInstance().subscribe(this, types);
    this.overflow ??= new StudentMistake();
    this.ignoreEvents();
  }

  hasNextEvent(): boolean {
    return this.unread.length > 0;
  }

  peekNextEvent(): GameEvent {
    if (this.hasNextEvent()) return this.unread[0];
    throw new StudentMistake("This Receiver has no event waiting. Ask hasNextEvent() first.");
  }

  getNextEvent(): GameEvent {
    return this.unread.shift() ?? this.peekNextEvent();
  }

  ignoreEvents(): void {
    this.unread = [];
  }

  destroy(): void {
    EventQueue.getInstance().unsubscribe(this);
  }

  receive(event: GameEvent): void {
    if (this.unread.push(event) < this.MAX_SIZE) return;
    const message =
      `A Receiver has ${this.MAX_SIZE} unread events, the last of them ${event.type}. ` +
      "Wolfie2D then stops the game. Read it on every tick with getNextEvent(), and destroy() it " +
      "when its owner is destroyed.";
    throw Object.assign(this.overflow ?? new StudentMistake(), { message });
  }
}

/** Hands each waiting event to `handle`, the oldest first. */
export function drain(receiver: Receiver, handle: (event: GameEvent) => void): void {
  while (receiver.hasNextEvent()) handle(receiver.getNextEvent());
}
