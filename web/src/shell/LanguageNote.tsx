import { language, t } from "../messages";
import { chosenLanguage } from "../messages/loading";
import { serverTrouble } from "../patience";

/** Says why the page does not yet speak the language that was picked. */
export function LanguageNote() {
  if (!serverTrouble.value || chosenLanguage() === language()) return null;
  return (
    <p class="banner warning" role="alert">
      {t("setting.language.waiting")}
    </p>
  );
}
