// Runs in the browser of whoever reads report.html, and makes each clip when it is opened.
import { messageOf } from "../../../../engine/core/fault";
import { checkService, type GradeReply } from "../../../runner/check-service";
import type { GradeRequest } from "../../../runner/run-checks";
import { demoClip } from "./demo-clip";

/** The first message. Each one after it is a `GradeRequest`. */
export interface WorkerFiles {
  quickjs: Uint8Array<ArrayBuffer>;
  checks: string;
}

export type WorkerMessage = GradeReply | { type: "crash"; message: string };

const post = (message: WorkerMessage): void => self.postMessage(message);

self.onmessage = ({ data: { quickjs, checks } }: MessageEvent<WorkerFiles>) => {
  const handle = checkService(async () => checks, demoClip)(post, WebAssembly.compile(quickjs));
  self.onmessage = ({ data }: MessageEvent<GradeRequest>) =>
    handle(data).catch((error: unknown) => post({ type: "crash", message: messageOf(error) }));
};
