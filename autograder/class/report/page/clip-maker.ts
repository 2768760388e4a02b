import type { Clip } from "../../../../engine/core/clip";
import { messageOf } from "../../../../engine/core/fault";
import { packForRepository } from "../../../../engine/sandbox/layout";
import { Grader } from "../../../runner/grader";
import type { WorkerFiles, WorkerMessage } from "../clips/clip-worker";
import { PARTS, type GraderPart, type NoClip, type Overview, type StudentPart } from "../data";
import { bytesOf, readPacked, readPart } from "./parts";

export interface MadeClip {
  clip: Clip;
  pictures: Map<string, ImageBitmap>;
}

/** Runs students' games in a Worker, in the same sandbox that graded them. */
export class ClipMaker {
  private readonly part = readPart<GraderPart>(PARTS.grader);
  private readonly files: WorkerFiles = {
    quickjs: readPacked(PARTS.quickjs),
    checks: this.part.checks,
  };
  private readonly script = URL.createObjectURL(
    new Blob([this.part.worker], { type: "text/javascript" }),
  );
  private readonly grader = new Grader(({ onReply, onCrash }) => {
    const worker = new Worker(this.script);
    worker.onerror = ({ message }) => onCrash(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) =>
      data.type === "crash" ? onCrash(new Error(data.message)) : onReply(data);
    worker.postMessage(this.files);
    return {
      post: (request) => worker.postMessage(request),
      terminate: () => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      },
    };
  });

  constructor(private readonly overview: Overview) {}

  /** Of a failed check, or else of the robot at play. Any clip that is under way is given up. */
  async make(student: number, checkId?: string): Promise<MadeClip | NoClip> {
    if (this.grader.isBusy) this.grader.close();
    const { files, game } = readPart<StudentPart>(PARTS.student(student));
    if ("missing" in game) return game;
    const { assignment, pack: ours } = this.part;
    const { seed, media = ours.media, repository } = game;
    const pack = repository ? packForRepository(ours, files) : ours;
    const request = { assignment, setup: { pack, files, media, repository }, seed, notes: [] };
    try {
      const clip = checkId
        ? (await this.grader.clip(request, checkId)).clip
        : ((await this.grader.runTask(request, {})) as Clip | NoClip);
      if (!clip) return { missing: "This mistake has nothing to watch." };
      if ("missing" in clip) return clip;
      const parts = { ...this.overview.pictures, ...game.pictures };
      return { clip, pictures: await picturesFor(clip, parts) };
    } catch (error) {
      return { missing: `No clip could be made. ${messageOf(error)}` };
    }
  }
}

/** `parts` names the part that holds each picture. One that is damaged is left out. */
async function picturesFor(
  clip: Clip,
  parts: Record<string, string>,
): Promise<MadeClip["pictures"]> {
  const files = [
    ...Object.entries(parts).map(([name, part]) => [name, bytesOf(part)] as const),
    ...Object.entries(clip.pictures).map(([file, png]) => [file.slice(0, -4), png] as const),
  ];
  const pictures = new Map<string, ImageBitmap>();
  await Promise.allSettled(
    files.map(async ([name, png]) => {
      pictures.set(name, await createImageBitmap(new Blob([new Uint8Array(png)])));
    }),
  );
  return pictures;
}
