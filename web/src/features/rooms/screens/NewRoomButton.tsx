import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalText, t } from "../../../core/messages";
import type { Options } from "../../../core/record";
import { Refusal } from "../../../core/server/api";
import { isCalledOff } from "../../../core/server/patience";
import { settings } from "../../../core/storage/settings";
import type { GameModule } from "../../../table/contract/game";
import { optionsOf } from "../../../table/contract/options";
import { useLifetime } from "../../../ui/hooks";
import { roomTroubleText } from "../../../ui/Loading";
import { navigate } from "../../../ui/router";
import { OptionsDialog } from "../../play/OptionsDialog";

export function NewRoomButton(props: { game: GameModule; class: string; children: ComponentChildren }) {
  const { game } = props;
  const closed = useLifetime((signal) => signal);
  const [state, setState] = useState<{ asking?: boolean; making?: boolean; refusal?: string }>({});
  const asks = game.options && !game.options.areExtras;
  const options = optionsOf(game, asks && settings.value.options[game.name]);

  const create = async (chosen: Options) => {
    setState({ making: true });
    try {
      const { createRoom } = await import("../session/calls");
      navigate(`/room/${await createRoom(game.name, chosen, closed)}`);
    } catch (error) {
      const code = error instanceof Refusal ? error.code : "unknown";
      setState(isCalledOff(error) ? {} : { refusal: refusalText(code) });
    }
  };
  const trouble = (state.making && roomTroubleText()) || state.refusal;
  return (
    <>
      <button
        type="button"
        class={props.class}
        disabled={state.making}
        onClick={() => (asks ? setState({ asking: true }) : create(options))}
      >
        {props.children}
      </button>
      {trouble && (
        <p class="banner warning" role="alert">
          {trouble}
        </p>
      )}
      {state.asking && (
        <OptionsDialog
          game={game}
          title={t("mode.room")}
          label={t("room.create")}
          options={options}
          names={[t("play.you"), t("room.friend")]}
          onClose={() => setState({})}
          onChoose={create}
        />
      )}
    </>
  );
}
