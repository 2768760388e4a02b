import { serveInNode } from "../../engine/sandbox/node-worker";
import { checkService } from "../runner/check-service";
import { readFromDisk } from "../runner/read-from-disk";
import { runWhyErrand } from "../why/errand";
import { builtFile } from "../workspace/installation";

serveInNode(checkService(readFromDisk, runWhyErrand), builtFile("quickjs.wasm"));
