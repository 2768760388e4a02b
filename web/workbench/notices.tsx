import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import type { WorkingCopy } from "../work/working-copy";
import type { Bench } from "./bench";
import { MarkedText } from "./marked-text";
import { StorageWarning } from "./storage-warning";

/** All that the student must know about the safety of their work. */
export function Notices({ bench }: { bench: Bench }): JSX.Element {
  const { work } = bench;
  const [isWarningRead, setWarningRead] = useState(false);
  const [notice, trouble] = [work.notice.value, work.trouble.value];
  const [compared, compare] = useState<string>();
  const conflicts = work.conflicts.value;
  return (
    <>
      <div class="notices" role="alert">
        {trouble && (
          <p class="notice bad">
            <Icon name="warning" /> <span>{trouble}</span>
          </p>
        )}
        {work.store.mayBeCleared?.value && !trouble && !isWarningRead && (
          <p class="notice storage">
            <Icon name="warning" /> <StorageWarning id={work.assignment.game.id} />
            <IconButton
              icon="cross"
              label="Hide this warning"
              onClick={() => setWarningRead(true)}
            />
          </p>
        )}
        {conflicts.map((path) => (
          <p class="notice" key={path}>
            <Icon name="warning" />
            <span>
              {path} was changed somewhere else while you were editing it, so it is not saved.
            </span>
            <button class="primary" onClick={() => compare(path)}>
              Compare and choose
            </button>
          </p>
        ))}
        {notice && (
          <p class={notice.isBad ? "notice bad" : "notice"}>
            <Icon name={notice.isBad ? "warning" : "tick"} /> <span>{notice.text}</span>
            {notice.offersVersions && (
              <button onClick={() => (bench.dialog.value = "versions")}>Earlier versions</button>
            )}
            <IconButton
              icon="cross"
              label="Dismiss"
              onClick={() => (work.notice.value = undefined)}
            />
          </p>
        )}
      </div>
      {compared !== undefined && conflicts.includes(compared) && (
        <Comparison work={work} path={compared} onClose={() => compare(undefined)} />
      )}
    </>
  );
}

function Comparison(props: { work: WorkingCopy; path: string; onClose: () => void }): JSX.Element {
  const { work, path, onClose } = props;
  const texts = { mine: work.textOf(path), theirs: work.saved.value.files[path] };
  const side = (version: "mine" | "theirs", title: string, action: string): JSX.Element => (
    <div>
      <h3>{title}</h3>
      <MarkedText text={texts[version]} other={texts[version === "mine" ? "theirs" : "mine"]} />
      <button class="primary" onClick={() => void work.choose(path, version).then(onClose)}>
        {action}
      </button>
    </div>
  );
  return (
    <Dialog title={`Two versions of ${path}`} onClose={onClose}>
      <p>
        Lines that only one of them has are marked. A copy is kept of the one you do not choose.
      </p>
      <div class="comparison">
        {side("mine", "On this page", "Keep this page's")}
        {side("theirs", "Saved elsewhere", "Take the other")}
      </div>
    </Dialog>
  );
}
