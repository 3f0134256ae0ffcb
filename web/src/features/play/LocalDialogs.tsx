import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { SEATS } from "../../core/record";
import type { Names } from "../../core/storage/save";
import type { Level } from "../../core/wire";
import { LEVELS, LONGEST_NICKNAME } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { Choices, TextField } from "../../ui/fields";

interface Props {
  game: GameModule;
  onClose(): void;
}

export function LevelDialog(props: Props & { level: Level; onChoose(level: Level): void }) {
  const [level, setLevel] = useState(props.level);
  return (
    <Dialog
      title={t("play.difficulty")}
      onClose={props.onClose}
      confirm={{ label: t("button.confirm"), run: () => props.onChoose(level) }}
    >
      <Choices
        legend={t("play.difficulty.keeps")}
        value={level}
        onChange={setLevel}
        choices={LEVELS.map((value) => ({
          value,
          label: t(`level.${value}`),
          detail: t(`${props.game.name}.level.${value}`),
        }))}
      />
    </Dialog>
  );
}

/** A pasted name may bring tabs or other characters that show as nothing. */
const tidied = (name: string): string => name.replace(/[\s\p{Cc}\u200b]+/gu, " ").trim();

export function NicknamesDialog(props: Props & { names: Names; onChange(names: Names): void }) {
  const [names, setNames] = useState(props.names);
  return (
    <Dialog
      title={t("play.nicknames")}
      onClose={props.onClose}
      confirm={{
        label: t("button.confirm"),
        run: () => props.onChange([tidied(names[0]), tidied(names[1])]),
      }}
    >
      {SEATS.map((seat) => (
        <TextField
          key={seat}
          label={t(`${props.game.name}.seat`, { seat })}
          value={names[seat]}
          longest={LONGEST_NICKNAME}
          onChange={(name) => setNames((now) => (seat ? [now[0], name] : [name, now[1]]))}
        />
      ))}
    </Dialog>
  );
}
