import { drain, Emitter, Receiver, type GameEvent } from "./events";
import type { GameNode } from "./game-node";
import { lacks } from "./lacking";

export abstract class State {
  protected emitter = new Emitter();

  constructor(protected parent: StateMachine) {}

  abstract onEnter(options?: object): void;
  abstract handleInput(event: GameEvent): void;
  abstract update(deltaT: number): void;
  abstract onExit(): object | undefined;

  protected finished(next: string): void {
    this.parent.changeState(next);
  }
}

export class StateMachine {
  protected receiver = new Receiver();
  protected emitter = new Emitter();
  protected stateMap = new Map<string, State>();
  protected currentState!: State;
  protected active = false;
  private changeEvent?: string;

  addState(name: string, state: State): void {
    this.stateMap.set(name, state);
  }

  initialize(first: string, options?: object): void {
    this.currentState = this.stateMap.get(first) as State;
    this.currentState.onEnter(options);
    this.setActive(true);
  }

  changeState(name: string): void {
    const options = this.currentState.onExit();
    const state = (this.currentState = this.stateMap.get(name) as State);
    if (this.changeEvent) this.emitter.fireEvent(this.changeEvent, { state });
    state.onEnter(options);
  }

  setActive(active: boolean): void {
    this.active = active;
  }

  setEmitEventOnStateChange(type: string): void {
    this.changeEvent = type;
  }

  cancelEmitEventOnStateChange(): void {
    this.changeEvent = undefined;
  }

  handleEvent(event: GameEvent): void {
    if (this.active) this.currentState.handleInput(event);
  }

  update(deltaT: number): void {
    drain(this.receiver, (event) => this.handleEvent(event));
    this.currentState.update(deltaT);
  }
}
lacks(StateMachine.prototype, "StateMachine", "stack");

export class StateMachineAI extends StateMachine {
  protected owner?: GameNode;

  initializeAI(): void {}
  activate(): void {}

  destroy(): void {
    this.receiver.destroy();
  }
}

export class ControllerAI {
  protected owner?: GameNode;

  destroy(): void {}
}
