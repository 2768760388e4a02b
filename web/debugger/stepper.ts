import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Suspect } from "../../autograder/why/answer";
import type { Position } from "../../engine/trace/step";
import { messageOf, UserError, type Location } from "../../engine/core/fault";
import type { GameSetup } from "../../engine/sandbox/pack";
import type { Stride } from "../../engine/trace/stepping";
import type { Annotations } from "../../engine/debugger/annotations";
import type { Player } from "../player/player";
import type { Finding } from "../../engine/debugger/findings";
import type { Moment } from "../../engine/debugger/moment";
import { Spawner } from "../workers/spawner";
import type { SteppedPlay } from "./stepped-play";
import type { TraceReply, TraceRequest } from "../../engine/debugger/trace-service";
import { TraceClient } from "../../engine/debugger/trace-client";
import type { PickedCommand, Reply } from "../../engine/debugger/traced-play";

interface StepperOptions {
  play: SteppedPlay;
  setup: GameSetup;
  /** What shows the play's frames. A clip's comes later, or never. */
  player: ReadonlySignal<Player | undefined>;
  onFile: (file: string) => void;
}

/** A place in a traced play. It keeps the picture on that tick, and follows when the picture is moved. */
export class Stepper {
  readonly moment = signal<Moment>();
  readonly finding = signal<Finding>();
  /** The suspect that stepping began at. Its reason shows whenever the step is on its line. */
  readonly suspect = signal<Suspect & { at: Position }>();
  /** Set while a question waits for tracing: the share that is done. */
  readonly progress = signal<number | undefined>(0);
  /** Why the last question got no further. */
  readonly notice = signal<string>();
  /** Set where asking that again may help. */
  readonly retry = signal<() => void>();
  readonly isPlaying = computed(() => this.options.player.value?.followed().state === "playing");
  readonly annotations = computed((): Annotations | undefined => {
    // Each new object scrolls to the step, which a finding may have pushed out of sight.
    const [finding, moment] = [this.finding.value, this.moment.value];
    if (this.isPlaying.value) return undefined;
    return finding?.kind === "pixel"
      ? { dimmed: [], values: finding.values }
      : moment && { ...moment.annotations };
  });
  /** The last thing that was asked about. */
  picked?: PickedCommand;

  private readonly workers = new Spawner<TraceRequest, TraceReply>(
    () => new Worker(new URL("../workers/trace-worker.ts", import.meta.url), { type: "module" }),
  );
  private readonly client = new TraceClient({
    spawn: this.workers.spawn,
    onProgress: (share) => (this.progress.value = share),
    onBetterTrace: () => this.refresh(),
  });
  private readonly stopEffects: (() => void)[];
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private tracedTicks?: number;
  /** Asks for the finding again, once a live game has gone on. */
  private askAgain?: () => Promise<Reply>;
  private player?: Player;
  /** Where the picture was when it was last heard of or moved from here. */
  private pictureTick?: number;
  private mustFollow = false;
  private isClosed = false;

  constructor(readonly options: StepperOptions) {
    this.stopEffects = [
      effect(() => this.follow(options.player.value)),
      effect(() => this.showEarlierFrame()),
    ];
  }

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Starts on the tick that the picture shows. */
  begin(): void {
    this.ask(() => this.client.ask("onTick", this.pictureTick ?? Infinity, this.position));
  }

  goTo({ tick, index }: Position): void {
    this.ask(() => this.client.ask("at", { tick, index }));
  }

  goToSuspect(suspect: Suspect, at: Position): void {
    this.suspect.value = { ...suspect, at };
    this.goTo(at);
  }

  goToTick(tick: number, line?: Location, printed?: string): void {
    const { client } = this;
    this.ask(() =>
      line
        ? client.ask("lineOnTick", line, tick, printed)
        : client.ask("onTick", tick, this.position),
    );
  }

  move(stride: Stride, direction: 1 | -1): void {
    if (this.isPlaying.peek()) return this.begin();
    this.ask(async () => {
      const { position } = this;
      if (!position) return {};
      let reply = await this.client.ask("move", position, stride, direction);
      if (!reply.moment && direction === 1 && (await this.options.play.runOn())) {
        await this.catchUp();
        reply = await this.client.ask("move", position, "tick" === stride ? stride : "line", 1);
        reply.moment ??= (await this.client.ask("onTick", position.tick + 1)).moment;
      }
      if (!reply.moment)
        this.notice.value =
          direction === 1 ? this.options.play.endNotice : "Nothing ran before this.";
      return reply;
    });
  }

  askLine(place: Location): void {
    const ask = (): Promise<Reply> =>
      this.client.ask("line", place, this.position?.tick ?? this.pictureTick ?? Infinity);
    this.ask(ask, ask);
  }

