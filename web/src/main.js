/**
 * Starts the page. Importing the session sets Python loading before anything is drawn.
 * Imports point one way: runtime → state → board → ui → views → features → shell → here.
 */

import { startFiles } from "./features/files.js";
import { startCaption } from "./shell/caption.js";
import { startHeader } from "./shell/header.js";
import { startInputs } from "./shell/inputs.js";
import { startStage } from "./shell/stage.js";
import { startStatus } from "./shell/status.js";
import { startTabs } from "./shell/tabs.js";

startHeader();
startInputs();
startTabs();
startStage();
startCaption();
startStatus();
startFiles();
