// Numbers that a game writes on the screen, such as a score or a timer.
export * from "../countdown";
export * from "../counters";
export * from "../numbers";
