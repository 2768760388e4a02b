import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../../autograder/class/marking/decision";
import type { Row } from "../../../autograder/server/marking/protocol";
import { UserError } from "../../../engine/core/fault";
import { draftOf } from "../drafts";
import { NO_FILTERS, passes } from "../queue-order";
import type { Screen } from "../screen";
import { FormDialog, TextField, type Answers } from "./form-dialog";

const MAX_LISTED = 8;

export function OwnerDialog({ marking, view }: Screen): JSX.Element {
  const [handIn, setHandIn] = useState(view.handIns[0]);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Row[]>([]);
  const [isNobodys, setNobodys] = useState(false);
  const roster = marking.view.peek().rows.filter(({ isEnrolled }) => isEnrolled);
  const labelOf = ({ student: { name, id } }: Row): string => (id ? `${name} (${id})` : name);
  // Those whom the grader suspected come first, and then those who have handed in nothing.
  const unlikeliness = ({ student }: Row): number =>
    2 * +!view.problems.identity.join().includes(student.name) + +(student.source !== null);
  const isChosen = (row: Row): boolean => chosen.some(({ key }) => key === row.key);
  const found = roster
    .filter((row) => isChosen(row) || passes(row, labelOf(row), { ...NO_FILTERS, search }))
    .sort((one, other) => unlikeliness(one) - unlikeliness(other));
  const listed = found.filter((row, at) => at < MAX_LISTED || isChosen(row));

  const decide = ({ text }: Answers): Draft => {
    const named =
      roster.length > 0
        ? chosen.map(({ student: { name, id } }) => ({ name, id }))
        : [{ name: text("name").trim(), id: null }];
    if (!isNobodys && !named.at(0)?.name) throw new UserError("Choose a student.");
    return draftOf(view, { type: "owner", students: isNobodys ? [] : named }, handIn);
  };
  return (
    <FormDialog marking={marking} title="Whose is it?" decide={decide}>
      {view.handIns.length === 1 ? (
        <blockquote>{handIn.student.source}</blockquote>
      ) : (
        <select
          aria-label="Submission"
          onChange={({ currentTarget }) => setHandIn(view.handIns[currentTarget.selectedIndex])}
        >
          {view.handIns.map(({ student }) => (
            <option>{student.source}</option>
          ))}
        </select>
      )}
      <fieldset disabled={isNobodys}>
        {roster.length === 0 ? (
          <TextField label="The student's name" name="name" />
        ) : (
          <>
            <label class="field">
              Find in the roster. Choose several for a group.
              <input
                type="text"
                autocomplete="off"
                value={search}
                onInput={(event) => setSearch(event.currentTarget.value)}
              />
            </label>
            <div class="choices">
              {listed.map((row) => (
                <label key={row.key}>
                  <input
                    type="checkbox"
                    checked={isChosen(row)}
                    onChange={() =>
                      setChosen(
                        isChosen(row)
                          ? chosen.filter(({ key }) => key !== row.key)
                          : [...chosen, row],
                      )
                    }
                  />
                  <bdi>{labelOf(row)}</bdi>
                  <small class="quiet">
                    {row.student.source === null ? "has no work yet" : "has work already"}
                  </small>
                </label>
              ))}
              {listed.length === 0 && <p class="quiet">Nobody in the roster fits.</p>}
            </div>
          </>
        )}
      </fieldset>
      <label class="choice">
        <input type="checkbox" checked={isNobodys} onChange={() => setNobodys(!isNobodys)} />
        It is nobody's in this class. Set it aside.
      </label>
    </FormDialog>
  );
}
