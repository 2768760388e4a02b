/** Edits between two words, counting a swap of neighbouring letters as one. */
function editDistance(from: string, to: string): number {
  const table = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    table.push([row]);
    for (let column = 1; column <= to.length; column++) {
      const swapped =
        row > 1 &&
        column > 1 &&
        from[row - 1] === to[column - 2] &&
        from[row - 2] === to[column - 1];
      table[row][column] = Math.min(
        table[row - 1][column] + 1,
        table[row][column - 1] + 1,
        table[row - 1][column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? table[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return table[from.length][to.length];
}

/** The known word that `word` is most likely a misspelling of, if any is within `mostEdits`. */
export function closest(
  word: string,
  known: readonly string[],
  mostEdits: number = Math.max(1, Math.floor(word.length / 3)),
): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  const wanted = plain(word);
  let best: string | undefined;
  let fewest = mostEdits + 1;
  for (const candidate of known) {
    const offered = plain(candidate);
    if (Math.abs(offered.length - wanted.length) >= fewest) continue;
    const edits = editDistance(wanted, offered);
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** A sentence to append to a message, with its leading space, or "" when nothing is close. */
export function didYouMean(word: string, known: readonly string[]): string {
  const match = closest(word, known);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}