  askCommand(picked: PickedCommand): void {
    this.picked = picked;
    this.ask(() => this.client.ask("command", picked, this.position));
  }

  /** `value` is a place among the moment's `values`. */
  plot(value: number): void {
    const { position } = this;
    const ask = async (): Promise<Reply> =>
      position ? this.client.ask("plot", position, value) : {};
    this.ask(ask, ask);
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stopEffects) stop();
    this.client.close();
    this.workers.close();
  }

  private get position(): Position | undefined {
    const moment = this.moment.peek();
    return moment && { tick: moment.tick, index: moment.index };
  }

  private ask(question: () => Promise<Reply>, again?: () => Promise<Reply>): void {
    if (this.isPlaying.peek()) this.movePicture();
    this.notice.value = undefined;
    this.inTurn(async () => {
      const reply = await question();
      if (reply.finding) this.askAgain = again;
      batch(() => {
        this.show(reply);
        if (reply.moment) this.movePicture(reply.moment.tick);
      });
    });
  }

  private inTurn(work: () => Promise<void>): void {
    this.waiting++;
    this.retry.value = undefined;
    this.queue = this.queue
      .then(() => this.catchUp())
      .then(work)
      .catch((error: unknown) => {
        const blame = error instanceof UserError ? "" : "Stepping could not go on. ";
        this.notice.value = blame + messageOf(error);
        this.retry.value = (): void => {
          [this.notice.value, this.progress.value] = [undefined, 0];
          this.inTurn(work);
        };
      })
      .finally(() => {
        this.waiting--;
        this.progress.value = undefined;
      });
  }

  /** Traces the play, or as much of it as has happened since. */
  private async catchUp(): Promise<void> {
    if (this.isClosed) throw new UserError("Stepping has ended.");
    const { play, setup } = this.options;
    const { tracedTicks } = this;
    if (tracedTicks !== undefined && !play.hasGrownPast(tracedTicks)) return;
    const [{ script, lastTick }] = await Promise.all([play.read(), this.workers.warmUp()]);
    if (tracedTicks === undefined) await this.client.start({ setup, script, lastTick });
    else await this.client.ask("extend", script, lastTick);
    this.tracedTicks = lastTick;
    if (this.askAgain && this.finding.peek()) this.finding.value = (await this.askAgain()).finding;
  }

  private show({ moment, finding }: Reply): void {
    if (moment) this.moment.value = moment;
    if (finding || (moment && this.finding.peek()?.kind === "pixel")) this.finding.value = finding;
    const file = finding && "file" in finding ? finding.file : moment?.stack.at(0)?.file;
    if (file) this.options.onFile(file);
  }

  /** Takes newer values for the step that is shown, and moves nothing. */
  private refresh(): void {
    this.inTurn(async () => {
      const { position } = this;
      if (position) this.moment.value = (await this.client.ask("at", position)).moment;
    });
  }

  /** Returns the way to take it away again. */
  private showEarlierFrame(): (() => void) | undefined {
    const [player, frame] = [this.options.player.value, this.moment.value?.frame];
    if (!player || !frame || this.isPlaying.value || frame.tick >= (player.frames[0]?.tick ?? 0))
      return undefined;
    player.earlierFrame.value = frame;
    return () => void (player.earlierFrame.value = undefined);
  }

  /** Pauses it, on a tick or where it is. */
  private movePicture(tick?: number): void {
    const { player } = this;
    if (!player) return;
    batch(() => {
      player.frameSource.seek(tick ?? player.frameSource.frame?.tick ?? 0);
      [this.pictureTick, this.mustFollow] = [tickShownBy(player), false];
    });
  }

  private follow(player: Player | undefined): void {
    const isNew = player !== this.player;
    this.player = player;
    if (!player) return;
    const { state } = player.followed();
    if (isNew) return this.movePicture(this.position?.tick);
    if (state === "playing") return void (this.pictureTick = undefined);
    if (tickShownBy(player) === this.pictureTick) return;
    this.pictureTick = tickShownBy(player);
    // A drag of the slider needs only its latest tick.
    if (this.mustFollow) return;
    this.mustFollow = true;
    this.inTurn(async () => {
      const { mustFollow, pictureTick } = this;
      this.mustFollow = false;
      if (!mustFollow || pictureTick === undefined) return;
      this.notice.value = undefined;
      const reply = await this.client.ask("onTick", pictureTick, this.position);
      batch(() => this.show(reply));
    });
  }
}

/** A game that has stopped shows the frame before the tick that stopped it. */
function tickShownBy({ frameSource }: Player): number {
  return (frameSource.frame?.tick ?? 0) + (frameSource.state === "failed" ? 1 : 0);
}
