import type { Input } from "../core/input";
import type { Advance, FrameSource } from "../core/playback";
import type { GameRequest } from "./game-service";
import type { GameSetup } from "./pack";
import { STUCK, Watchdog, type SpawnWorker, type WorkerLink } from "./worker-link";

export interface GameSourceOptions {
  /** Starts a Worker that runs `gameService`. */
  spawn: SpawnWorker<GameRequest, Advance>;
  /** Asked at every start, so that a restart plays the files as they are now. */
  loadSetup: () => GameSetup | Promise<GameSetup>;
}

/** A student's game in a Worker, where nothing that it does can freeze the view. */
export class GameSource implements FrameSource {
  private worker?: WorkerLink<GameRequest>;
  private waiting?: { resolve: (advance: Advance) => void; reject: (error: Error) => void };
  private latestStart = 0;
  private readonly watchdog = new Watchdog(() => {
    this.waiting?.resolve({ frames: [], logs: [], fault: STUCK });
    this.close();
  });

  constructor(private readonly options: GameSourceOptions) {}

  async start(seed: number): Promise<Advance> {
    if (this.waiting) this.close();
    const thisStart = ++this.latestStart;
    const setup = await this.options.loadSetup();
    if (thisStart !== this.latestStart) return { frames: [], logs: [] };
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
      onReply: (advance) => this.settle()?.resolve(advance),
      onCrash: (error) => {
        this.settle()?.reject(error);
        this.close();
      },
    });
    this.worker.post(request);
    this.watchdog.feed();
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  private settle(): typeof this.waiting {
    const { waiting } = this;
    this.waiting = undefined;
    this.watchdog.stop();
    return waiting;
  }
}
