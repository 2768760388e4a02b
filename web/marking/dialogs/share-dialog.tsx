import type { JSX } from "preact";
import type { Draft } from "../../../autograder/class/marking/decision";
import type { Row } from "../../../autograder/server/marking/protocol";
import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import type { Marking } from "../marking";
import { FormDialog, TextField } from "./form-dialog";

/** Deals the listed students out among markers, in turn. */
export function ShareDialog({ marking, rows }: { marking: Marking; rows: Row[] }): JSX.Element {
  const dealt = rows.filter(({ stage }) => stage !== "nothing handed in" && stage !== "set aside");
  const decide = (names: string): Draft[] => {
    const markers = names.split(",").flatMap((name) => name.trim() || []);
    if (markers.length === 0) throw new UserError("Give a marker's name.");
    if (dealt.length === 0) throw new UserError("Nobody in the list has work to mark.");
    return dealt.map(({ student, assigned }, at) => ({
      student,
      action: { type: "assign", marker: markers[at % markers.length] },
      replaces: assigned.decisions,
    }));
  };
  return (
    <FormDialog
      marking={marking}
      title={`Share out ${count(dealt.length, "student")}`}
      verb="Share out"
      decide={({ text }) => decide(text("markers"))}
    >
      <p>
        Those in the list who have work are dealt out evenly. Filter the list first to give someone
        a section.
      </p>
      <TextField
        label="Markers, with commas between them"
        name="markers"
        initial={marking.info.marker}
      />
      <p class="quiet">Each marker then chooses their own name under Any marker.</p>
    </FormDialog>
  );
}
