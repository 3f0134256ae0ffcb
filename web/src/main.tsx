import { computed } from "@preact/signals";
import { render } from "preact";
import { chosenLanguage, loadTexts } from "./messages/loading";
import { App } from "./shell/App";
import { followHistory } from "./shell/router";
import { guardTaps } from "./shell/taps";
import { applyTheme } from "./shell/theme";
import { loadSettings, settings } from "./storage/settings";

loadSettings();
followHistory();
guardTaps();
settings.subscribe(({ theme }) => applyTheme(theme));
await loadTexts();
computed(chosenLanguage).subscribe(() => void loadTexts());
render(<App />, document.getElementById("app") ?? document.body);
