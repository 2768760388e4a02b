import { didYouMean } from "../../../core/suggest";
import { inspect, StudentMistake, warnOnce } from "../../stage";
import type { AnimationProgress } from "../internals";
import { StringMap } from "./collections";
import { Emitter } from "./events";
import type { AnimationData } from "./resources";

export const AnimationState = { STOPPED: 0, PAUSED: 1, PLAYING: 2 };

/** Its fields have Wolfie2D's names, since code that is not type-checked can reach them. */
export class AnimationManager {
  currentAnimation = "";
  protected animationState = AnimationState.STOPPED;
  protected currentFrame = 0;
  protected frameProgress = 0;
  protected loop?: boolean = false;
  protected onEndEvent: string | null = null;
  protected readonly animations = new StringMap<AnimationData>();
  protected pendingAnimation: string | null = null;
  protected pendingLoop = false;
  protected pendingOnEnd?: string;
  private ticksSinceStart = 0;

  constructor(protected readonly owner: { id: number }) {}

  get progress(): AnimationProgress {
    const name = this.currentAnimation;
    const frames = this.animations.get(name)?.frames ?? [];
    const length = frames.reduce((sum, { duration }) => sum + duration, 0);
    return { name, ticks: this.ticksSinceStart, length, isPlaying: this.isPlaying(name) };
  }

  add(name: string, animation: AnimationData): void {
    this.animations.add(name, animation);
  }

  /** The cell of the spritesheet that is showing. An unknown animation shows the first. */
  getIndex(): number {
    return this.animations.get(this.currentAnimation)?.frames[this.currentFrame].index ?? 0;
  }

  /** An unknown name stops the game only if `loop` is left out. */
  play(name: string, loop?: boolean, onEnd: string | null = null): void {
    const animation = this.animations.get(name);
    if (!animation) {
      const advice = didYouMean(String(name), this.animations.keys());
      const message = `This sprite has no animation called ${inspect(name)}.${advice}`;
      if (loop === undefined) throw new StudentMistake(message);
      warnOnce(message);
    }
    this.currentAnimation = name;
    this.currentFrame = this.frameProgress = this.ticksSinceStart = 0;
    this.animationState = AnimationState.PLAYING;
    this.loop = loop === undefined ? animation.repeat : loop;
    this.onEndEvent = onEnd;
    this.pendingAnimation = null;
  }

  playIfNotAlready(name: string, loop?: boolean, onEnd?: string): void {
    if (name !== this.currentAnimation) this.play(name, loop, onEnd);
  }

  queue(name: string, loop: boolean = false, onEnd?: string): void {
    [this.pendingAnimation, this.pendingLoop, this.pendingOnEnd] = [name, loop, onEnd];
  }

  isPlaying(name: string): boolean {
    return this.animationState === AnimationState.PLAYING && name === this.currentAnimation;
  }

  pause(): void {
    this.animationState = AnimationState.PAUSED;
  }

  resume(): void {
    if (this.animationState === AnimationState.PAUSED) this.animationState = AnimationState.PLAYING;
  }

  stop(): void {
    this.animationState = AnimationState.STOPPED;
  }

  getIndexAndAdvanceAnimation(): number {
    const index = this.getIndex();
    const frames = this.animations.get(this.currentAnimation)?.frames;
    if (!frames || this.animationState !== AnimationState.PLAYING) return index;
    this.ticksSinceStart++;
    if (++this.frameProgress >= frames[this.currentFrame].duration) {
      this.frameProgress = 0;
      this.currentFrame = (this.currentFrame + 1) % frames.length;
      if (this.currentFrame === 0 && !this.loop) this.endCurrentAnimation();
    }
    return index;
  }

  /** An animation that has ended shows its first picture. */
  protected endCurrentAnimation(): void {
    this.currentFrame = 0;
    this.stop();
    const data = { owner: this.owner.id, animation: this.currentAnimation };
    if (this.onEndEvent !== null) new Emitter().fireEvent(this.onEndEvent, data);
    if (this.pendingAnimation === null) return;
    this.play(this.pendingAnimation, this.pendingLoop, this.pendingOnEnd);
  }
}
