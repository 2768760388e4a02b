// QuickJS does not tell of a rejected promise that nothing handles, so the kit keeps track.

type Then = (this: unknown, onValue?: unknown, onError?: unknown) => unknown;

/** The global through which compiled `async` functions hand over their promises. */
export const WATCH_PROMISE = "__watchPromise";

const MAX_TOLD = 20;

const nativeThen = Promise.prototype.then as Then;
const handled = new WeakSet<object>();
const rejections: { promise: object; reason: unknown }[] = [];
const told = new Set<unknown>();
let isAttaching = false;

function watch<Made extends object>(promise: Made): Made {
  // Attaching a handler makes a promise too, which needs no watching.
  if (isAttaching) return promise;
  isAttaching = true;
  try {
    nativeThen.call(promise, undefined, (reason: unknown) => rejections.push({ promise, reason }));
  } finally {
    isAttaching = false;
  }
  return promise;
}

/** Globals that see every promise that is made, and every one that is handled. */
export function watchedPromiseGlobals(): object {
  const WatchedPromise = new Proxy(Promise, {
    construct: (kind, values, subclass) =>
      watch(Reflect.construct(kind, values, subclass) as object),
  });
  // With another constructor, `await` goes through `then`, and `then` makes watched promises.
  Promise.prototype.constructor = WatchedPromise;
  const then: Then = function (onValue, onError) {
    handled.add(this as object);
    return nativeThen.call(this, onValue, onError);
  };
  Object.defineProperty(Promise.prototype, "then", { value: then });
  return { Promise: WatchedPromise, [WATCH_PROMISE]: watch };
}

/** Call once all promises have settled. Throws the next error that nothing handled, if it is new. */
export function throwUnhandledRejection(): void {
  for (let next = rejections.shift(); next; next = rejections.shift()) {
    const { promise, reason } = next;
    const place = reason instanceof Error ? reason.stack : typeof reason;
    if (handled.has(promise) || told.has(place) || told.size >= MAX_TOLD) continue;
    told.add(place);
    throw reason;
  }
}
