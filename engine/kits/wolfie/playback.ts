import { TICKS_PER_SECOND } from "../../core/clock";
import type { Input } from "../../core/input";
import { currentTick, inspect, StudentMistake, warnOnce } from "../stage";
import { GameEventType, Receiver, type GameEvent } from "./events";
import { requireSceneClass, type SceneClass, type SceneManager } from "./scene-manager";

/** Says how a replay begins. The kit adds the keys and clicks, and stores nothing else. */
export class BasicRecording {
  /**
   * @param sceneClass the scene that a replay starts: the class itself, not an instance
   * @param initOptions what that scene's `initScene` is given in a replay
   */
  constructor(
    readonly sceneClass: SceneClass,
    readonly initOptions: object = {},
  ) {
    requireSceneClass(sceneClass, "A BasicRecording's first argument");
  }
}

const NO_RECORDING = "There is no recording to play yet.";
const NOTICE_TICKS = 3 * TICKS_PER_SECOND;

/** Inputs by tick, counted from the first tick of a scene. Ticks with none are left out. */
class Tape {
  length = 0;
  readonly inputs = new Map<number, Input[]>();

  add(inputs: Input[]): void {
    if (inputs.length > 0) this.inputs.set(this.length, inputs);
    this.length++;
  }
}

/**
 * Every scene is taped from its first tick, in case it asks for a recording. So a replay is exact
 * whether the request came from the scene itself, a tick late, or from the scene before it.
 */
export class Playback {
  private readonly receiver = new Receiver();
  private sceneTape = new Tape();
  /** It has no tape until its scene has begun. */
  private latest?: { recording: BasicRecording; tape?: Tape };
  private isRecording = false;
  private replay?: { tape: Tape; tick: number; onEnd?: () => void };
  private noticeEnds = 0;

  constructor(private readonly scenes: SceneManager) {
    const { START_RECORDING, STOP_RECORDING, PLAY_RECORDING } = GameEventType;
    this.receiver.subscribe([START_RECORDING, STOP_RECORDING, PLAY_RECORDING]);
  }

  /** What the foot of the screen is to say. */
  get caption(): string | undefined {
    if (this.replay) return "REPLAY (Esc ends it)";
    return this.noticeEnds > 0 && currentTick() < this.noticeEnds ? NO_RECORDING : undefined;
  }

  /** Takes the player's inputs for this tick, and returns those that the game is to see. */
  update(live: Input[]): Input[] {
    while (this.receiver.hasNextEvent()) this.handleEvent(this.receiver.getNextEvent());
    const { replay } = this;
    if (!replay) return this.record(live);
    const skips = live.some((input) => input.type === "keydown" && input.key === "escape");
    if (!skips && replay.tick < replay.tape.length) {
      return replay.tape.inputs.get(replay.tick++) ?? [];
    }
    this.replay = undefined;
    replay.onEnd?.();
    return this.record([]);
  }

  private record(inputs: Input[]): Input[] {
    const { latest, isRecording } = this;
    const { upcoming } = this.scenes;
    if (upcoming) [this.sceneTape, this.noticeEnds] = [new Tape(), 0];
    const sceneClass = upcoming ?? this.scenes.current?.constructor;
    if (isRecording && latest && sceneClass === latest.recording.sceneClass) {
      latest.tape ??= this.sceneTape;
    }
    this.sceneTape.add(inputs);
    if (isRecording && latest?.tape !== this.sceneTape) latest?.tape?.add(inputs);
    return inputs;
  }

  private handleEvent({ type, data }: GameEvent): void {
    if (this.replay) return;
    if (type === GameEventType.START_RECORDING) this.start(data.get("recording"));
    else if (type === GameEventType.STOP_RECORDING) this.stop();
    else this.play(data.has("onEnd") ? data.get("onEnd") : undefined);
  }

  private start(recording: unknown): void {
    if (!(recording instanceof BasicRecording)) {
      return warnOnce("START_RECORDING was ignored: it needs { recording: a BasicRecording }.");
    }
    this.latest = { recording };
    this.isRecording = true;
  }

  private stop(): void {
    const tape = this.isRecording ? this.latest?.tape : undefined;
    this.isRecording = false;
    if (!tape || !this.latest) return;
    // The scene's own tape runs on, so the recording keeps only the length that it has now.
    this.latest.tape = Object.assign(new Tape(), tape);
  }

  private play(onEnd: unknown): void {
    if (onEnd !== undefined && typeof onEnd !== "function") {
      throw new StudentMistake(
        `PLAY_RECORDING's onEnd must be a function, but it was ${inspect(onEnd, 1)}. ` +
          "Write () => before the code that is to run when the replay ends.",
      );
    }
    if (this.isRecording) {
      return warnOnce("PLAY_RECORDING was ignored: the recording has not been stopped.");
    }
    if (!this.latest?.tape) {
      this.noticeEnds = currentTick() + NOTICE_TICKS;
      return warnOnce(NO_RECORDING);
    }
    const { recording, tape } = this.latest;
    this.replay = { tape, tick: 0, onEnd: onEnd as (() => void) | undefined };
    this.scenes.changeToScene(recording.sceneClass, recording.initOptions);
  }
}
