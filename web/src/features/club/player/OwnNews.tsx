import { t } from "../../../core/messages";
import { other } from "../../../core/record";
import type { NightView } from "../../../core/wire";
import { isRuled, liveTables, type Placed, placeAt } from "../night/lookups";
import type { Own } from "../night/useEntrant";
import { nameInText, winnersText } from "../night/words";
import { News } from "../parts/News";

type Words = [title: string, detail: string];

function whatNext(night: NightView): string {
  const tables = liveTables(night.rounds.at(-1)).length;
  const isLast = night.rounds.length >= night.planned_rounds;
  const playing = tables ? t("club.stillPlaying", { tables }) : "";
  return `${playing} ${t(isLast ? "club.next.final" : "club.next.table")}`.trim();
}

function finalWords(night: NightView, own: Own): Words {
  const rank = night.standings.find(({ player }) => player === own.id)?.rank;
  const place = rank && night.rounds.length ? t("club.yourPlace", { rank, of: night.players.length }) : "";
  return [t("club.over"), `${winnersText(night)} ${place}`];
}

function wordsFor(night: NightView, own: Own, placed: Placed | undefined): Words {
  const round = night.rounds.at(-1);
  if (night.stage === "finished") return finalWords(night, own);
  if (own.withdrawn) return [t("club.youWithdrew"), t("club.youWithdrew.detail")];
  if (!round) return [t("club.youAreIn"), t("club.next.table")];
  if (!placed) {
    if (round.bye !== own.id) return [t("club.noTable"), whatNext(night)];
    return [
      t("club.yourBye"),
      `${t("club.yourBye.detail", { points: night.bye_points })} ${whatNext(night)}`,
    ];
  }
  const { table, seat } = placed;
  if (!table.result)
    return [
      t("room.subtitle.club", { round: round.number, table: table.number }),
      `${t("club.against", { name: nameInText(night, table.players[other(seat)]) })} ${night.pace.clock ? t("club.clockRuns") : ""}`.trim(),
    ];
  const how = isRuled(table) ? t("club.ruled", { absent: table.result.winner === null }) : "";
  return [
    t("club.yourResult", { won: table.result.winner === seat, round: round.number }),
    `${how} ${whatNext(night)}`.trim(),
  ];
}

export function OwnNews({ night, own, show }: { night: NightView; own: Own; show(placed: Placed): void }) {
  const placed = placeAt(night.rounds.at(-1), own.id);
  const [title, detail] = wordsFor(night, own, placed);
  const result = placed?.table.result;
  return (
    <News title={title} detail={detail}>
      {placed && !isRuled(placed.table) && (
        <button type="button" class={result ? undefined : "primary"} onClick={() => show(placed)}>
          {t(result && result.by !== "unfinished" ? "club.toGame" : "club.toTable")}
        </button>
      )}
    </News>
  );
}
