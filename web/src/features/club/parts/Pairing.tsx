import type { ComponentChildren } from "preact";
import { t } from "../../../core/messages";
import { SEATS } from "../../../core/record";
import type { NightView, RoundView, Seat, TableView } from "../../../core/wire";
import { nameIn } from "../night/lookups";
import { nameInText, namesInText, resultNote, scoreOf } from "../night/words";

/** How a result came about is said once, beside the winner if there is one. */
function noteOn({ result, seated }: TableView, seat: Seat): string {
  if (!result) return seated[seat] ? "" : t("club.notSeated");
  return (result.winner ?? 0) === seat ? resultNote(result) : "";
}

function Side({ night, table, seat }: { night: NightView; table: TableView; seat: Seat }) {
  const { result } = table;
  const won = result?.winner === seat;
  const note = noteOn(table, seat);
  return (
    <p class={won ? "side won" : "side"}>
      <span class="who">
        <bdi>{nameIn(night, table.players[seat])}</bdi> {note && <small>{note}</small>}
      </span>{" "}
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
