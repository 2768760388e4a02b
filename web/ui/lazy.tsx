import type { ComponentType, JSX } from "preact";
import { useLoaded } from "./hooks";
import { NotLoaded } from "./load-failure";
import { Message } from "./message";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  return (props) => {
    const { value: Loaded, error } = useLoaded(load, []);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return <Message>Loading…</Message>;
    return <NotLoaded />;
  };
}
