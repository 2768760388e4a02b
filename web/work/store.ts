import type { ReadonlySignal } from "@preact/signals";
import type {
  ChangeOutcome,
  CodeSnapshot,
  EarlierVersion,
  WorkChange,
} from "../../autograder/publish/site/protocol";
import { followDisk, requestJson, requireOwnServer } from "../site/request";

export interface StoredWork extends CodeSnapshot {
  /** Why the latest changes are held only by this tab. */
  trouble?: string;
}

/** Where one assignment's work is kept. */
export interface WorkStore {
  /** Ends the sentence "Saved ...". */
  readonly place: string;
  /** True while there is work here that the browser has not agreed to keep. */
  readonly mayBeCleared?: ReadonlySignal<boolean>;
  read(): Promise<StoredWork>;
  /** The newest first. One may come twice, or be the same as the saved file. */
  earlierVersions(): Promise<EarlierVersion[]>;
  apply(change: WorkChange): Promise<ChangeOutcome>;
  /** Calls back when something else may have changed the work. Returns a way to stop. */
  follow(onChange: () => void): () => void;
}

/** The real files, by way of `arcade web`. */
export function diskStore(id: string): WorkStore {
  const ask = async <T>(what: "work" | "versions", init?: RequestInit): Promise<T> => {
    await requireOwnServer();
    return requestJson(`api/${what}/${id}`, init);
  };
  return {
    place: `in exercises/${id}`,
    read: () => ask("work"),
    earlierVersions: () => ask("versions"),
    apply: (change) => ask("work", { method: "POST", body: JSON.stringify(change) }),
    follow: (onChange) => followDisk(id, onChange),
  };
}
