import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import type { WorkingCopy } from "../work/working-copy";

/** All that the student must know about the safety of their work. */
export function Notices({ work }: { work: WorkingCopy }): JSX.Element {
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
  const lines = {
    mine: work.textOf(path).split("\n"),
    theirs: work.saved.value.files[path].split("\n"),
  };
  const firstDifference = lines.mine.findIndex((line, at) => line !== lines.theirs[at]);
  const side = (version: "mine" | "theirs", title: string, action: string): JSX.Element => {
    const others = new Set(lines[version === "mine" ? "theirs" : "mine"]);
    return (
      <div>
        <h3>{title}</h3>
        <pre tabIndex={0} ref={(text) => showLine(text, firstDifference)}>
          {lines[version].map((line) => {
            const Line = others.has(line) ? "span" : "mark";
            return <Line>{`${line}\n`}</Line>;
          })}
        </pre>
        <button class="primary" onClick={() => void work.choose(path, version).then(onClose)}>
          {action}
        </button>
      </div>
    );
  };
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

/** A dialog has no layout until it has opened, a moment after its content is made. */
function showLine(text: HTMLPreElement | null, index: number): void {
  requestAnimationFrame(() => {
    const line = (text?.children[index] ?? text?.lastElementChild) as HTMLElement | null;
    if (text && line) text.scrollTop = line.offsetTop - text.clientHeight / 3;
  });
}
