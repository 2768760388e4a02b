import { realpathSync } from "node:fs";
import { release } from "node:os";
import path from "node:path";
import { watch, type FSWatcher } from "chokidar";
import { isSource } from "../../engine/sandbox/pack";
import { isIgnoredName } from "../system/ignored-names";

interface WatchOptions {
  /** Looks at the files every so often, for disks that report no changes. */
  poll?: boolean;
  onChange: (files: string[]) => void;
}

export interface Watcher {
  /** Resolves once no later save can be missed. */
  ready: Promise<void>;
  close(): Promise<void>;
}

/** An editor's save can be a rename, a delete and a write. They count as one. */
const SETTLE_MS = 50;
const POLL_MS = { code: 250, media: 1000 };
const DEEPEST = 6;

/** Tells when code or media is saved in a folder, or when a zip is replaced. */
export function watchWork(place: string, { poll, onChange }: WatchOptions): Watcher {
  // Only the native call gives the letter case on disk, and the long form of a Windows name.
  const root = realpathSync.native(place);
  let timer: NodeJS.Timeout | undefined;
  let onReady = (): void => {};
  const ready = new Promise<void>((resolve) => (onReady = resolve));
  const files: string[] = [];
  const changed = (file: string): void => {
    files.push(file);
    clearTimeout(timer);
    timer = setTimeout(() => onChange(files.splice(0)), SETTLE_MS);
  };
  const isIgnored = (file: string): boolean => {
    const steps = path.relative(root, file).split(path.sep);
    // The folder above is watched too, for the sake of a root that is removed and comes back.
    if (steps[0] === "..") return steps.length > 1;
    return steps.some(isIgnoredName);
  };
  const start = (usePolling: boolean): FSWatcher =>
    watch(path.dirname(root), {
      ignoreInitial: true,
      ignored: isIgnored,
      followSymlinks: false,
      ignorePermissionErrors: true,
      depth: DEEPEST,
      usePolling,
      interval: POLL_MS.code,
      binaryInterval: POLL_MS.media,
    })
      .on("all", (_, file) => {
        if (
          file === root ||
          isSource(file.toLowerCase()) ||
          /\.(png|wav|txt|json|yaml)$/i.test(file)
        )
          changed(file);
      })
      .on("ready", onReady)
      .on("error", () => {
        // Most often the system has run out of watches.
        if (usePolling || watcher.closed || watcher.options.usePolling) return;
        void watcher.close();
        watcher = start(true);
      });
  let watcher = start(poll || isSilentDisk(root));
  return {
    ready,
    close: () => {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}

/** A Windows drive seen from WSL, and a network share seen from Windows, report no changes. */
function isSilentDisk(root: string): boolean {
  return root.startsWith("\\\\") || (/microsoft/i.test(release()) && root.startsWith("/mnt/"));
}
