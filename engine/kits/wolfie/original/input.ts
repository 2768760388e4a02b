import type { Input as RawInput } from "../../../core/input";
import type { Control } from "../input";
import { Vec2 } from "../vec2";
import { GameEvent, GameEventType as Type, Receiver } from "./events";

// prettier-ignore
export const InputHandlers = {
  MOUSE_DOWN: 0, MOUSE_UP: 1, CONTEXT_MENU: 2, MOUSE_MOVE: 3,
  KEY_DOWN: 4, KEY_UP: 5, ON_BLUR: 6, ON_WHEEL: 7,
};

const BROWSER_KEYS = new Map([
  ["space", " "],
  ...["up", "down", "left", "right"].map((way): [string, string] => [way, `arrow${way}`]),
]);
const HANDLER_OF = {
  pointerdown: InputHandlers.MOUSE_DOWN,
  pointerup: InputHandlers.MOUSE_UP,
  pointermove: InputHandlers.MOUSE_MOVE,
  keydown: InputHandlers.KEY_DOWN,
  keyup: InputHandlers.KEY_UP,
};

const controls = new Map<string, string[]>();
const held = new Set<string>();
const justPressed = new Set<string>();
const mouse = { at: new Vec2(), pressedAt: new Vec2(), held: false, justPressed: false };
const switchedOff = new Set<number>();
let isEnabled = true;
let receiver: Receiver;

/** Keys have a browser's names, in lower case: "w", "arrowup". A control that is unknown is up. */
export const Input = {
  isPressed: (control: string): boolean =>
    held.size > 0 && (controls.get(control) ?? []).some(Input.isKeyPressed),
  isJustPressed: (control: string): boolean =>
    justPressed.size > 0 && (controls.get(control) ?? []).some(Input.isKeyJustPressed),
  isKeyPressed: (key: string): boolean => isEnabled && held.has(key),
  isKeyJustPressed: (key: string): boolean => isEnabled && justPressed.has(key),
  getKeysJustPressed: (): string[] => (isEnabled ? [...justPressed] : []),
  changeKeyBinding: (control: string, keys: string[]): void => void controls.set(control, keys),
  clearAllKeyBindings: (): void => controls.clear(),

  // The views have one mouse button, the left, and no wheel.
  isMousePressed: (button = 0): boolean => isEnabled && mouse.held && button === 0,
  isMouseJustPressed: (button = 0): boolean => isEnabled && mouse.justPressed && button === 0,
  didJustScroll: (): boolean => false,
  getScrollDirection: (): number => 0,
  getMousePosition: (): Vec2 => mouse.at.clone(),
  getGlobalMousePosition: (): Vec2 => mouse.at.clone(),
  getMousePressPosition: (): Vec2 => mouse.at.clone(),
  getGlobalMousePressPosition: (): Vec2 => mouse.pressedAt.clone(),

  disableInput: (): void => void (isEnabled = false),
  enableInput: (): void => void (isEnabled = true),
  clearKeyPresses(): void {
    held.clear();
    justPressed.clear();
  },
};

export function startInput(list: Control[]): void {
  for (const { name, keys } of list) controls.set(name, keys);
  receiver = new Receiver();
  receiver.subscribe([
    ...[Type.MOUSE_DOWN, Type.MOUSE_UP, Type.MOUSE_MOVE, Type.KEY_DOWN, Type.KEY_UP],
    ...[Type.CANVAS_BLUR, Type.DISABLE_USER_INPUT, Type.ENABLE_USER_INPUT],
  ]);
}

/** Whether the game hears this input of the player's, or has switched its kind off. */
export function isHeard({ type }: RawInput): boolean {
  return !switchedOff.has(HANDLER_OF[type]);
}

/** Keys and clicks travel through the EventQueue, where any receiver may listen to them. */
export function eventOf(input: RawInput): GameEvent {
  if ("key" in input) {
    const key = BROWSER_KEYS.get(input.key) ?? input.key;
    return new GameEvent(input.type === "keydown" ? Type.KEY_DOWN : Type.KEY_UP, { key });
  }
  const position = new Vec2(input.x, input.y);
  if (input.type === "pointerdown") return new GameEvent(Type.MOUSE_DOWN, { position, button: 0 });
  return new GameEvent(input.type === "pointerup" ? Type.MOUSE_UP : Type.MOUSE_MOVE, { position });
}

/** Starts a tick with the events that have been delivered. */
export function readInputEvents(): void {
  justPressed.clear();
  mouse.justPressed = false;
  while (receiver.hasNextEvent()) apply(receiver.getNextEvent());
}

/** Every scene starts with nothing held, so a replay needs nothing from before its scene. */
export function releaseAll(): void {
  held.clear();
  Object.assign(mouse, { at: new Vec2(), pressedAt: new Vec2(), held: false });
}

function apply({ type, data }: GameEvent): void {
  const key = data.get("key") === " " ? "space" : (data.get("key") as string);
  const handlers = (data.get("inputs") ?? []) as number[];
  if (data.has("position")) mouse.at = data.get("position") as Vec2;
  if (type === Type.KEY_DOWN) {
    if (!held.has(key)) justPressed.add(key);
    held.add(key);
  } else if (type === Type.KEY_UP) held.delete(key);
  else if (type === Type.MOUSE_UP) mouse.held = false;
  else if (type === Type.MOUSE_DOWN) {
    Object.assign(mouse, { pressedAt: mouse.at, held: true, justPressed: true });
  } else if (type === Type.CANVAS_BLUR) Input.clearKeyPresses();
  else if (type === Type.DISABLE_USER_INPUT) handlers.forEach((one) => switchedOff.add(one));
  else if (type === Type.ENABLE_USER_INPUT) handlers.forEach((one) => switchedOff.delete(one));
}
