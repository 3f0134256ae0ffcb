import { serverTrouble } from "../api";
import { t } from "../messages";

export function Loading() {
  return (
    <main class="loading">
      <p role="status">{serverTrouble.value ? t(`trouble.${serverTrouble.value}`) : t("site.loading")}</p>
    </main>
  );
}
