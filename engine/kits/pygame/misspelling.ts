import { closest } from "../../core/suggest";
import { StudentMistake, Unsupported, warnOnce } from "../stage";

/** Names of pygame's that the class does not have. */
interface PygameNames {
  /** Ours for each of pygame's, where it is more than another spelling. */
  renamed?: Record<string, string[]>;
  /** In lower case and without underscores. */
  lacking?: string[];
}

/**
 * Makes `rect.centerx = 5` an error that suggests `centerX`, where it would quietly do nothing.
 * The trap sits behind the class's prototype, so correct names never pay for it.
 */
export function catchMisspellings(
  kind: { name: string; prototype: object },
  { renamed = {}, lacking = [] }: PygameNames = {},
): void {
  const known = Object.getOwnPropertyNames(kind.prototype);
  const check = (key: string, receiver: object): void => {
    // A class that extends this one may use any other name for its own ends.
    const isPlain = Object.getPrototypeOf(receiver) === kind.prototype;
    const hasNo = `A ${kind.name} has no "${key}"`;
    if (isPlain && lacking.includes(key.toLowerCase().replaceAll("_", ""))) {
      throw new Unsupported(`${hasNo} here, unlike pygame's. Use its sides and its other methods.`);
    }
    // Short names such as `dx` are too near to everything to be called misspelt.
    const meant =
      isPlain && Object.hasOwn(renamed, key)
        ? renamed[key].join('" and "')
        : closest(key, known, key.length > 4 ? 1 : 0);
    if (meant) throw new StudentMistake(`${hasNo}. Did you mean "${meant}"?`);
  };
  const trap = new Proxy(
    {},
    {
      get(target, key, receiver: object) {
        if (typeof key === "string") check(key, receiver);
        return Reflect.get(target, key, receiver) as unknown;
      },
      set(target, key, value, receiver: object) {
        if (typeof key === "string") check(key, receiver);
        if (typeof key === "string" && Object.getPrototypeOf(receiver) === kind.prototype) {
          warnOnce(
            `A ${kind.name} has no "${key}" of its own. It keeps the value, but setting it ` +
              "changes nothing that is drawn.",
          );
        }
        return Reflect.set(target, key, value, receiver);
      },
    },
  );
  Object.setPrototypeOf(kind.prototype, trap);
}
