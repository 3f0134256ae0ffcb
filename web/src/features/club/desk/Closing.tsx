// Ending a night, and deleting it.
import { t } from "../../../core/messages";
import { Refusal } from "../../../core/server/api";
import { Icon } from "../../../ui/Icon";
import { report } from "../../../ui/notice";
import { navigate } from "../../../ui/router";
import { forgetNight } from "../night/calls";
import { liveTables } from "../night/lookups";
import { Confirm } from "../parts/Confirm";
import type { DeskProps } from "./props";

function EndDialog({ night, act, close }: DeskProps) {
  return (
    <Confirm
      title={t("club.end.ask")}
      detail={t("club.end.detail", { tables: liveTables(night.rounds.at(-1)).length })}
      label={t("club.end")}
      run={() => act({ type: "end" })}
      onClose={close}
    />
  );
}

function DeleteDialog({ session, night, secret, close }: DeskProps) {
  const erase = async () => {
    await session.ask("delete", secret).catch((error: unknown) => {
      // An earlier try got through, and only its answer was lost.
      if (!(error instanceof Refusal && error.code === "unknown_event")) throw error;
    });
    navigate(`/${night.game}/club`, { replace: true });
    await forgetNight(night.code);
  };
  return (
    <Confirm
      title={t("club.delete.ask")}
      detail={t("club.delete.detail")}
      label={t("club.delete")}
      run={() => erase().catch(report)}
      onClose={close}
    />
  );
}

export function Closing({ night, open }: DeskProps) {
  return (
    <div class="button-row">
      {night.rounds.length > 0 && night.stage !== "finished" && (
        <button type="button" onClick={() => open((now) => <EndDialog {...now} />)}>
          <Icon name="flag" />
          {t("club.end")}
        </button>
      )}
      <button type="button" onClick={() => open((now) => <DeleteDialog {...now} />)}>
        <Icon name="bin" />
        {t("club.delete")}
      </button>
    </div>
  );
}
