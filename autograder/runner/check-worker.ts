import { serveInNode } from "../../engine/sandbox/node-worker";
import { builtFile } from "../workspace/installation";
import { checkService } from "./check-service";

serveInNode(checkService, builtFile("quickjs.wasm"));
