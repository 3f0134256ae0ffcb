// Sets, corrects or restores one table's result.
import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { other, SEATS } from "../../../core/record";
import type { TableView } from "../../../core/wire";
import { Dialog } from "../../../ui/Dialog";
import { Choices } from "../../../ui/fields";
import { say } from "../../../ui/notice";
import type { NightAct } from "../night/nightSession";
import { nameInText, scoreOf } from "../night/words";
import type { DeskProps } from "./props";

interface Props extends DeskProps {
  round: number;
  number: number;
}

interface Ruling {
  label: string;
  act: NightAct;
  /** It is how the table stands already. */
  holds: boolean;
}

function rulingsFor({ night, round, number }: Props, { players, result, played }: TableView): Ruling[] {
  const where = { round, table: number };
  const names = players.map((player) => nameInText(night, player));
  const rulings: Ruling[] = [
    ...SEATS.map<Ruling>((winner) => ({
      label: t("club.decide.wins", { name: names[winner] ?? "" }),
      act: { type: "set_result", ...where, winner },
      holds: result?.by === "organiser" && result.winner === winner,
    })),
    ...SEATS.map<Ruling>((seat) => ({
      label: t("club.decide.forfeits", { name: names[seat] ?? "" }),
      act: { type: "forfeit", ...where, seat },
      holds: result?.by === "forfeit" && result.winner === other(seat),
    })),
    {
      label: t("club.decide.neither"),
      act: { type: "set_result", ...where, winner: null },
      holds: result?.winner === null && result.by !== "unfinished",
    },
  ];
  if (!played || played.winner === null) return rulings;
  const score = scoreOf(played);
  const values = {
    name: names[played.winner] ?? "",
    for: score[played.winner],
    against: score[other(played.winner)],
  };
  const asPlayed: Ruling = {
    label: t("club.decide.asPlayed", values),
    act: { type: "restore_result", ...where },
    holds: result?.by === played.by,
  };
  return [asPlayed, ...rulings];
}

export function ResultDialog(props: Props) {
  const { night, round, number, act, close } = props;
  // By its label, because the list grows if the game ends while the dialog is open.
  const [picked, setPicked] = useState<string>();
  const table = night.rounds[round - 1]?.tables[number - 1];
  if (!table) return null;
  const rulings = rulingsFor(props, table);
  const chosen = rulings.find(({ label, holds }) => (picked ? label === picked : holds));
  const run = () => (chosen ? chosen.holds || act(chosen.act) : say(t("club.decide.nothing")));
  return (
    <Dialog
      title={t("room.subtitle.club", { round, table: number })}
      onClose={close}
      confirm={{ label: t("button.confirm"), run, risky: !table.result }}
    >
      {!table.result && <p class="banner warning">{t("club.decide.ends")}</p>}
      {round < night.rounds.length && <p class="quiet">{t("club.decide.earlier")}</p>}
      <div class="rulings">
        <Choices
          legend={t("club.result")}
          value={chosen?.label}
          onChange={setPicked}
          choices={rulings.map(({ label }) => ({ value: label, label }))}
        />
      </div>
    </Dialog>
  );
}
