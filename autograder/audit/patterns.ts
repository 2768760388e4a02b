/** `*` stands for anything, and `|` for "or". */
export function fits(name: string, pattern: string): boolean {
  const source = pattern.replace(/[^\w*|]/g, "\\$&").replaceAll("*", ".*");
  return new RegExp(`^(${source})$`).test(name);
}
