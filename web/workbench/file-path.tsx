import type { JSX } from "preact";

/** In a narrow dialog it breaks after a slash. */
export function FilePath({ path }: { path: string }): JSX.Element {
  return <code>{path.split(/(?<=\/)/).flatMap((step) => [step, <wbr />])}</code>;
}
