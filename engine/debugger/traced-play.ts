import type { Location } from "../core/fault";
import type { DrawCommand, Point, Size } from "../core/frame";
import type { GameSetup } from "../sandbox/pack";
import type { Script } from "../trace/script";
import type { Position, Step } from "../trace/step";
import { lastRunOf, moveWithinTick, type Stride } from "../trace/stepping";
import { aboutLine, aboutPixel, aboutSprite, aboutValue, type Finding } from "./findings";
import { momentOf, shownValuesOf, type Moment } from "./moment";
import type { Replays } from "./replays";

/** A thing in a frame. `index` is its place among the commands of the frame that was shown. */
export interface PickedCommand extends Position {
  command: DrawCommand;
  name: string;
  pixel: Point;
  screen: Size;
}

/** What a question leads to. A part that is left out stays as it is. */
export interface Reply {
  moment?: Moment;
  finding?: Finding;
}

/** The trace keeps only the start of a long printed line. */
const COMPARED_LENGTH = 100;

/** Answers the page's questions about one play, inside the Worker. */
export class TracedPlay {
  constructor(
    private readonly replays: Replays,
    private readonly setup: GameSetup,
  ) {}

  async extend(script: Script, lastTick: number): Promise<Reply> {
    await this.replays.extend(script, lastTick);
    return {};
  }

  async at(position: Position): Promise<Reply> {
    const moment = momentOf(await this.replays.traceOf(position.tick), position);
    return { moment: { ...moment, frame: this.replays.frameOf(position.tick) } };
  }

  /** Has no moment at either end of the play. */
  async move(from: Position, stride: Stride, direction: 1 | -1): Promise<Reply> {
    const { replays } = this;
    if (stride === "tick") {
      const tick = from.tick + direction;
      return tick >= 0 && tick <= replays.lastTick ? this.onTick(tick, from) : {};
    }
    const within = moveWithinTick(await this.stepsOf(from.tick), from.index, stride, direction);
    if (within) return this.at(within);
    // Looking at each tick on the way could trace the play again for every one of them.
    const tick = replays.whole.trace.nextTickWithSteps(from.tick, direction);
    if (tick === undefined) return {};
    const steps = await this.stepsOf(tick);
    const next =
      direction === 1 ? steps[0] : steps.findLast(({ depth }) => stride === "line" || depth === 0);
    return next ? this.at(next) : this.onTick(tick);
  }

  /** The same run of the same line as `like` where there is one, so that its values can be watched. */
  async onTick(wanted: number, like?: Position): Promise<Reply> {
    const tick = Math.min(wanted, this.replays.lastTick);
    const before = like ? await this.stepsOf(like.tick) : [];
    const old = before.at(like?.index ?? 0);
    const trace = await this.replays.traceOf(tick);
    const { steps, lastStep } = trace.at(tick);
    const isFault = trace.fault !== undefined && tick === trace.lastTick;
    const index = (isFault ? lastStep : old && counterpart(old, before, steps))?.index ?? 0;
    return this.at({ tick, index });
  }

  /** The ticks on which a line ran, and its run that is nearest to `tick`, the past first. */
  async line(place: Location, tick: number): Promise<Reply> {
    const finding = aboutLine(this.replays.whole.trace, place);
    const nearest = finding.ticks.findLast((one) => one <= tick) ?? finding.ticks.at(0);
    return { ...(nearest !== undefined && (await this.lineOnTick(place, nearest))), finding };
  }

  /** `printed` tells apart the runs of a line that printed several times on that tick. */
  async lineOnTick(place: Location, tick: number, printed?: string): Promise<Reply> {
    const trace = await this.replays.traceOf(tick);
    const printing = trace.at(tick).printed.find(({ text, step }) => {
      const isThere =
        step?.site.file === place.file &&
        step.site.line <= place.line &&
        place.line <= step.site.endLine;
      return (
        isThere &&
        printed !== undefined &&
        text.slice(0, COMPARED_LENGTH) === printed.slice(0, COMPARED_LENGTH)
      );
    });
    const step = printing?.step ?? lastRunOf(trace, place, tick);
    return step?.tick === tick ? this.at(step) : this.onTick(tick);
  }

  /** Where no line of that tick touched the thing, the step stays as near to `like` as it can. */
  async command(picked: PickedCommand, like?: Position): Promise<Reply> {
    const { tick, index, command, name, pixel, screen } = picked;
    // In a clip a shader's quad is a sprite, and one that drew nothing is left out.
    const commands = this.replays.frameOf(tick)?.commands ?? [];
    const isIt = ({ id, x, y }: DrawCommand): boolean =>
      id === command.id && Math.abs(x - command.x) < 0.01 && Math.abs(y - command.y) < 0.01;
    const found = commands.findIndex((one, at) => at >= index && isIt(one));
    const real = commands[found] ?? command;
    const { files, pack } = this.setup;
    if (real.kind === "shader") {
      const finding = aboutPixel(real, { files: { ...files, ...pack.given }, screen, pixel });
      return { ...(await this.onTick(tick)), finding };
    }
    const trace = await this.replays.traceOf(tick);
    const finding = aboutSprite(trace, { tick, index: found < 0 ? index : found }, name);
    const run = [...finding.changedBy, finding.drawnBy].find((one) => one?.tick === tick);
    return { ...(await (run ? this.at(run) : this.onTick(tick, like))), finding };
  }

  /** `value` is a place among the moment's `values`. */
  async plot({ tick, index }: Position, value: number): Promise<Reply> {
    const step = (await this.stepsOf(tick)).at(index);
    if (!step || value >= shownValuesOf(step).length) return {};
    return { finding: aboutValue(this.replays.traces, step, value) };
  }

  private async stepsOf(tick: number): Promise<Step[]> {
    return (await this.replays.traceOf(tick)).at(tick).steps;
  }
}

/** The third run of a line stays the third, which is mostly the same object's. Failing that, its function's. */
function counterpart(old: Step, before: Step[], steps: Step[]): Step | undefined {
  const runsIn = (all: Step[], site = old.site): Step[] => all.filter((one) => one.site === site);
  const runs = runsIn(steps);
  if (runs.length > 0) return runs[runsIn(before).indexOf(old)] ?? runs.at(-1);
  return old.site.owner && runsIn(steps, old.site.owner).at(0);
}
