const MAX_REMEMBERED = 100;

/**
 * Works out each name once. Games use the same few on every tick, and reading one is slow in the
 * sandbox, above all a misspelt one.
 */
export function remembering<T>(work: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  return (name) => {
    const remembered = known.get(name);
    if (remembered !== undefined || known.has(name)) return remembered as T;
    const answer = work(name);
    if (known.size < MAX_REMEMBERED) known.set(name, answer);
    return answer;
  };
}
