import { serveInNode } from "../../../engine/sandbox/node-worker";
import { checkService } from "../../runner/check-service";
import { readFromDisk } from "../../runner/read-from-disk";
import { builtFile } from "../../workspace/installation";
import { ReportTaskRunner, type ReportTask } from "../report/report-tasks";

const tasks = new ReportTaskRunner();

serveInNode(
  checkService(readFromDisk, (request, tools) =>
    tasks.run(request.errand as ReportTask, request, tools),
  ),
  builtFile("quickjs.wasm"),
);
