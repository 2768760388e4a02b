import type { ComponentType, JSX } from "preact";
import { useLoaded } from "./hooks";
import { Message } from "./message";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  return (props) => {
    const { value: Loaded, error } = useLoaded(load, []);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return <Message>Loading…</Message>;
    return <Message title="Not loaded">Check the connection, then reload the page.</Message>;
  };
}
