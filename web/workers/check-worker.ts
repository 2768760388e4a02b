import { checkService } from "../../autograder/runner/check-service";
import { serveInBrowser } from "./serve";

serveInBrowser(checkService);
