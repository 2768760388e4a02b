import { serveInNode } from "../../engine/sandbox/node-worker";
import { checkService } from "../runner/check-service";
import { readFromDisk } from "../runner/read-from-disk";
import { runWhyTask } from "../why/worker-tasks";
import { builtFile } from "../system/installation";

serveInNode(checkService(readFromDisk, runWhyTask), builtFile("quickjs.wasm"));
