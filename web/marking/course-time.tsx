import type { JSX } from "preact";
import { Time } from "../ui/time";

/** A time of submission on the course's clock, as its deadline is, wherever the marker may be. */
export function CourseTime({ iso }: { iso: string }): JSX.Element {
  return <Time iso={iso.replace(/(Z|[+-]\d\d:\d\d)$/, "")} />;
}
