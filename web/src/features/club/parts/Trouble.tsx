import { t } from "../../../core/messages";
import { NOTICED_MS, troubleText } from "../../../core/server/patience";
import { useLasted } from "../../../ui/hooks";
import { notice } from "../../../ui/notice";
import type { NightSession } from "../night/nightSession";

/** A refusal, or what holds the night up. It floats, so that it is seen from anywhere and moves nothing. */
export function Trouble({ session }: { session: NightSession }) {
  const isCutOff = useLasted(session.feed.state.value !== "open", NOTICED_MS);
  const isSlow = useLasted(session.unanswered.value > 0, NOTICED_MS);
  const waiting = isSlow && (troubleText() ?? t("site.waiting"));
  const text = notice.value || waiting || (isCutOff && t("club.reconnecting"));
  return (
    <div class="night-trouble" role="alert">
      {text && <p class="banner warning">{text}</p>}
    </div>
  );
}
