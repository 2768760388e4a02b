import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { restoring, type EarlierVersion } from "../../autograder/publish/site/protocol";
import type { Code } from "../site/library";
import { download } from "../ui/files";
import { useLoaded } from "../ui/hooks";
import { Time } from "../ui/time";
import type { Bench } from "./bench";
import { FilePath } from "./file-path";
import { MarkedText } from "./marked-text";

const VERSIONS_AT_ONCE = 30;

/** Every version that was replaced, the newest first, each with a button that puts it back. */
export function EarlierVersions({ bench }: { bench: Bench }): JSX.Element {
  const { work } = bench;
  const saved = work.saved.value;
  const [limit, setLimit] = useState(VERSIONS_AT_ONCE);
  const { value: versions, error } = useLoaded(
    async () => worthListing(await work.store.earlierVersions(), saved),
    [saved],
  );
  if (!versions) return <p class="quiet">{error ?? "Loading…"}</p>;
  if (versions.length === 0) return <p class="quiet">There are none yet.</p>;
  return (
    <>
      <ul class="file-list versions">
        {versions.slice(0, limit).map((version) => (
          <VersionRow bench={bench} version={version} />
        ))}
      </ul>
      {versions.length > limit && (
        <button onClick={() => setLimit(2 * limit)}>Show older versions</button>
      )}
    </>
  );
}

function VersionRow({ bench, version }: { bench: Bench; version: EarlierVersion }): JSX.Element {
  const { work } = bench;
  const { path, content, keptAt, isUnsaved } = version;
  const isMedia = path.startsWith("assets/");
  const [isShown, setShown] = useState(false);
  const restore = async (): Promise<void> => {
    bench.dialog.value = undefined;
    const isDone = await work.replace(restoring(version), `Restored the earlier ${path}.`);
    if (isDone && !isMedia) bench.open(path);
  };
  const save = (): void =>
    download(path.split("/").pop() ?? path, isMedia ? fromBase64(content) : content);
  return (
    <li>
      <div class="version-name">
        <FilePath path={path} />
        <span class="quiet">
          <Time iso={keptAt} hasSeconds />
          {isUnsaved && ", never saved"}
        </span>
      </div>
      <div class="actions">
        {!isMedia && (
          <button
            aria-label={`View the earlier ${path}`}
            aria-expanded={isShown}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? "Hide" : "View"}
          </button>
        )}
        <button aria-label={`Download the earlier ${path}`} onClick={save}>
          Download
        </button>
        <button aria-label={`Restore the earlier ${path}`} onClick={() => void restore()}>
          Restore
        </button>
      </div>
      {isShown && <MarkedText text={content} other={work.textOf(path)} />}
    </li>
  );
}

/** Each version once, and none that is the saved one. */
function worthListing(versions: EarlierVersion[], { files, assets }: Code): EarlierVersion[] {
  const media = Object.entries(assets).map(([path, bytes]) => [`assets/${path}`, toBase64(bytes)]);
  const known = new Set([...Object.entries(files), ...media].map((pair) => pair.join("\n")));
  return versions.filter(({ path, content }) => {
    const key = `${path}\n${content}`;
    return !known.has(key) && known.add(key);
  });
}
