import type { JSX } from "preact";
import { Time } from "../ui/time";
import { lastZipTime } from "../work/last-zip";

/** For work in a browser that has not agreed to keep it. */
export function StorageWarning({ id }: { id: string }): JSX.Element {
  const time = lastZipTime(id);
  return (
    <span>
      This browser may clear your work: Safari does after a week unused. The zip is your backup.{" "}
      {time ? (
        <>
          You last downloaded it on <Time iso={time} />.
        </>
      ) : (
        "You have not downloaded it yet."
      )}
    </span>
  );
}
