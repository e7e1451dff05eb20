/** Starts the page. docs/reference/architecture.md says which way the folders' imports point. */

import "./state/python"; // First, so that Python loads while the rest is drawn.
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board-screen.css";
import { render } from "preact";
import { loadMessages } from "./language/messages";
import { App } from "./shell/App";
import { returnToLastVisit } from "./shell/visit";
import { followAddress } from "./state/puzzle";
import { migrate } from "./storage/migrate/migrate";

migrate();
returnToLastVisit();
followAddress();
loadMessages().then(() => render(<App />, document.body));
