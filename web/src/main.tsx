import { render } from "preact";
import { App } from "./shell/App";
import { followHistory } from "./shell/router";
import { loadSettings } from "./storage/settings";

loadSettings();
followHistory();
render(<App />, document.getElementById("app") ?? document.body);
