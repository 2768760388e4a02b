import type { Input } from "../../core/input";
import { renewLineAllowance } from "./console";
import { endFrame } from "./painter";
import { StudentMistake } from "./student-mistake";

let tick = 0;
let game: ((inputs: Input[]) => void) | undefined;

/** 0 while the files load, then 1 during the first frame. */
export function currentTick(): number {
  return tick;
}

/** `onTick` does one tick's work, drawing included. */
export function startGame(onTick: (inputs: Input[]) => void): void {
  game = onTick;
}

export function runTick(inputs: Input[], runTimers: () => void): void {
  if (!game)
    throw new StudentMistake("The game was never started. Its last line should call runGame.");
  tick++;
  renewLineAllowance();
  runTimers();
  game(inputs);
  endFrame();
}
