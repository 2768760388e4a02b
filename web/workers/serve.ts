import wasmUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { messageOf } from "../../engine/core/fault";
import type { Service } from "../../engine/sandbox/worker-link";

export type WorkerMessage<Reply> =
  { type: "ready" } | { type: "reply"; reply: Reply } | { type: "crash"; message: string };

/** The inside of a browser's Worker: runs a service on QuickJS. */
export function serveInBrowser<Request, Reply>(service: Service<Request, Reply>): void {
  const post = (message: WorkerMessage<Reply>): void => self.postMessage(message);
  const crash = (error: unknown): void => post({ type: "crash", message: messageOf(error) });
  // Compiling from bytes works on hosts that send the wrong content type, too.
  const wasm = fetch(wasmUrl).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
  wasm.then(() => post({ type: "ready" }), crash);
  const handle = service((reply) => post({ type: "reply", reply }), wasm);
  self.addEventListener("message", ({ data }) => void handle(data as Request).catch(crash));
}
