import { gameService } from "../../engine/sandbox/game-service";
import { serveInBrowser } from "./serve";

serveInBrowser(gameService);
