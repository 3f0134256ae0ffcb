import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { sameJson } from "../../../core/record";
import type { Names } from "../../../core/storage/save";
import type { GameModule } from "../../../table/contract/game";
import { optionsOf } from "../../../table/contract/options";
import { Dialog } from "../../../ui/Dialog";
import { PaceFields, paceFor } from "../pace/PaceFields";
import type { RoomState } from "../roomState";
import type { RoomSession } from "../session/roomSession";

interface Props {
  game: GameModule;
  session: RoomSession;
  state: RoomState;
  names: Names;
  onClose(): void;
}

/** What the host may change alone, until a guest has joined. */
export function ArrangeDialog({ game, session, state, names, onClose }: Props) {
  const [options, setOptions] = useState(optionsOf(game, state.record.options));
  const [chosen, setPace] = useState(state.room.pace);
  const run = () => {
    const pace = paceFor(chosen, options);
    if (sameJson(pace, state.room.pace)) session.send({ type: "offer", options });
    else session.arrange(options, pace);
  };
  return (
    <Dialog
      title={t("room.newRound")}
      onClose={onClose}
      confirm={{ label: t("play.newGame.start", { replaces: false }), run }}
    >
      {game.options && <game.options.Form options={options} onChange={setOptions} names={names} />}
      <PaceFields game={game} options={options} pace={chosen} onChange={setPace} />
    </Dialog>
  );
}
