// For code that comes compiled. The build leaves the compiler, most of the download, out of this one.
import { gameService } from "../../engine/sandbox/game-service";
import { serveInBrowser } from "./serve";

serveInBrowser(gameService);
