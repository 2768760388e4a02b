// Reasons to think that a check failed for want of a file, and not for a mistake.
import type { Result } from "../../runner/result";
import { missingImports, quotedIn } from "../../submission/helper-files";
import { originalName, stemOf } from "../../submission/likeness";
import type { Submission } from "../../submission/submission";

/** The pictures and sounds that the game could be asking for, and that cannot be used. */
export function unusableMedia(
  { setup: { media, pack, files } }: Submission,
  result: Result,
): string[] {
  const quoted = quotedIn(Object.values(files));
  const has = ({ images, sounds }: typeof media, name: string): boolean =>
    Object.hasOwn(images, name) || Object.hasOwn(sounds, name);
  const reasons = Object.entries(media.unusable)
    .filter(
      ([name, reason]) =>
        result.checks.some(({ message }) => message.includes(reason)) ||
        (!has(media, name) && (has(pack.media, name) || quoted.has(name))),
    )
    .map(([, reason]) => reason);
  return [...new Set(reasons)];
}

/** The code and the pictures and sounds that a submission asks for and lacks. */
export function lackedBy({
  setup: { files, media },
}: Submission): (earlier: Submission) => string[] {
  const imports = missingImports(files).map((path) => stemOf(path));
  const quoted = quotedIn(Object.values(files));
  const isImported = (path: string): boolean =>
    [path, originalName(path), path.replace(/\/index\.[jt]s$/, "")].some((it) =>
      imports.includes(stemOf(it)),
    );
  const isAskedFor = (file: string): boolean =>
    (quoted.has(file) || quoted.has(stemOf(file))) &&
    !Object.hasOwn(file.endsWith(".png") ? media.images : media.sounds, stemOf(file));
  return (earlier) => [
    ...Object.keys(earlier.setup.files).filter((path) => !(path in files) && isImported(path)),
    ...Object.keys(earlier.assets).filter((file) => !file.includes("/") && isAskedFor(file)),
  ];
}
