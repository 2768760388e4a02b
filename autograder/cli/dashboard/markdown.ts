import markdownIt, { type Token } from "markdown-it";
import type { Style } from "../../../engine/terminal/grid";
import { widthOf } from "../../../engine/terminal/text-width";
import { hang, textOf, textRows, wrapRow, type Row } from "../../../engine/terminal/rows";
import { TEXT_STYLES, ruled } from "../rows";

const COLUMN_GAP = 2;

/** A handout as rows of at most `width` cells. Pictures are left out. */
export function markdownRows(markdown: string, width: number): Row[] {
  return blockRows(markdownIt().parse(markdown, {}), width);
}

/** Splits tokens into the blocks of their outermost level, each with all that it holds. */
function blocksOf(tokens: Token[]): Token[][] {
  const blocks: Token[][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (depth === 0) blocks.push([]);
    blocks[blocks.length - 1].push(token);
    depth += token.nesting;
  }
  return blocks;
}

function blockRows(tokens: Token[], width: number, gap: Row[] = [[]]): Row[] {
  const blocks = blocksOf(tokens).map(([open, ...rest]) => rowsOf(open, rest.slice(0, -1), width));
  return blocks
    .filter((rows) => rows.some((row) => textOf(row).trim() !== ""))
    .flatMap((rows, index) => (index === 0 ? rows : [...gap, ...rows]));
}

function rowsOf(open: Token, inside: Token[], width: number): Row[] {
  switch (open.type) {
    case "heading_open":
      return [ruled(textOf(spansOf(inside[0])), width)];
    case "paragraph_open":
      return wrapRow(spansOf(inside[0]), width);
    case "fence":
    case "code_block":
      return hang(["  "], textRows(open.content.trimEnd(), width - 2, TEXT_STYLES.code));
    case "bullet_list_open":
    case "ordered_list_open":
      return blocksOf(inside).flatMap(([item, ...rest]) => {
        const bullet = item.info ? `${item.info}. ` : "- ";
        return hang(
          [bullet, TEXT_STYLES.faint],
          blockRows(rest.slice(0, -1), width - bullet.length, []),
        );
      });
    case "table_open":
      return tableRows(inside, width);
    default:
      return hang(["  "], blockRows(inside, width - 2));
  }
}

function spansOf({ children }: Token): Row {
  let style: Style | undefined;
  return (children ?? []).flatMap(({ type, content }): Row => {
    if (type === "strong_open" || type === "em_open") style = TEXT_STYLES.strong;
    if (type === "strong_close" || type === "em_close") style = undefined;
    if (type === "code_inline") return [[content, TEXT_STYLES.code]];
    if (type.endsWith("break")) return [[" "]];
    return type === "text" ? [[content, style]] : [];
  });
}

/** The widest column gives way until the table fits, and its cells wrap. */
function tableRows(tokens: Token[], width: number): Row[] {
  const table: Row[][] = [];
  for (const token of tokens) {
    if (token.type === "tr_open") table.push([]);
    if (token.type === "inline") table[table.length - 1].push(spansOf(token));
  }
  const measure = (row: Row): number => widthOf(textOf(row).trimEnd());
  const widths = table[0].map((_, at) => Math.max(...table.map((cells) => measure(cells[at]))));
  const total = (): number => widths.reduce((sum, one) => sum + one + COLUMN_GAP, -COLUMN_GAP);
  while (total() > width && Math.max(...widths) > 1) widths[widths.indexOf(Math.max(...widths))]--;

  return table.flatMap((cells, index) => {
    const wrapped = cells.map((cell, at) => wrapRow(cell, widths[at]));
    const rows = Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, y) =>
      wrapped.flatMap(({ [y]: row = [] }, at): Row => {
        const room = widths[at] + COLUMN_GAP - widthOf(textOf(row));
        return [...row, [" ".repeat(Math.max(1, room))]];
      }),
    );
    return index === 0 ? [...rows, [["─".repeat(total()), TEXT_STYLES.line]]] : rows;
  });
}
