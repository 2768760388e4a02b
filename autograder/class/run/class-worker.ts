import { serveInNode } from "../../../engine/sandbox/node-worker";
import { checkServiceWith } from "../../runner/check-service";
import { builtFile } from "../../workspace/installation";
import { ReportTaskRunner, type ReportTask } from "../report/report-tasks";

const tasks = new ReportTaskRunner();

serveInNode(
  checkServiceWith((request, tools) => tasks.run(request.errand as ReportTask, request, tools)),
  builtFile("quickjs.wasm"),
);
