import { serveInNode } from "../../engine/sandbox/node-worker";
import { builtFile } from "../workspace/installation";
import { checkService } from "./check-service";
import { readFromDisk } from "./read-from-disk";

serveInNode(checkService(readFromDisk), builtFile("quickjs.wasm"));
