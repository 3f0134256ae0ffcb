import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../api";
import type { GameModule } from "../games/module";
import { refusalText, t } from "../messages";
import { isCalledOff, troubleText } from "../patience";
import { OptionsDialog } from "../play/OptionsDialog";
import type { Options } from "../record";
import { useLifetime } from "../shell/hooks";
import { navigate } from "../shell/router";
import { settings } from "../storage/settings";

export function NewRoomButton(props: { game: GameModule; class: string; children: ComponentChildren }) {
  const { game } = props;
  const closed = useLifetime((signal) => signal);
  const [state, setState] = useState<{ asking?: boolean; making?: boolean; refusal?: string }>({});
  const options = game.options(settings.value.options[game.name]);

  const create = async (chosen: Options) => {
    setState({ making: true });
    try {
      const { createRoom } = await import("./calls");
      navigate(`/room/${await createRoom(game.name, chosen, closed)}`);
    } catch (error) {
      const code = error instanceof Refusal ? error.code : "unknown";
      setState(isCalledOff(error) ? {} : { refusal: refusalText(code) });
    }
  };
  const trouble = (state.making && troubleText()) || state.refusal;
  return (
    <>
      <button
        type="button"
        class={props.class}
        disabled={state.making}
        onClick={() => (game.OptionsForm ? setState({ asking: true }) : create(options))}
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
