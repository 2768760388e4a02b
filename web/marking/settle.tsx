import type { ComponentType, JSX } from "preact";
import { Icon } from "../ui/icon";
import { AcceptDialog, AdjustDialog, AttemptDialog } from "./dialogs/case-dialogs";
import { FilesDialog } from "./dialogs/files-dialog";
import { OwnerDialog } from "./dialogs/owner-dialog";
import { Disputes } from "./decision-list";
import { focusOn, useKeys } from "./keys";
import type { Screen } from "./screen";

/** Advice on the settings file, for what a button does here. */
const SETTINGS_ADVICE = / Say whose it is in the settings: .*$| Keep one and try again\.$/s;

/** Why the student needs a look, and the ways to settle it. */
export function Settle(screen: Screen): JSX.Element {
  const { marking, view, mask } = screen;
  const { problems, record, attempts, handIns, row } = view;
  const identity = problems.identity.map((text) =>
    marking.hidesNames.value ? "It is not certain whose work this is." : text,
  );
  const reasons =
    row.stage === "set aside" ? [] : [...identity, ...problems.doubts, ...problems.others];
  const hasDoubts = problems.doubts.length > 0;
  const ways: [
    words: string,
    Dialog: ComponentType<Screen>,
    isOffered: boolean,
    isLikely: boolean,
  ][] = [
    ["Whose is it?", OwnerDialog, handIns.length > 0, identity.length > 0],
    [
      "Attempt",
      AttemptDialog,
      attempts.length > 1,
      problems.others.some((it) => it.includes("Choose")),
    ],
    ["Files", FilesDialog, true, hasDoubts && !record.result?.unsure],
    [
      "Let it stand",
      AcceptDialog,
      hasDoubts && record.result !== null,
      Boolean(record.result?.unsure),
    ],
    ["Adjust", AdjustDialog, true, problems.others.length > 0],
  ];
  const likely = ways.find(([, , isOffered, isLikely]) => isOffered && isLikely);
  useKeys({ s: () => focusOn(likely ? ".ways .primary" : ".ways button") });
  const remarks = [
    ...record.remarks.filter((it) => !/^(A marker|Adjusted)/.test(it)),
    ...(record.result?.notes ?? []),
  ];
  return (
    <section class="settle" aria-label="Settle" data-stage={row.stage}>
      <div class="reasons" tabIndex={reasons.length + remarks.length > 2 ? 0 : undefined}>
        {reasons.map((text) => (
          <p class="reason">
            <Icon name="warning" /> {mask(text.replace(SETTINGS_ADVICE, ""))}
          </p>
        ))}
        <Disputes {...screen} />
        {remarks
          .filter((text) => !reasons.includes(text))
          .map((text) => (
            <p class="quiet">{mask(text)}</p>
          ))}
      </div>
      <div class="actions ways">
        {ways.map(
          (way) =>
            way[2] && (
              <button
                key={way[0]}
                class={way === likely ? "primary" : undefined}
                onClick={() => open(way[1])}
              >
                {way[0]}
              </button>
            ),
        )}
      </div>
    </section>
  );

  function open(Dialog: ComponentType<Screen>): void {
    marking.dialog.value = <Dialog {...screen} />;
  }
}
