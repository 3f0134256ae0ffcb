import { useMemo } from "preact/hooks";
import { t } from "../../../core/messages";
import { other } from "../../../core/record";
import type { Seat } from "../../../core/wire";
import { pipsOf } from "../turn";
import { knownSetup } from "./ids";
import type { Props } from "./props";
import { SettingUp } from "./SettingUp";
import { Stepping } from "./Stepping";

export function Desk(props: Props) {
  const { game, id, frame, near } = props;
  const setup = useMemo(() => knownSetup(id), [id]);
  const { terms } = setup;
  const actor = setup.cube.doubles ? other(setup.seat) : setup.seat;
  const player = (seat: Seat) => (
    <div class={`player ${seat === near ? "near" : "far"}`} aria-current={seat === actor}>
      <game.SeatMark seat={seat} />
      <p>
        <span class="name">{t("backgammon.seat", { seat })}</span>
        {!!terms?.length && (
          <span class="match-score">
            <b>{terms.score[seat]}</b>/{terms.length}
          </span>
        )}
      </p>
      <p>
        <span class="detail">{t("backgammon.pips", { pips: pipsOf(setup.checkers[seat]) })}</span>
        {seat === actor && <span class="to-play">{t("play.toPlay")}</span>}
      </p>
    </div>
  );
  return (
    <>
      {player(other(near))}
      {player(near)}
      {frame && !props.settingUp ? (
        <Stepping {...props} setup={setup} frame={frame} />
      ) : (
        <SettingUp {...props} setup={setup} />
      )}
    </>
  );
}
