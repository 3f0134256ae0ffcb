import { language, t } from "../core/messages";
import { chosenLanguage } from "../core/messages/loading";
import { serverTrouble } from "../core/server/patience";

/** Says why the page does not yet speak the language that was picked. */
export function LanguageNote() {
  if (!serverTrouble.value || chosenLanguage() === language()) return null;
  return (
    <p class="banner warning" role="alert">
      {t("setting.language.waiting")}
    </p>
  );
}
