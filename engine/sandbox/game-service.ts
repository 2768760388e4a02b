import { describeProblem, StudentFault, type Forgiven } from "../core/fault";
import type { Input } from "../core/input";
import type { Advance, LogOrigin } from "../core/playback";
import { Codebase } from "./codebase";
import { likelyMistakes } from "./likely-mistakes";
import { Machine } from "./machine";
import type { GameSetup } from "./pack";
import { parseFiles, type Parsing } from "./parse-files";
import { Session, type SessionOptions } from "./session";
import type { Service } from "./worker-link";

export type GameRequest =
  { type: "start"; setup: GameSetup; seed: number } | { type: "advance"; inputsByTick: Input[][] };

export type GameReply = Advance | Parsing;

/** The Worker's side of a game that is being played. */
export const gameService: Service<GameRequest, GameReply> = (reply, wasm) => {
  let session: Session | undefined;
  const logs: string[] = [];
  const origins: (LogOrigin | undefined)[] = [];

  function log(text: string, origin?: LogOrigin): void {
    for (const line of text.split("\n")) {
      logs.push(line);
      origins.push(origin && { ...origin });
    }
  }

  async function start(setup: GameSetup, seed: number): Promise<void> {
    const machine = await Machine.create(await wasm);
    // This sets V8 recompiling QuickJS, which is better done during the parsing than the first frames.
    machine.loadKit(setup.pack.kit.code);
    const codebase = new Codebase(setup);
    parseFiles(codebase, reply);
    for (const doubt of [...likelyMistakes(codebase), ...codebase.idleForbiddenImports()]) {
      log(`Warning: ${describeProblem(doubt)}`);
    }
    const print: SessionOptions["print"] = (line, origin) => {
      log(line, origin());
      return true;
    };
    const onForgiven = (mistake: Forgiven): void =>
      log(`Error: ${describeProblem(mistake)}`, { tick: mistake.tick });
    session = new Session({ machine, codebase, entry: setup.pack.entry, seed, print, onForgiven });
  }

  return async (request) => {
    const advance: Advance = { frames: [], logs: [] };
    try {
      if (request.type === "start") await start(request.setup, request.seed);
      else session?.advance(request.inputsByTick, advance.frames);
    } catch (error) {
      if (!(error instanceof StudentFault)) throw error;
      advance.fault = error.problem;
    }
    reply({ ...advance, logs: logs.splice(0), origins: origins.splice(0) });
  };
};
