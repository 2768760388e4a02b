/** What a kit is told about a repository in an assignment's other layout. */
export interface RepositoryFacts {
  /** The layout's numbers, such as the size of an inbox, after the student's edits of them. */
  settings: Record<string, number>;
  /** Where the addresses that the code loads from start, ending in a slash. */
  assetFolder: string;
  /** Every file below that folder, whether it was read or not. */
  assetPaths: string[];
  /** The name that each picture and sound goes by in frames. */
  mediaNames: Record<string, string | undefined>;
  /** Each JSON file. A spritesheet has `pictures` added: the name of each cell, by its index. */
  data: Record<string, { value: unknown } | { flaw: string } | undefined>;
}
