// A page may talk to the worker of an earlier release, so these messages can only be added to.
import type { Release } from "../../autograder/publish/site/offline-protocol";

/** What a page asks of a service worker. Each comes with a port for the answer. */
export type Question =
  /** Which release did you come with? */
  | { type: "describe" }
  /** Serve this page from now on, if it is of the release that you serve. */
  | { type: "serve"; id: string }
  /** Download the files that you lack. */
  | { type: "download" }
  /** Serve this release from now on, unless another tab shows the old one. */
  | { type: "switch"; release: Release };

/** For an order, whether it was carried out. */
type Answer<Asked> = Asked extends { type: "describe" } ? Release : boolean;

/** A browser may stop a worker at any time, and then no answer comes. */
const PATIENCE_MS = 20_000;

export function ask<Asked extends Question>(
  worker: ServiceWorker,
  question: Asked,
): Promise<Answer<Asked> | undefined> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Answer<Asked>>) => resolve(data);
    setTimeout(resolve, PATIENCE_MS);
  });
}
