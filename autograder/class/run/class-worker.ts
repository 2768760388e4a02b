import { serveInNode } from "../../../engine/sandbox/node-worker";
import { checkServiceWith } from "../../runner/check-service";
import { builtFile } from "../../workspace/installation";
import { Errands, type Errand } from "../report/errands";

const errands = new Errands();

serveInNode(
  checkServiceWith((request, tools) => errands.run(request.errand as Errand, request, tools)),
  builtFile("quickjs.wasm"),
);
