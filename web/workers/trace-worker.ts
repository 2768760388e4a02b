import { traceService } from "../debugger/trace-service";
import { serveInBrowser } from "./serve";

serveInBrowser(traceService);
