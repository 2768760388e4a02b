import { render } from "preact";
import { App } from "./app";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/player.css";
import { restoreTheme } from "./ui/top-bar";

restoreTheme();
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
