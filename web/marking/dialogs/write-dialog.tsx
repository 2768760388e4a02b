import type { JSX } from "preact";
import type { Written } from "../../../autograder/server/marking/protocol";
import { count } from "../../../engine/core/text";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/icon";
import { post } from "../api";
import type { Marking } from "../marking";
import { isOpen } from "../queue-order";

export function WriteDialog({ marking }: { marking: Marking }): JSX.Element {
  const { value: written, error } = useLoaded(
    () => post<Written>("grades").finally(() => void marking.look()),
    [],
  );
  const open = marking.view.value.rows.filter(isOpen).length;
  return (
    <Dialog title="Write the grades" onClose={marking.closeDialog}>
      <p role="status" class={error || written?.isOk === false ? "wrong" : undefined}>
        {!written
          ? (error ??
            "Writing the sheet, the feedback and the report. You may close this and go on marking.")
          : !written.isOk
            ? "The grades were not all written. Every decision is still saved."
            : `They are in the folder "${marking.info.out}". ` +
              (open > 0
                ? `${count(open, "student is", "students are")} still open, with no mark in the sheet.`
                : "Nobody is left to mark.")}
      </p>
      {written && (
        <>
          <div class="actions">
            {written.files.map((name) => (
              <a class="button" href={`api/grades/${name}`} download={name}>
                <Icon name="save" /> {name}
              </a>
            ))}
          </div>
          <details open={!written.isOk || !marking.hidesNames.value}>
            <summary>What to know before you import it</summary>
            <pre class="output" tabIndex={0}>
              {written.output}
            </pre>
          </details>
        </>
      )}
    </Dialog>
  );
}
