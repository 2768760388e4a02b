/** Packages, version control and what operating systems and editors leave behind. */
export function isIgnoredName(name: string): boolean {
  return /^\.|~$|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}
