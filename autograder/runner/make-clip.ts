import type { Clip } from "../../engine/core/clip";
import { cutClip, type Footage } from "../../engine/core/clip-cut";
import { TICKS_PER_SECOND } from "../../engine/core/clock";
import type { Size } from "../../engine/core/frame";
import { boundsOf, type Mark } from "../../engine/core/marks";
import type { Evidence } from "../checks/grading";
import type { CheckResult } from "./result";
import type { GradeRequest } from "./run-checks";

const LEAD_UP_TICKS = 3 * TICKS_PER_SECOND;

/** A clip of any run of frames. The game that drew them is needed for its shaders. */
export async function makeClip(
  footage: Footage,
  { assignment, setup }: Pick<GradeRequest, "assignment" | "setup">,
  heartbeat: () => void = () => {},
): Promise<Clip> {
  const { frames } = footage;
  const hasShaders = frames.some(({ commands }) => commands.some(({ kind }) => kind === "shader"));
  if (!hasShaders) return cutClip(footage);
  const { ShaderBaker } = await import("./shader-baker");
  const files = { ...setup.files, ...setup.pack.given };
  const { screen } = assignment.game;
  return cutClip(footage, new ShaderBaker({ files, screen, heartbeat }));
}

/** The seconds that lead up to a failure. */
export function failureClip(
  { assignment, setup }: GradeRequest,
  failure: { check: CheckResult; evidence: Evidence; heartbeat: () => void },
): Promise<Clip> {
  const { check, evidence, heartbeat } = failure;
  const { play, tick, from = 0 } = evidence;
  const { screen } = assignment.game;
  const marks = evidence.marks.map((mark) => labelled(mark, screen));
  const end = Math.max(1, play.frames.filter((frame) => frame.tick <= tick).length);
  const frames = play.frames
    .slice(Math.max(0, end - LEAD_UP_TICKS), end)
    .filter((frame, at, all) => frame.tick >= from || at === all.length - 1);
  const words = { checkId: check.id, title: check.title, caption: check.message };
  return makeClip(
    { assignment: assignment.game.id, ...words, frames, inputs: play.inputs, marks },
    { assignment, setup },
    heartbeat,
  );
}

/** A mark beyond an edge is only a line on that edge, which needs a word. */
export function labelled(mark: Mark, screen: Size): Mark {
  const { x, y, width, height } = boundsOf(mark);
  const isOutside = x + width <= 0 || y + height <= 0 || x >= screen.width || y >= screen.height;
  const name = mark.label ?? (mark.role === "expected" ? "expected" : undefined);
  if (!isOutside) return { ...mark, label: name };
  return { ...mark, label: name ? `${name} (off screen)` : "off screen" };
}
