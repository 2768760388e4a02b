// The grader's Worker takes longer to load than the command does, so the two load side by side.
import { startSpareWorker } from "../../engine/sandbox/node-worker";
import { builtFile } from "../system/installation";

if (process.argv[2] === "check") startSpareWorker(builtFile("node", "check-worker.js"));
