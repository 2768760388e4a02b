import { StateEffect, StateField, type Range, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import { labelOf, type Annotations, type LineValue } from "../../engine/debugger/annotations";
import { element } from "./prose";

const setDecorations = StateEffect.define<DecorationSet>();

/** They follow an edit, so that the values stay in view while a line is mended. */
export const annotationField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    (effects.find((effect) => effect.is(setDecorations))?.value as DecorationSet | undefined) ??
    old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Room above and below the step's line, in pixels. */
const SCROLL_MARGIN = 72;

class ValuesWidget extends WidgetType {
  constructor(private readonly values: LineValue[]) {
    super();
  }

  override eq(other: ValuesWidget): boolean {
    return JSON.stringify(other.values) === JSON.stringify(this.values);
  }

  toDOM(): HTMLElement {
    const row = Object.assign(element("span", ""), { className: "line-values" });
    for (const value of this.values) {
      const chip = element("span", `${labelOf(value)} `.trimStart());
      chip.className = `value ${value.role}`;
      chip.append(element("b", value.shown));
      row.append(chip);
    }
    return row;
  }
}

/** `source` is the text that ran. Over any other, annotations would be on the wrong lines. */
export function annotate(
  view: EditorView,
  file: string,
  source = "",
  annotations?: Annotations,
): void {
  const { doc } = view.state;
  const isSameText = annotations !== undefined && doc.eq(view.state.toText(source));
  if (!isSameText) return view.dispatch({ effects: setDecorations.of(Decoration.none) });
  const { current, values } = annotations;
  const ranges = rangesOf(annotations, { file, source, doc });
  const line =
    current?.file === file ? current.line : values.findLast((one) => one.file === file)?.line;
  const scroll = line
    ? [
        EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from, {
          yMargin: SCROLL_MARGIN,
        }),
      ]
    : [];
  view.dispatch({ effects: [setDecorations.of(Decoration.set(ranges, true)), ...scroll] });
}

function rangesOf(
  { current, dimmed, values }: Annotations,
  { file, source, doc }: { file: string; source: string; doc: Text },
): Range<Decoration>[] {
  // The editor counts a Windows line ending as one character.
  const offset = (at: number): number =>
    source.length === doc.length ? at : source.slice(0, at).replaceAll("\r\n", "\n").length;
  const ranges = dimmed
    .filter((span) => span.file === file && span.from < span.to)
    .map(({ from, to }) => Decoration.mark({ class: "not-run" }).range(offset(from), offset(to)));
  if (current?.file === file) {
    const from = offset(current.from);
    const line = doc.lineAt(from);
    ranges.push(Decoration.line({ class: "stepped" }).range(line.from));
    const to = Math.min(offset(current.to), line.to);
    const sharesLine = line.text.slice(0, from - line.from).trim() !== "";
    if (sharesLine && from < to)
      ranges.push(Decoration.mark({ class: "stepped-part" }).range(from, to));
  }
  const own = values.filter((value) => value.file === file && value.line <= doc.lines);
  for (const line of new Set(own.map((value) => value.line))) {
    const widget = new ValuesWidget(own.filter((value) => value.line === line));
    ranges.push(Decoration.widget({ widget, side: 1 }).range(doc.line(line).to));
  }
  return ranges;
}
