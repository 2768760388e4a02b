import { serveInNode } from "../../../engine/sandbox/node-worker";
import { checkService } from "../../runner/check-service";
import { readFromDisk } from "../../runner/read-from-disk";
import { builtFile } from "../../system/installation";
import { ReportTaskRunner, type ReportTask } from "../report/report-tasks";

const tasks = new ReportTaskRunner();

serveInNode(
  checkService(readFromDisk, (request, tools) =>
    tasks.run(request.task as ReportTask, request, tools),
  ),
  builtFile("quickjs.wasm"),
);
