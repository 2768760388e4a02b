/** Whether a person is there: keys can be read and a screen drawn. Asking does not load blessed. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}
