import { closest } from "../../core/suggest";
import { Slip } from "../stage";

/**
 * Makes `rect.centerx = 5` an error that suggests `centerX`, where it would quietly do nothing.
 * The trap sits behind the class's prototype, so correct names never pay for it.
 */
export function catchMisspellings(kind: { name: string; prototype: object }): void {
  const known = Object.getOwnPropertyNames(kind.prototype);
  const check = (key: string | symbol): void => {
    if (typeof key !== "string") return;
    // Short names such as `dx` are too near to everything to be called misspelt.
    const meant = closest(key, known, key.length > 4 ? 1 : 0);
    if (meant) throw new Slip(`A ${kind.name} has no "${key}". Did you mean "${meant}"?`);
  };
  const trap = new Proxy(
    {},
    {
      get(target, key, receiver) {
        check(key);
        return Reflect.get(target, key, receiver) as unknown;
      },
      set(target, key, value, receiver) {
        check(key);
        return Reflect.set(target, key, value, receiver);
      },
    },
  );
  Object.setPrototypeOf(kind.prototype, trap);
}
