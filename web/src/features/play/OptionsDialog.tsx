import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Options } from "../../core/record";
import { referee } from "../../core/referee";
import type { Names } from "../../core/storage/save";
import { HUMAN } from "../../core/storage/save";
import type { GameModule } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { useLifetime, useLoaded } from "../../ui/hooks";

interface Props {
  game: GameModule;
  title: string;
  label: string;
  options: Options;
  /** Null where the players do not choose who starts. */
  names: Names | null;
  /** What would be lost by going on. */
  warning?: string | false;
  /** The other player is the computer, so it matters who has the winning side of a solved board. */
  showsOutlook?: boolean;
  mustEnd?: boolean;
  onChoose(options: Options): void;
  onClose(): void;
}

function Outlook({ game, options }: Pick<Props, "game" | "options">) {
  const closed = useLifetime((signal) => signal);
  // It is only a remark, so a refusal leaves it unsaid.
  const ask = () => referee.outlook(game.name, options, closed).catch(() => null);
  const winner = useLoaded(JSON.stringify(options), ask) ?? null;
  return (
    <p class="outlook" role="status">
      {winner !== null && t(winner === HUMAN ? "play.outlook.you" : "play.outlook.computer")}
    </p>
  );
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
      {game.options && (
        <game.options.Form options={options} onChange={setOptions} names={names} mustEnd={!!given.mustEnd} />
      )}
      {given.showsOutlook && game.options && !game.options.areExtras && (
        <Outlook game={game} options={options} />
      )}
    </Dialog>
  );
}
