import type { ComponentChildren } from "preact";
import { t } from "../../../core/messages";
import { SEATS } from "../../../core/record";
import type { NightView, RoundView, Seat, TableView } from "../../../core/wire";
import { nameIn } from "../night/lookups";
import { nameInText, namesInText, resultNote, scoreOf } from "../night/words";

function Side({ night, table, seat }: { night: NightView; table: TableView; seat: Seat }) {
  const { result } = table;
  const won = result?.winner === seat;
  return (
    <p class={won ? "side won" : "side"}>
      <bdi>{nameIn(night, table.players[seat])}</bdi>{" "}
      {!result && !table.seated[seat] && <small>{t("club.notSeated")}</small>}
      {result && (won || (result.winner === null && !seat)) && <small>{resultNote(result)}</small>}{" "}
      {result && <b>{scoreOf(result)[seat]}</b>}
      {won && <span class="unseen"> {t("club.won")}</span>}
    </p>
  );
}

/** One table of a round. `children` are its buttons. */
export function Pairing(props: { night: NightView; table: TableView; children?: ComponentChildren }) {
  const { night, table } = props;
  return (
    <li class="pairing">
      <span class={table.result ? "table-number" : "table-number live"}>
        <span aria-hidden="true">{table.number}</span>
        <span class="unseen">{t("club.table", { table: table.number })}</span>
      </span>
      <div>
        {SEATS.map((seat) => (
          <Side key={seat} night={night} table={table} seat={seat} />
        ))}
      </div>
      {props.children}
    </li>
  );
}

export function SittingOut({ night, round: { bye, resting } }: { night: NightView; round: RoundView }) {
  if (bye === null && !resting.length) return null;
  return (
    <p class="sitting-out">
      {bye !== null && t("club.bye", { name: nameInText(night, bye) })}{" "}
      {resting.length > 0 && t("club.resting", { names: namesInText(night, resting) })}
    </p>
  );
}
