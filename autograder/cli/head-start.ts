// A Worker takes longer to load than the command does, so the two load side by side.
import { preferSteadyTicks, startSpareWorker } from "../../engine/sandbox/node-worker";
import { builtFile } from "../system/installation";

// A course's workspace puts its folder first.
const command = process.argv[process.argv[2] === "--course" ? 4 : 2];
if (command === "check") startSpareWorker(builtFile("node", "check-worker.js"));
if ((command === "play" || command === "replay") && !process.argv.includes("--web")) {
  preferSteadyTicks();
  startSpareWorker(builtFile("node", "game-worker.js"));
}
