import { useState } from "preact/hooks";
import type { GameModule } from "../games/module";
import type { Options } from "../record";
import { Dialog } from "../shell/Dialog";
import type { Names } from "../storage/save";

interface Props {
  game: GameModule;
  title: string;
  label: string;
  options: Options;
  /** Null where the players do not choose who starts. */
  names: Names | null;
  /** What would be lost by going on. */
  warning?: string | false;
  onChoose(options: Options): void;
  onClose(): void;
}

/** Asks how the next game is to be set up. */
export function OptionsDialog({ game, title, label, names, warning, onChoose, onClose, ...given }: Props) {
  const [options, setOptions] = useState(given.options);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      confirm={{ label, run: () => onChoose(options), risky: !!warning }}
    >
      {warning && <p class="banner warning">{warning}</p>}
      {game.OptionsForm && <game.OptionsForm options={options} onChange={setOptions} names={names} />}
    </Dialog>
  );
}
