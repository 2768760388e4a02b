import { create } from "tar";
import { filesBelow } from "../../system/installation";

/** The date that npm itself gives to every file, so that the same files make the same tarball. */
const NPM_EPOCH = new Date("1985-10-26T08:15:00Z");

/** The folder as `npm pack` would write it: a gzipped archive of `package/`. */
export function npmTarball(folder: string, executables: string[]): Promise<Uint8Array> {
  return create(
    {
      cwd: folder,
      prefix: "package",
      gzip: true,
      portable: true,
      mtime: NPM_EPOCH,
      // The modes on disk depend on the system and on the user's umask.
      filter: (file, stats) => {
        stats.mode = (stats.mode! & ~0o777) | (executables.includes(file) ? 0o755 : 0o644);
        return true;
      },
    },
    filesBelow(folder),
  ).concat();
}
