// The kit as Wolfie2D itself behaves, traps and all, for the repositories of the original course.
// An assignment's layout.yaml says which of these each of the engine's modules stands for.
import { lacking } from "./lacking";

export { Color } from "../color";
export { Mat4x4 } from "../mat4x4";
export { MathUtils } from "../math-utils";
export { RandUtils } from "../rand-utils";
export { AABB, Circle, Shape } from "../shapes";
export { Vec2 } from "../vec2";
export { AnimationManager, AnimationState } from "./animation";
export { CanvasNode } from "./canvas-node";
export { ArrayQueue, List, Stack, StringMap } from "./collections";
export { RenderingUtils } from "./differences";
export { Emitter, EventQueue, GameEvent, GameEventType, Receiver } from "./events";
export { Game } from "./game";
export { GameNode } from "./game-node";
export { Graphic, GraphicType, Rect } from "./graphics";
export { Input, InputHandlers } from "./input";
export { lacking };
export { Layer, UILayer } from "./layer";
export { BasicRecorder, BasicRecording, BasicReplayer } from "./playback";
export { ResourceManager } from "./resources";
export { Scene } from "./scene";
export { SceneManager } from "./scene-manager";
export { RectShaderType, RegistryManager } from "./shader-types";
export { AnimatedSprite, Sprite } from "./sprites";
export { ControllerAI, State, StateMachine, StateMachineAI } from "./state-machine";
export { Timer, TimerManager, TimerState } from "./timer";
export { EaseFunctions, EaseFunctionType, TweenableProperties } from "./tweens";
export { Button, HAlign, Label, UIElementType, VAlign } from "./ui";
export { Viewport } from "./viewport";

/** Wolfie2D draws these on a canvas of their own, which is off unless it is asked for. */
export const Debug = new Proxy({}, { get: () => (): void => {} });

export const InputHandler = lacking("InputHandler");

export function NullFunc(): void {}
