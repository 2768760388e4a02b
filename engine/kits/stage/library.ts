import type { Size } from "../../core/frame";
import type { RepositoryFacts } from "../../core/repository";
import { closest, didYouMean } from "../../core/suggest";
import { forgive } from "./forgive";
import { setup } from "./host";
import { inspect } from "./inspect";
import { StudentMistake } from "./student-mistake";

/** The name of a picture or sound, from a name or a path: "assets/Frog.png" is "frog". */
export function mediaName(path: unknown, kind: "picture" | "sound"): string {
  if (typeof path !== "string") {
    throw new StudentMistake(
      `The name of a ${kind} must be a string, but it was ${inspect(path, 1)}.`,
    );
  }
  const folderEnd = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\"));
  const name = path.slice(folderEnd + 1).toLowerCase();
  return name.endsWith(kind === "picture" ? ".png" : ".wav") ? name.slice(0, -4) : name;
}

export function imageSize(name: string): Size {
  return lookUp(setup.media.images, name, "picture");
}

/** The name itself, or the one that it misspells: that mistake is reported, and the game goes on. */
export function nearestPicture(name: string): string {
  const { images, unusable } = setup.media;
  if (Object.hasOwn(images, name) || Object.hasOwn(unusable, name)) return name;
  const meant = closest(name.replace(/\.\w+$/, ""), Object.keys(images));
  if (meant) forgive("picture", () => imageSize(name), undefined);
  return meant ?? name;
}

export function soundSeconds(name: string): number {
  return lookUp(setup.media.sounds, name, "sound").seconds;
}

export function hasFile(path: string): boolean {
  return setup.files.includes(path);
}

/** For a kit that runs whole repositories. */
export function repositoryFacts(): RepositoryFacts {
  return setup.repository as RepositoryFacts;
}

function lookUp<T>(shelf: Record<string, T>, name: string, kind: string): T {
  if (Object.hasOwn(shelf, name)) return shelf[name];
  const { unusable } = setup.media;
  if (Object.hasOwn(unusable, name)) throw new StudentMistake(unusable[name]);
  const advice =
    didYouMean(name.replace(/\.\w+$/, ""), Object.keys(shelf)) ||
    " Look in the assets folder for the names.";
  throw new StudentMistake(`There is no ${kind} called ${inspect(name)}.${advice}`);
}
