import { UserError } from "../../engine/core/fault";
import type { GameInfo } from "../../engine/core/game";
import { Playback, type Advance, type FrameSource } from "../../engine/core/playback";
import type { Recording } from "../../engine/core/recording";
import type { GameReply, GameRequest } from "../../engine/sandbox/game-service";
import { GameSource } from "../../engine/sandbox/game-source";
import type { Code, Library } from "../site/library";
import { Spawner } from "../workers/spawner";
import { Player, type PlayerOptions } from "./player";

interface LiveGameOptions extends Pick<PlayerOptions, "mute" | "onQuit"> {
  game: GameInfo;
  library: Library;
  /** Asked at every start, so that a restart plays the files as they are now. */
  loadCode: () => Code | Promise<Code>;
  /** Whether that code comes compiled, and so can run in the smaller Worker. */
  isCompiled?: boolean;
  seed?: number;
  replay?: Recording;
}

export type LiveGame = Player<Playback>;

/** Small enough to read off the screen and type after --seed. */
const FRESH_SEEDS = 100_000;

/** Starts somebody's code in a Worker. */
export function startLiveGame(options: LiveGameOptions): LiveGame {
  const { game, library, loadCode, isCompiled, seed, replay } = options;
  const workers = new Spawner<GameRequest, GameReply>(() =>
    isCompiled
      ? new Worker(new URL("../workers/finished-game-worker.ts", import.meta.url), {
          type: "module",
        })
      : new Worker(new URL("../workers/game-worker.ts", import.meta.url), { type: "module" }),
  );
  let latestLoad = 0;
  const inWorker = new GameSource({
    spawn: workers.spawn,
    loadSetup: async () => {
      const thisLoad = ++latestLoad;
      const loading = Promise.resolve(loadCode());
      const [art] = await Promise.all([
        loading.then((code) => library.art(code)),
        workers.warmUp(),
      ]);
      if (thisLoad === latestLoad) player.useArt(art);
      return library.setup(await loading);
    },
  });
  const source: FrameSource = {
    start: (startSeed) => inWorker.start(startSeed).catch(asFault),
    advance: (inputsByTick) => inWorker.advance(inputsByTick),
    close: () => {
      inWorker.close();
      workers.close();
    },
  };
  const nextSeed = (): number => seed ?? Math.floor(Math.random() * FRESH_SEEDS);
  const frameSource = new Playback({ assignment: game.id, source, nextSeed, replay });
  const player: LiveGame = new Player({ ...options, frameSource });
  player.act("restart");
  return player;
}

function asFault(error: unknown): Advance {
  if (!(error instanceof UserError)) throw error;
  return { frames: [], logs: [], fault: { message: error.message } };
}
