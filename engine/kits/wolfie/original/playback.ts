import type { Input as RawInput } from "../../../core/input";
import { currentTick, inspect, StudentMistake } from "../../stage";
import { drain, Emitter, EventQueue, GameEventType, Receiver, type GameEvent } from "./events";
import { eventOf, InputHandlers } from "./input";
import { lacks } from "./lacking";
import type { SceneClass } from "./scene-manager";

/**
 * What the player did on each tick, and when the present scene began. A recording is a stretch of
 * this from the first tick of its scene, so a replay is exact whenever the recorder was started.
 */
export const history = {
  inputs: new Map<number, RawInput[]>(),
  scene: { sceneClass: undefined as SceneClass | undefined, firstTick: 0 },
};

const EVERY_INPUT = { inputs: Object.values(InputHandlers) };

export class BasicRecording {
  /** The first tick of its scene, once that has begun. */
  firstTick?: number;
  lastTick = 0;
  private readonly ownRecorder = new BasicRecorder();
  private readonly ownReplayer = new BasicReplayer();

  constructor(
    private readonly _scene: SceneClass,
    private readonly _init: object = {},
  ) {}

  recorder(): BasicRecorder {
    return this.ownRecorder;
  }

  replayer(): BasicReplayer {
    return this.ownReplayer;
  }

  scene(): SceneClass {
    return this._scene;
  }

  init(): object {
    return this._init;
  }

  /** In ticks. */
  getSize(): number {
    return this.firstTick === undefined ? 0 : this.lastTick - this.firstTick + 1;
  }

  hasItems(): boolean {
    return this.getSize() > 0;
  }

  clear(): void {
    this.firstTick = undefined;
  }

  destroy(): void {}
}
lacks(BasicRecording.prototype, "BasicRecording", "enqueue dequeue peekNext forEach");

/** It records only while its `update` is called, which the game does for START_RECORDING's alone. */
export class BasicRecorder {
  private recording?: BasicRecording;

  start(recording: BasicRecording): void {
    this.recording = recording;
  }

  stop(): void {
    this.recording = undefined;
  }

  active(): boolean {
    return this.recording !== undefined;
  }

  update(): void {
    const { recording } = this;
    if (!recording) return;
    const { sceneClass, firstTick } = history.scene;
    if (sceneClass === recording.scene()) recording.firstTick ??= firstTick;
    recording.lastTick = currentTick();
  }

  destroy(): void {}
}

/** It replays only while its `update` is called, which the game does for PLAY_RECORDING's alone. */
export class BasicReplayer {
  private replay?: { recording: BasicRecording; age: number };
  private onEnd: unknown;
  private readonly emitter = new Emitter();

  start(recording: BasicRecording, onEnd: unknown = (): void => {}): void {
    this.replay = { recording, age: 0 };
    this.onEnd = onEnd;
    this.emitter.fireEvent(GameEventType.DISABLE_USER_INPUT, EVERY_INPUT);
    const change = { scene: recording.scene(), init: recording.init() };
    this.emitter.fireEvent(GameEventType.CHANGE_SCENE, change);
  }

  stop(): void {
    this.replay = undefined;
    if (typeof this.onEnd !== "function") {
      throw new StudentMistake(
        `A replay's onEnd must be a function, but it was ${inspect(this.onEnd, 1)}. ` +
          "Write () => before the code that is to run when the replay ends.",
      );
    }
    this.onEnd();
    this.emitter.fireEvent(GameEventType.ENABLE_USER_INPUT, EVERY_INPUT);
  }

  active(): boolean {
    return this.replay !== undefined;
  }

  /** Queues the inputs of the next tick. */
  update(): void {
    if (!this.replay) return;
    const { recording } = this.replay;
    const age = this.replay.age++;
    if (age > recording.getSize()) return this.stop();
    if (age === recording.getSize()) return;
    for (const input of history.inputs.get((recording.firstTick as number) + age) ?? []) {
      EventQueue.getInstance().addEvent(eventOf(input));
    }
  }

  destroy(): void {}
}

export class PlaybackManager {
  private readonly receiver = new Receiver();
  private latest?: BasicRecording;

  constructor() {
    const { START_RECORDING, STOP_RECORDING, PLAY_RECORDING } = GameEventType;
    this.receiver.subscribe([START_RECORDING, STOP_RECORDING, PLAY_RECORDING]);
  }

  get isReplaying(): boolean {
    return this.latest?.replayer().active() ?? false;
  }

  /** Comes before a change of scene, which the end of a replay may ask for. */
  update(): void {
    drain(this.receiver, (event) => this.handleEvent(event));
    this.latest?.replayer().update();
  }

  /** Comes after a change of scene, so that its first tick is recorded. */
  record(): void {
    this.latest?.recorder().update();
  }

  private handleEvent({ type, data }: GameEvent): void {
    const { latest } = this;
    if (type === GameEventType.START_RECORDING) this.start(data.get("recording"));
    else if (type === GameEventType.PLAY_RECORDING) {
      if (latest && !latest.recorder().active()) latest.replayer().start(latest, data.get("onEnd"));
    } else if (latest) latest.recorder().stop();
    else {
      throw new StudentMistake(
        "STOP_RECORDING was fired, but no recording was ever started. Wolfie2D then stops the game.",
      );
    }
  }

  private start(recording: unknown): void {
    if (recording === undefined) return;
    if (typeof (recording as BasicRecording | null)?.recorder !== "function") {
      throw new StudentMistake(
        `START_RECORDING's recording must be a BasicRecording, but it was ${inspect(recording, 0)}.`,
      );
    }
    if (this.isReplaying) return;
    this.latest = recording as BasicRecording;
    this.latest.recorder().start(this.latest);
  }
}
