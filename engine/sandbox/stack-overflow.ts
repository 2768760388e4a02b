/** Whether the host's own stack ran out. Firefox throws no RangeError for that, as the others do. */
export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error && /^Maximum call stack size|^too much recursion/.test(error.message)
  );
}
