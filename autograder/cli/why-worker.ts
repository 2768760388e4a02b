import { serveInNode } from "../../engine/sandbox/node-worker";
import { checkServiceWith } from "../runner/check-service";
import { runWhyErrand } from "../why/errand";
import { builtFile } from "../workspace/installation";

serveInNode(checkServiceWith(runWhyErrand), builtFile("quickjs.wasm"));
