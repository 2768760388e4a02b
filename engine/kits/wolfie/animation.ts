import { didYouMean } from "../../core/suggest";
import { cue, forgive, inspect, StudentMistake } from "../stage";
import type { AnimationProgress } from "./internals";
import { Emitter } from "./events";
import type { Animation, Spritesheet } from "./loader";

/** Plays a sprite's animations. They move on once a tick, while the sprite is visible. */
export class AnimationManager {
  /** The name of the animation that is showing, even if it has ended. */
  currentAnimation = "";
  private animation: Animation;
  private state: "playing" | "paused" | "stopped" = "stopped";
  private ticks = 0;
  private ticksSinceStart = 0;
  private loop = false;
  private onEnd?: string;
  private queued?: [name: string, loop: boolean, onEnd?: string];

  constructor(
    private readonly owner: { id: number },
    private readonly sheet: Spritesheet,
  ) {
    this.animation = Object.values(sheet)[0];
  }

  /** @internal The name of the picture that is showing. */
  get picture(): string {
    return this.animation.pictures[this.getIndex()];
  }

  /** @internal */
  get progress(): AnimationProgress {
    const name = this.currentAnimation;
    const length = this.animation.pictures.length * this.animation.ticksPerPicture;
    return { name, ticks: this.ticksSinceStart, length, isPlaying: this.isPlaying(name) };
  }

  /** Which of the animation's pictures is showing, from 0. */
  getIndex(): number {
    return Math.floor(this.ticks / this.animation.ticksPerPicture);
  }

  /**
   * Starts an animation from its first picture, even if it is playing, and forgets a queued one.
   * @param name such as "IDLE"
   * @param loop whether it repeats; if left out, the spritesheet decides
   * @param onEnd the type of an event to fire when it ends, with the sprite's id as `owner`
   */
  play(name: string, loop?: boolean, onEnd?: string): void {
    const animation = forgive("animation", () => this.find(name, onEnd), undefined);
    if (!animation) return;
    this.animation = animation;
    if (this.animation.sound && name !== this.currentAnimation) cue("sound", this.animation.sound);
    this.currentAnimation = name;
    this.state = "playing";
    this.ticks = this.ticksSinceStart = 0;
    this.loop = loop ?? this.animation.repeat ?? false;
    this.onEnd = onEnd;
    this.queued = undefined;
  }

  /** Like `play`, but does nothing if this animation is showing, even if it has ended. */
  playIfNotAlready(name: string, loop?: boolean, onEnd?: string): void {
    if (name !== this.currentAnimation) this.play(name, loop, onEnd);
  }

  /** Plays an animation when the present one ends. One that loops never ends. */
  queue(name: string, loop: boolean = false, onEnd?: string): void {
    if (!forgive("animation", () => this.find(name, onEnd), undefined)) return;
    this.queued = [name, loop, onEnd];
  }

  /** False once the animation has ended. */
  isPlaying(name: string): boolean {
    return this.state === "playing" && name === this.currentAnimation;
  }

  pause(): void {
    if (this.state === "playing") this.state = "paused";
  }

  resume(): void {
    if (this.state === "paused") this.state = "playing";
  }

  stop(): void {
    this.state = "stopped";
  }

  /** @internal Moves on by a tick. The game loop calls it. */
  advance(): void {
    if (this.state !== "playing") return;
    this.ticksSinceStart++;
    const { pictures, ticksPerPicture } = this.animation;
    if (this.ticks + 1 < pictures.length * ticksPerPicture) this.ticks++;
    else if (this.loop) this.ticks = 0;
    else this.end();
  }

  private end(): void {
    this.state = "stopped";
    const data = { owner: this.owner.id, animation: this.currentAnimation };
    if (this.onEnd) new Emitter().fireEvent(this.onEnd, data);
    if (this.queued) this.play(...this.queued);
  }

  private find(name: string, onEnd: unknown): Animation {
    if (typeof onEnd === "function") {
      throw new StudentMistake(
        "An animation's third argument is the type of an event, not a function.",
      );
    }
    if (Object.hasOwn(this.sheet, name)) return this.sheet[name];
    const names = Object.keys(this.sheet);
    const advice = didYouMean(String(name), names) || ` It has: ${names.join(", ")}.`;
    throw new StudentMistake(`This sprite has no animation called ${inspect(name)}.${advice}`);
  }
}
