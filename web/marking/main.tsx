import { render } from "preact";
import { messageOf } from "../../engine/core/fault";
import "../styles/base.css";
import "../styles/editor.css";
import "../styles/player.css";
import "../styles/workbench.css";
import { Message } from "../ui/message";
import { restoreTheme } from "../ui/top-bar";
import { Marking } from "./marking";
import { MarkingPage } from "./marking-page";
import "./marking.css";

restoreTheme();
const root = document.getElementById("app") as HTMLElement;
void Marking.open()
  .then(
    (marking) => <MarkingPage marking={marking} />,
    (error) => <Message title="Not loaded">{messageOf(error)}</Message>,
  )
  .then((page) => {
    root.replaceChildren();
    render(page, root);
  });
