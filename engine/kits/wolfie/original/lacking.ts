import { Unsupported } from "../../stage";

export function refuse(what: string): never {
  throw new Unsupported(
    `Wolfie2D has ${what}, but this workbench does not. The code may be right: ` +
      "run it on Wolfie2D itself to see.",
  );
}

/** Stands in for a class that the kit lacks. Importing it is harmless, and any use is refused. */
export function lacking(name: string): unknown {
  const fail = (): never => refuse(name);
  return new Proxy(function () {}, { get: fail, set: fail, apply: fail, construct: fail });
}

/** Refuses any reading of these members, unless the student's code has given them a value. */
export function lacks(owner: object, ownerName: string, members: string): void {
  for (const name of members.split(" ")) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => refuse(`${ownerName}.${name}`),
      set(this: object, value: unknown) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
      },
    });
  }
}
