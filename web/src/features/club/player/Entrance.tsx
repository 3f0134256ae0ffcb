// For a browser that is none of the night's players.
import { useState } from "preact/hooks";
import { refusalText, t } from "../../../core/messages";
import { settings } from "../../../core/storage/settings";
import { LONGEST_NICKNAME, MOST_NIGHT_PLAYERS, type NightView } from "../../../core/wire";
import type { GameModule } from "../../../table/contract/game";
import { TextField } from "../../../ui/fields";
import { PaceTerms } from "../../rooms/pace/PaceFields";
import type { Entrant } from "../night/useEntrant";
import { winnersText } from "../night/words";
import { News } from "../parts/News";
import { useRequest } from "../parts/useRequest";

interface Props {
  night: NightView;
  game: GameModule;
  entrant: Entrant;
}

function JoinForm({ night, game, entrant }: Props) {
  const [name, setName] = useState(settings.value.nickname);
  const { busy, warning, submit } = useRequest(() => entrant.join(name));
  return (
    <form class="night-card" onSubmit={submit}>
      <h2>{t("club.join.title")}</h2>
      <TextField label={t("club.yourName")} longest={LONGEST_NICKNAME} value={name} onChange={setName} />
      {warning}
      <button type="submit" class="primary" aria-disabled={busy}>
        {t("room.join")}
      </button>
      <p class="quiet pace-terms">{t("club.join.detail", { late: night.stage !== "entry" })}</p>
      <PaceTerms game={game} options={night.options} pace={night.pace} />
    </form>
  );
}

function whyShut({ stage, entry_open, players }: NightView): string | null {
  if (stage === "finished") return "night_over";
  if (!entry_open) return "entry_closed";
  return players.length >= MOST_NIGHT_PLAYERS ? "night_full" : null;
}

export function Entrance(props: Props) {
  const { night, entrant } = props;
  const [startsAfresh, setStartsAfresh] = useState(false);
  const { role } = entrant;
  const shut = whyShut(night);
  if (shut === "night_over") return <News title={t("club.over")} detail={winnersText(night)} />;
  if ((role === "moved" || role === "removed") && !startsAfresh)
    return (
      <News title={t(`club.${role}`)} detail={t(`club.${role}.detail`)}>
        {!shut && (
          <button type="button" onClick={() => setStartsAfresh(true)}>
            {t("club.joinAfresh")}
          </button>
        )}
      </News>
    );
  return shut ? <News title={t("club.shut")} detail={refusalText(shut)} /> : <JoinForm {...props} />;
}
