import type { Codebase } from "../../engine/sandbox/codebase";
import type { Work } from "./lab";

export function workIn(codebase: Codebase): Work {
  const { files, media, pack, repository } = codebase.setup;
  return {
    files,
    stubs: pack.stubs,
    given: pack.given,
    media,
    givenMedia: pack.media,
    isRepository: Boolean(repository),
    pathOf: (path) => codebase.pathOf(path),
    filesRunBy: (entry = pack.entry) =>
      codebase
        .link(entry)
        .map(({ path }) => path)
        .filter((path) => codebase.isStudents(path)),
  };
}
