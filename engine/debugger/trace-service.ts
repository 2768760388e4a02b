import type { GameSetup } from "../sandbox/pack";
import type { Service } from "../sandbox/worker-link";
import type { Script } from "../trace/script";
import { TracedCode } from "../trace/traced-code";
import { Replays } from "./replays";
import { TracedPlay, type Reply } from "./traced-play";

export type Question = keyof TracedPlay;

/** The page sends the next only when it has the answer to the last. */
export type TraceRequest =
  | { type: "start"; setup: GameSetup; script: Script; lastTick: number }
  | { type: "ask"; question: Question; values: unknown[] };

export type TraceReply =
  | { type: "answer"; reply: Reply }
  | { type: "progress"; share: number }
  /** Asking about the same step again would now show the contents of objects. */
  | { type: "betterTrace" };

/** The Worker's side of stepping. */
export const traceService: Service<TraceRequest, TraceReply> = (tell, wasm) => {
  let play: TracedPlay;
  return async (request) => {
    if (request.type === "ask") {
      const answer = Reflect.apply(play[request.question], play, request.values) as Promise<Reply>;
      return tell({ type: "answer", reply: await answer });
    }
    const onProgress = (share: number): void => tell({ type: "progress", share });
    const tools = { wasm: await wasm, code: new TracedCode(request.setup), onProgress };
    const replays = await Replays.start(request, tools, () => tell({ type: "betterTrace" }));
    play = new TracedPlay(replays, request.setup);
    tell({ type: "answer", reply: {} });
  };
};
