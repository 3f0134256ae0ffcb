import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { report } from "../../../ui/notice";
import { liveTableOf } from "../night/lookups";
import type { NightProps } from "../night/nightSession";
import type { Own } from "../night/useEntrant";
import { Confirm } from "../parts/Confirm";

export function Withdrawal({ session, night, own }: NightProps & { own: Own }) {
  const [asking, setAsking] = useState(false);
  if (own.withdrawn || night.stage === "finished") return null;
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t("club.leave")}
      </button>
      {asking && (
        <Confirm
          title={t("club.leave.ask")}
          detail={t("club.leave.detail", { playing: !!liveTableOf(night, own.id) })}
          label={t("club.leave")}
          run={() => session.act(own.secret, { type: "withdraw", player: own.id }).catch(report)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
