import type { Location } from "../../../engine/core/fault";
import type { Moment } from "../../../engine/debugger/moment";
import type { TraceClient } from "../../../engine/debugger/trace-client";
import { placeOf } from "../../../engine/trace/site";
import type { Stride } from "../../../engine/trace/stepping";
import { suspectsOf } from "../../why/answer";
import type { Explanation } from "../why-answer";

/** Where the student is in a failing play. One of its methods may be under way at a time. */
export class Stepper {
  readonly suspects: ReturnType<typeof suspectsOf>;
  readonly lastTick: number;
  moment?: Moment;
  /** The line in the middle of the screen: the step's, or that of a suspect which did not run. */
  focus?: Location;
  /** Why the last move went nowhere. */
  notice?: string;
  /** A move by ticks comes back to this step's line, after ticks on which it did not run. */
  private anchor?: Moment;

  constructor(
    readonly explanation: Explanation,
    private readonly client: TraceClient,
    private chosenSuspect: number,
  ) {
    const { investigation, setup, answer } = explanation;
    this.suspects = suspectsOf(investigation, setup.files, answer.typeErrors);
    this.lastTick = investigation.tick ?? 0;
  }

  async start(): Promise<void> {
    const { setup, investigation } = this.explanation;
    const { script } = investigation;
    if (script) await this.client.start({ setup, script, lastTick: this.lastTick });
    await this.goToSuspect(this.chosenSuspect);
  }

  async move(stride: Exclude<Stride, "tick">, direction: 1 | -1): Promise<void> {
    if (!this.moment) return;
    const { tick, index, stack } = this.moment;
    if (stride === "out" && stack.length < 2) {
      this.notice = "No line of yours called this.";
      return;
    }
    const { moment } = await this.client.ask("move", { tick, index }, stride, direction);
    if (moment) this.show((this.anchor = moment));
    else
      this.notice =
        direction > 0 ? "No later line ran before the failure." : "No earlier line ran.";
  }

  async moveByTicks(ticks: number): Promise<void> {
    const tick = (this.moment?.tick ?? 0) + ticks;
    if (tick < 0) this.notice = "This is the start, before the first tick.";
    else if (tick > this.lastTick) this.notice = "This is the tick of the failure. It ends here.";
    else await this.goToTick(tick);
  }

  async goToTick(tick: number): Promise<void> {
    const { anchor } = this;
    const like = anchor && { tick: anchor.tick, index: anchor.index };
    const { moment } = await this.client.ask("onTick", tick, like);
    if (moment && lineOf(moment) === lineOf(anchor)) this.anchor = moment;
    this.show(moment);
  }

  goToNextSuspect(): Promise<void> {
    const { suspects, chosenSuspect, focus } = this;
    const chosen = suspects.at(chosenSuspect)?.suspect;
    // From anywhere else, the first press leads back.
    const isThere = chosen && focus && placeOf(chosen) === placeOf(focus);
    return this.goToSuspect(isThere ? (chosenSuspect + 1) % suspects.length : chosenSuspect);
  }

  async goToSuspect(rank: number): Promise<void> {
    const { suspect, at } = this.suspects.at(rank) ?? {};
    if (!suspect) return this.moment ? undefined : this.goToTick(this.lastTick);
    const moment = at ? (await this.client.ask("at", at)).moment : await this.nearestRun(suspect);
    this.chosenSuspect = rank;
    this.show((this.anchor = moment), suspect);
  }

  /** Asks again, for when the Worker knows more of the objects. */
  async refresh(): Promise<void> {
    if (!this.moment) return;
    const { tick, index } = this.moment;
    this.show((await this.client.ask("at", { tick, index })).moment, this.focus);
  }

  /** The last run of a line, or else of the innermost `if`, loop or function around it that ran. */
  private async nearestRun({ file, line }: Location): Promise<Moment | undefined> {
    const lines = this.explanation.setup.files[file].split("\n");
    let indent = Infinity;
    for (let at = line; at > 0 && indent > 0; at--) {
      const start = lines[at - 1]?.search(/\S/) ?? -1;
      if (start < 0 || start >= indent) continue;
      indent = start;
      const { moment } = await this.client.ask("line", { file, line: at }, this.lastTick);
      if (moment) return moment;
    }
    return (await this.client.ask("onTick", this.lastTick)).moment;
  }

  private show(moment: Moment | undefined, focus?: Location): void {
    if (!moment) return;
    this.moment = moment;
    this.focus = focus ?? moment.stack.at(0) ?? this.focus;
  }
}

function lineOf(moment: Moment | undefined): string | undefined {
  const step = moment?.stack.at(0);
  return step && placeOf(step);
}
