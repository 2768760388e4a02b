import { traceService } from "../../engine/debugger/trace-service";
import { serveInBrowser } from "./serve";

serveInBrowser(traceService);
