import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const indents = new MatchDecorator({
  regexp: /^ *(?=\S)./g,
  decorate: (add, from, to) => {
    const attributes = { class: "hanging", style: `--indent: ${to - from - 1}ch` };
    add(from, from, Decoration.line({ attributes }));
  },
});

/** The rest of a wrapped line stays to the right of its start, so that blocks keep their shape. */
export const hangingIndent = ViewPlugin.define(
  (view) => ({
    lines: indents.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.lines = indents.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);
