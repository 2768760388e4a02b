import type {
  JSValueConstPointerPointer,
  QuickJSContext,
  QuickJSHandle,
  QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { MAX_TEXT_LENGTH } from "../core/packed-frames";
import type { Controls } from "../kits/stage/boot";
import type { Host } from "../kits/stage/host";
import { STACK_BYTES } from "./limits";

/** Whoever is running code in a realm, and hears what comes out of it. */
export interface RealmUser extends Host {
  /** Asked every so many steps. */
  shouldStop(): boolean;
}

export type Outcome = { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle };

const NO_VALUES = 0 as JSValueConstPointerPointer;

/** A QuickJS context with a kit loaded. It is never cleaned up: its machine's memory is dropped. */
export class Realm {
  user?: RealmUser;
  readonly context: QuickJSContext;
  private readonly controls: Record<keyof Controls, QuickJSHandle>;

  constructor(quickjs: QuickJSWASMModule, kitCode: string) {
    const runtime = quickjs.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.user?.shouldStop() ?? false);
    const context = (this.context = runtime.newContext());
    const print = context.newFunction("print", (line) =>
      this.user?.print(this.textOf(line)) ? context.true : context.false,
    );
    const name = context.newFunction("name", (index, text) => {
      this.user?.name(context.getNumber(index), this.textOf(text));
    });
    const forgive = context.newFunction("forgive", (topic, message, stack, tick) => {
      const text = (handle: QuickJSHandle): string => this.textOf(handle);
      this.user?.forgive(text(topic), text(message), text(stack), context.getNumber(tick));
    });
    const boot = context.evalCode(kitCode, "<kit>", 0).unwrap();
    const controls = context.callFunction(boot, context.undefined, print, name, forgive).unwrap();
    const control = (key: keyof Controls): QuickJSHandle => context.getProp(controls, key);
    this.controls = {
      setUp: control("setUp"),
      define: control("define"),
      load: control("load"),
      tick: control("tick"),
      drain: control("drain"),
      drainTrace: control("drainTrace"),
      throwUnhandledRejection: control("throwUnhandledRejection"),
      call: control("call"),
    };
  }

  call(control: keyof Controls, values: (string | QuickJSHandle)[] = []): Outcome {
    const { context } = this;
    if (values.length === 0) return this.callWithoutValues(this.controls[control]);
    const handles = values.map((one) =>
      typeof one === "string" ? context.newString(one) : one.dup(),
    );
    const outcome = context.callFunction(this.controls[control], context.undefined, handles);
    for (const handle of handles) handle.dispose();
    return outcome;
  }

  /**
   * What `callFunction` does, less its list of values, which costs as much as a quiet tick. These
   * members are the library's private ones, so its version is pinned.
   */
  private callWithoutValues(func: QuickJSHandle): Outcome {
    const { context } = this;
    const [ffi, memory, pointer] = [context["ffi"], context["memory"], context["ctx"].value];
    const answer = ffi.QTS_Call(pointer, func.value, context.undefined.value, 0, NO_VALUES);
    const error = ffi.QTS_ResolveException(pointer, answer);
    if (!error) return { value: memory.heapValueHandle(answer) };
    ffi.QTS_FreeValuePointer(pointer, answer);
    return { error: memory.heapValueHandle(error) };
  }

  /** The string, cut to a length, or "" for any other value. */
  textOf(handle: QuickJSHandle, maxLength = MAX_TEXT_LENGTH): string {
    const { context } = this;
    return context.typeof(handle) === "string" ? context.getString(handle).slice(0, maxLength) : "";
  }
}
