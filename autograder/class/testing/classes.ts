import path from "node:path";
import { scratch } from "../../testing/command";
import type { Contents } from "../../testing/zip";
import { planClass, type ClassRequest } from "../run/plan";

/** One D2L attempt, made in September 2026. */
export function d2l(who: string, when = "8, 2026 112 PM", files: Contents = { "Frog.ts": "x" }) {
  const [, number, name] = /^(\d+) (.*)$/.exec(who)!;
  const folder = `${number}-700 - ${name} - Sep ${when}/`;
  return Object.fromEntries(Object.entries(files).map(([file, it]) => [folder + file, it]));
}

export function fileWith(name: string, content: string | Uint8Array) {
  return path.join(scratch({ [name]: content }), name);
}

/** Plans a run on Froggy. The roster and the settings are given as their text. */
export function plan(
  files: Contents,
  { roster, settings, ...flags }: Partial<Omit<ClassRequest, "download">> = {},
) {
  return planClass({
    assignment: "froggy",
    download: scratch(files),
    roster: roster && fileWith("roster.csv", roster),
    settings: settings && fileWith("course.yaml", settings),
    timezone: "America/Edmonton",
    ...flags,
  });
}
