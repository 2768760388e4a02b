import { traceService } from "../../engine/debugger/trace-service";
import { serveInNode } from "../../engine/sandbox/node-worker";
import { builtFile } from "../system/installation";

serveInNode(traceService, builtFile("quickjs.wasm"));
