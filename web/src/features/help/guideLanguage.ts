import { LANGUAGES } from "../../core/messages";
import { chosenLanguage } from "../../core/messages/loading";
import { changeSettings } from "../../core/storage/settings";

/** A guide's links name its language. It becomes the player's, and leaves the address so that they can change it. */
export function takeUpGuideLanguage(): void {
  const address = new URL(location.href);
  const language = address.searchParams.get("lang");
  if (language === null) return;
  if (Object.hasOwn(LANGUAGES, language) && language !== chosenLanguage()) changeSettings({ language });
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
