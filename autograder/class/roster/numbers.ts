// Numbers as spreadsheets write them, in any country.

/** "1,000.00" or "1.000,00". "1,000" could be either a thousand or one, and gives NaN. */
export function numberIn(text: string): number {
  const [, sign, whole, decimals = "0"] =
    /^(-?)(\d+|\d{1,3}(?:[ .,]\d{3})+(?=[.,]))(?:[.,](\d\d?|\d{4,}))?$/.exec(
      text.normalize("NFKC").trim(),
    ) ?? [];
  return Number(`${sign}${whole?.replace(/\D/g, "")}.${decimals}`);
}

/** A number of any kind, even one whose value is in doubt, such as "1,000" or "85%". */
export function isNumeric(cell: string): boolean {
  return /^[+-]?[.,]?\d[\d\s.,]*%?$/.test(cell.trim());
}

/** The decimal sign that most of these cells have. Undefined if they do not say. */
export function decimalSignOf(cells: readonly string[]): "." | "," | undefined {
  const signs = cells.map(
    (cell) => /^\p{Sc}?\s*[+-]?[\d\s]+([.,])(\d\d?|\d{4,})\s*[%\p{Sc}]?$/u.exec(cell.trim())?.[1],
  );
  const [points, commas] = [".", ","].map((sign) => signs.filter((it) => it === sign).length);
  return points === commas ? undefined : points > commas ? "." : ",";
}
