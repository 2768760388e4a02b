import type { ServerResponse } from "node:http";
import { watchWork } from "../workspace/watch";
import type { Route, RunningServer } from "./http";

interface Changes {
  route: Route;
  /** Watches for as long as this server runs. */
  alongside(starting: Promise<RunningServer>): Promise<RunningServer>;
}

/** Tells every open page which assignment has changed on disk. `places` are by assignment id. */
export async function watchPlaces(
  places: Map<string, string>,
  poll?: boolean,
  beforeTelling?: (id: string) => void,
): Promise<Changes> {
  const listeners = new Set<ServerResponse>();
  const watchers = [...places].map(([id, place]) => {
    const onChange = (): void => {
      beforeTelling?.(id);
      for (const listener of listeners) listener.write(`data: ${id}\n\n`);
    };
    return watchWork(place, { poll, onChange });
  });
  const stopWatching = (): Promise<unknown> => Promise.all(watchers.map((one) => one.close()));
  await Promise.all(watchers.map(({ ready }) => ready));
  return {
    route: [
      "GET",
      /^api\/changes$/,
      ({ response }) => {
        response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
        listeners.add(response.on("close", () => listeners.delete(response)));
      },
    ],
    alongside: async (starting) => {
      try {
        const { url, close } = await starting;
        return { url, close: () => stopWatching().then(close) };
      } catch (error) {
        await stopWatching();
        throw error;
      }
    },
  };
}
