import type { Input } from "../core/input";
import type { Advance, FrameSource } from "../core/playback";
import type { GameReply, GameRequest } from "./game-service";
import { PARSE_SECONDS, WATCHDOG_SECONDS } from "./limits";
import type { Files, GameSetup } from "./pack";
import { STUCK, tooSlowToParse } from "./timeouts";
import { Watchdog } from "./watchdog";
import type { SpawnWorker, WorkerLink } from "./worker-link";

export interface GameSourceOptions {
  /** Starts a Worker that runs `gameService`. */
  spawn: SpawnWorker<GameRequest, GameReply>;
  /** Asked at every start, so that a restart plays the files as they are now. */
  loadSetup: () => GameSetup | Promise<GameSetup>;
}

/** A student's game in a Worker, where nothing that it does can freeze the view. */
export class GameSource implements FrameSource {
  private worker?: WorkerLink<GameRequest>;
  private waiting?: { resolve: (advance: Advance) => void; reject: (error: Error) => void };
  private latestStart = 0;
  private files: Files = {};
  private parsingFile?: string;
  private readonly watchdog = new Watchdog(() => {
    const file = this.parsingFile;
    const fault = file ? tooSlowToParse(file, this.files[file]) : STUCK;
    this.waiting?.resolve({ frames: [], logs: [], fault });
    this.close();
  });

  constructor(private readonly options: GameSourceOptions) {}

  async start(seed: number): Promise<Advance> {
    if (this.waiting) this.close();
    const thisStart = ++this.latestStart;
    const setup = await this.options.loadSetup();
    if (thisStart !== this.latestStart) return { frames: [], logs: [] };
    this.files = setup.files;
    return this.ask({ type: "start", setup, seed });
  }

  advance(inputsByTick: Input[][]): Promise<Advance> {
    return this.ask({ type: "advance", inputsByTick });
  }

  close(): void {
    this.latestStart++;
    this.settle()?.resolve({ frames: [], logs: [] });
    this.worker?.terminate();
    this.worker = undefined;
  }

  private ask(request: GameRequest): Promise<Advance> {
    this.worker ??= this.options.spawn({
      onReply: (reply) => this.hear(reply),
      onCrash: (error) => {
        this.settle()?.reject(error);
        this.close();
      },
    });
    this.worker.post(request);
    this.watchdog.feed(WATCHDOG_SECONDS);
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  private hear(reply: GameReply): void {
    if ("frames" in reply) return this.settle()?.resolve(reply);
    this.parsingFile = reply.file;
    this.watchdog.feed(reply.file ? PARSE_SECONDS : WATCHDOG_SECONDS);
  }

  private settle(): typeof this.waiting {
    const { waiting } = this;
    this.waiting = this.parsingFile = undefined;
    this.watchdog.stop();
    return waiting;
  }
}
