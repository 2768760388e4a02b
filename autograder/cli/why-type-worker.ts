import { parentPort, workerData } from "node:worker_threads";
import type { GameSetup } from "../../engine/sandbox/pack";
import { nodeTypeChecker } from "../why/node-type-checker";

parentPort?.postMessage(nodeTypeChecker().errorsIn(workerData as GameSetup));
