// The whole game.
import "#student/submarine/given/main";

export * from "./staging";
