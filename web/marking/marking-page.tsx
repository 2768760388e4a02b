import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { count } from "../../engine/core/text";
import { useTitle } from "../ui/hooks";
import { Message } from "../ui/message";
import { TopBar } from "../ui/top-bar";
import { KeysDialog } from "./dialogs/keys-dialog";
import { WriteDialog } from "./dialogs/write-dialog";
import { focusOn, focusStudent, useKeys } from "./keys";
import type { Marking } from "./marking";
import { Queue } from "./queue";
import { isOpen } from "./queue-order";
import { StudentScreen } from "./student-screen";
import { nameMask } from "./words";

export function MarkingPage({ marking }: { marking: Marking }): JSX.Element {
  const { title } = marking.info.assignment.game;
  const { rows, errors, isWritten } = marking.view.value;
  const open = rows.filter(isOpen).length;
  const write = (): unknown => (marking.dialog.value = <WriteDialog marking={marking} />);
  const showKeys = (): unknown =>
    (marking.dialog.value = <KeysDialog onClose={marking.closeDialog} />);
  useTitle(`Marking ${title}`);
  useKeys(
    {
      j: () => marking.move(1),
      k: () => marking.move(-1),
      n: () => marking.move(1, true),
      "/": () => focusOn(".queue input"),
      h: () => marking.switchNames(),
      w: write,
      "?": showKeys,
    },
    { isForStudent: false },
  );
  return (
    <>
      <TopBar title={title} linksHome={false}>
        <span class="progress">
          {open === 0 ? "All are marked" : `${open} of ${count(rows.length, "student")} open`}
          <i class="meter" style={{ "--share": 1 - open / rows.length }} />
        </span>
        <span class="marker-name">
          Marking as <bdi>{marking.info.marker}</bdi>
        </span>
        <button aria-keyshortcuts="h" onClick={() => marking.switchNames()}>
          {marking.hidesNames.value ? "Show names" : "Hide names"}
        </button>
        <button aria-keyshortcuts="?" onClick={showKeys}>
          Keys
        </button>
        <button
          aria-keyshortcuts="w"
          title={isWritten ? "grades.csv has every decision" : "grades.csv lacks some decisions"}
          onClick={write}
        >
          Write grades{" "}
          {!isWritten && <i class="unsaved" role="img" aria-label="with new decisions" />}
        </button>
      </TopBar>
      <div role="alert">
        {[marking.outage.value ?? [], errors].flat().map((text) => (
          <p class="banner">{text}</p>
        ))}
      </div>
      <div class="marking" onKeyDownCapture={(event) => event.key === "Escape" && focusStudent()}>
        <Queue marking={marking} />
        <Shown marking={marking} />
      </div>
      <OpenDialog marking={marking} />
    </>
  );
}

function Shown({ marking }: { marking: Marking }): JSX.Element {
  const [view, hidesNames] = [marking.student.value, marking.hidesNames.value];
  const mask = useMemo(
    () => (view && hidesNames ? nameMask(view) : (text: string) => text),
    [view?.row.key, hidesNames],
  );
  return (
    <main class="student" tabIndex={-1} aria-busy={view && view.row.key !== marking.key.value}>
      {view ? (
        <StudentScreen key={view.row.key} marking={marking} view={view} mask={mask} />
      ) : (
        <Message>{marking.news.value?.text}</Message>
      )}
    </main>
  );
}

function OpenDialog({ marking }: { marking: Marking }): JSX.Element {
  return <>{marking.dialog.value}</>;
}
