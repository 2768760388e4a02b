import { serveInNode } from "../../engine/sandbox/node-worker";
import { builtFile } from "../system/installation";
import { checkService } from "./check-service";
import { readFromDisk } from "./read-from-disk";

serveInNode(checkService(readFromDisk), builtFile("quickjs.wasm"));
