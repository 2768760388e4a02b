import type { Clip } from "../../engine/core/clip";
import { stringifyClip } from "../../engine/core/clip-file";
import { findAssignment } from "../catalog";
import { host } from "../server/host";
import type { Show } from "../publish/site/protocol";
import { serveShow, type ShowServerOptions } from "../server/show-server";
import type { WebOptions } from "./web";

/** Shows one game or clip in the browser, until the player quits it or the command is ended. */
export async function showInBrowser(
  show: Show,
  options: ShowServerOptions & WebOptions,
): Promise<void> {
  let onQuit = (): void => {};
  const until = new Promise<void>((resolve) => (onQuit = resolve));
  const server = await serveShow(show, { ...options, onQuit });
  const what = findAssignment(show.assignment).game.title;
  await host(server, { what, open: options.open ?? true, until });
}

export function clipShow(clip: Clip, mute = false): Show {
  return { type: "clip", assignment: clip.assignment, mute, file: stringifyClip(clip) };
}
