import { computed } from "@preact/signals";
import { render } from "preact";
import { chosenLanguage, loadLanguage } from "../core/messages/loading";
import { resumeOffline } from "../core/offline";
import { provideChunks } from "../core/server/chunks";
import { loadSettings, settings } from "../core/storage/settings";
import { unreviewed } from "../core/storage/unreviewed";
import { takeUpGuideLanguage } from "../features/help/guideLanguage";
import { report } from "../ui/notice";
import { followHistory } from "../ui/router";
import { startSoundInTaps } from "../ui/sound";
import { guardTaps } from "../ui/taps";
import { applyThemes } from "../ui/theme";
import { App } from "./App";

provideChunks();
loadSettings();
resumeOffline();
takeUpGuideLanguage();
followHistory();
startSoundInTaps();
guardTaps();
settings.subscribe(applyThemes);
await loadLanguage();
computed(chosenLanguage).subscribe(() => void loadLanguage().catch(report));
render(<App />, document.getElementById("app") ?? document.body);
if (unreviewed.read())
  import("../features/library/background").then((work) => work.reviewInBackground(), report);
