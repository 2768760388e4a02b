import type { ChangeOutcome, CodeSnapshot, WorkChange } from "../../autograder/server/protocol";
import { followDisk, requestJson } from "../site/request";

/** A file as it was before something took its place. */
export interface EarlierVersion {
  path: string;
  /** A text, or base64 for a path in `assets/`. */
  content: string;
  keptAt: string;
}

export interface StoredWork extends CodeSnapshot {
  earlier?: EarlierVersion[];
  /** Why the latest changes are held only by this tab. */
  trouble?: string;
}

/** Where one assignment's work is kept. */
export interface WorkStore {
  /** Ends the sentence "Saved ...". */
  readonly place: string;
  read(): Promise<StoredWork>;
  apply(change: WorkChange): Promise<ChangeOutcome>;
  /** Calls back when something else may have changed the work. Returns a way to stop. */
  follow(onChange: () => void): () => void;
}

/** The real files, by way of `arcade web`. */
export function diskStore(id: string): WorkStore {
  const address = `api/work/${id}`;
  return {
    place: `in exercises/${id}`,
    read: () => requestJson(address),
    apply: (change) => requestJson(address, { method: "POST", body: JSON.stringify(change) }),
    follow: (onChange) => followDisk(id, onChange),
  };
}
