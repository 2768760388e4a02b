import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { placeOf } from "../../autograder/class/marking/comments";
import { inForce } from "../../autograder/class/marking/topics";
import type { StudentView } from "../../autograder/server/marking/protocol";
import type { Location } from "../../engine/core/fault";
import { Message } from "../ui/message";
import { Tabs } from "../ui/tabs";
import { CommentCard, startComment } from "./comments";
import { RepairDialog } from "./dialogs/repair-dialog";
import { highlight } from "./highlight";
import { focusOn, useKeys } from "./keys";
import type { Screen } from "./screen";

const LINES_A_PAGE = 20;
const AT_CURSOR = '.listing [tabindex="0"].number';

/** The student's files, with comments under their lines. */
export function CodePane(screen: Screen): JSX.Element {
  const { marking, view, mask } = screen;
  const paths = Object.keys(view.files);
  const asked = marking.cursor.value;
  const at = asked && paths.includes(asked.file) ? asked : startOf(view);
  const show = (file: string): unknown => (marking.cursor.value = startOf(view, file));
  const comment = (): void => at && commentOn(screen, at);
  const repair = (): unknown => at && (marking.dialog.value = <RepairDialog {...screen} at={at} />);
  useKeys({
    l: () => focusOn(AT_CURSOR),
    "]": () => at && show(paths[(paths.indexOf(at.file) + 1) % paths.length]),
    c: comment,
    r: repair,
  });
  if (!at) {
    return (
      <Message>
        {view.attempts.length > 0
          ? "Nothing here could be graded. Files shows what was handed in."
          : "Nothing was handed in. If the work came some other way, supply it under Files."}
      </Message>
    );
  }
  const commented = inForce(view.topics, "comment").map(({ action }) => action.at?.file);
  const tabs = paths.map((id) => {
    const { length } = commented.filter((file) => file === id);
    return { id, face: [mask(id), length > 0 && <span class="badge">{length}</span>] };
  });
  return (
    <section class="source" aria-label="Code">
      <div class="tab-row">
        <Tabs label="Files" tabs={tabs} current={at.file} onChoose={show} />
        <button aria-keyshortcuts="c" onClick={comment}>
          Comment on line {at.line} <kbd>c</kbd>
        </button>
        <button aria-keyshortcuts="r" onClick={repair}>
          Repair <kbd>r</kbd>
        </button>
      </div>
      <Listing {...screen} at={at} />
    </section>
  );
}

function Listing(props: Screen & { at: Location }): JSX.Element {
  const { marking, view, mask, at } = props;
  const { file } = at;
  const text = view.files[file];
  const element = useRef<HTMLDivElement>(null);
  const hadFocus = document.activeElement?.matches(".listing .number");
  const lines = useMemo(
    () =>
      highlight(file, text).map((tokens) => (
        <code>
          {tokens.map(({ text, classes }) =>
            // Only words are covered: a student may be called Max.
            classes ? (
              <span class={classes}>
                {/comment|string|plain/.test(classes) ? mask(text) : text}
              </span>
            ) : (
              text
            ),
          )}
        </code>
      )),
    [file, text, mask],
  );
  const own = useMemo(() => ownLines(view, file), [file, text]);
  useLayoutEffect(() => {
    const number = element.current?.querySelector<HTMLElement>(AT_CURSOR);
    if (hadFocus) return number?.focus();
    const [list, line] = [element.current, number].map((it) => it?.getBoundingClientRect());
    // Only the listing scrolls: in a narrow window the page would leave the student's name behind.
    if (list && line && (line.top < list.top || line.bottom > list.bottom))
      element.current!.scrollTop += line.top - list.top - list.height / 3;
  }, [file, at.line]);

  const comments = inForce(view.topics, "comment").map((it) => ({
    it,
    place: placeOf(it.action.at, view.files),
  }));
  const repairs = inForce(view.topics, "repair").filter(({ action }) => action.file === file);
  const failing = view.record.result?.checks.flatMap(({ status, location }) =>
    status === "failed" && location?.file === file ? location.line : [],
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -LINES_A_PAGE,
      PageDown: LINES_A_PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    if (!Object.hasOwn(steps, event.key)) return;
    event.preventDefault();
    const line = at.line + steps[event.key as keyof typeof steps];
    marking.cursor.value = { file, line: Math.max(1, Math.min(lines.length, line)) };
  };
  return (
    <div class="listing" ref={element} onKeyDown={onKeyDown}>
      {lines.map((code, index) => {
        const line = index + 1;
        const before = repairs.find(({ action }) => action.line === line)?.action.before;
        const kinds = [
          own.has(line) && "own",
          line === at.line && "at",
          failing?.includes(line) && "failing",
        ];
        return (
          <div key={line}>
            {before !== undefined && <del>{mask(before)}</del>}
            <div
              class={["line", ...kinds.filter(Boolean)].join(" ")}
              onClick={() => (marking.cursor.value = { file, line })}
            >
              <button
                class="number"
                tabIndex={line === at.line ? 0 : -1}
                title="Comment on this line"
                aria-describedby={line === at.line ? "line-at" : undefined}
                onClick={() => commentOn(props, { file, line })}
              >
                {line}
              </button>
              <span id={line === at.line ? "line-at" : undefined}>{code}</span>
            </div>
            {comments
              .filter(({ place }) => place?.file === file && place.line === line)
              .map(({ it }) => (
                <CommentCard key={it.action.comment} {...props} decision={it} />
              ))}
          </div>
        );
      })}
    </div>
  );
}

function commentOn(screen: Screen, { file, line }: Location): void {
  const code = screen.view.files[file].split("\n")[line - 1] ?? "";
  startComment(screen, { type: "comment", at: { file, line, code } });
}

/** The lines that the stub does not have. */
function ownLines({ files, stubs }: StudentView, file: string): Set<number> {
  const given = new Set(
    (Object.hasOwn(stubs, file) ? stubs[file] : "").split("\n").map((it) => it.trim()),
  );
  const lines = files[file].split("\n");
  return new Set(
    lines.flatMap((text, index) => (text.trim() && !given.has(text.trim()) ? index + 1 : [])),
  );
}

/** Where a marker would look first: at a failure, or else at the student's first line. */
function startOf(view: StudentView, file?: string): Location | undefined {
  const paths = file === undefined ? Object.keys(view.files) : [file];
  const failure = view.record.result?.checks.find(
    ({ status, location }) => status === "failed" && location && paths.includes(location.file),
  );
  if (failure || paths.length === 0) return failure?.location;
  const [line = 1] = ownLines(view, paths[0]);
  return { file: paths[0], line };
}
