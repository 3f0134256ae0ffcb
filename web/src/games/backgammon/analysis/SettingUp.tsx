// The board and the buttons for setting a position up.
import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { other, SEATS } from "../../../core/record";
import { CommandButton } from "../../../table/layout/Layout";
import { Choices } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import type { Checkers } from "../types";
import { DiceDialog } from "./DiceDialog";
import { idOf, knownSetup, START_ID } from "./ids";
import type { Props } from "./props";
import { type Brush, SetupBoard } from "./SetupBoard";
import { StakesDialog } from "./StakesDialog";
import { emptySide, type Setup } from "./setup";

export function SettingUp(props: Props & { setup: Setup }) {
  const { game, setup, near, settingUp, back } = props;
  const [brush, setBrush] = useState<Brush>(0);
  const [open, setOpen] = useState<"dice" | "stakes" | null>(null);
  const close = () => setOpen(null);
  /** A double that waits for its answer belongs to the position as it was. */
  const change = (changes: Partial<Setup>, slight = false) =>
    props.onChange(idOf({ ...setup, cube: { ...setup.cube, doubles: 0 }, ...changes }), slight);
  const lay = (checkers: Checkers) => () => change({ checkers });
  const commands = [
    back,
    {
      label: t("backgammon.analysis.turn"),
      icon: "flip",
      run: () => change({ seat: other(setup.seat) }, true),
    },
    { label: t("backgammon.analysis.dice"), icon: "dice", run: () => setOpen("dice") },
    { label: t("backgammon.analysis.stakes"), icon: "cup", run: () => setOpen("stakes") },
  ] as const;
  return (
    <>
      <div class="stage">
        <SetupBoard
          setup={setup}
          near={near}
          brush={settingUp ? brush : null}
          onBrush={setBrush}
          onChange={(checkers) => change({ checkers }, true)}
          onDice={() => setOpen("dice")}
        />
      </div>
      {props.children}
      {settingUp && (
        <div class="setup-tools">
          <Choices<Brush>
            legend={t("backgammon.analysis.brush")}
            value={brush}
            onChange={setBrush}
            choices={[
              ...SEATS.map((seat) => ({
                value: seat,
                label: t("backgammon.seat", { seat }),
                picture: <game.SeatMark seat={seat} />,
              })),
              { value: "remove", label: t("backgammon.analysis.remove"), picture: <Icon name="close" /> },
            ]}
          />
          <button type="button" onClick={lay([emptySide(), emptySide()])}>
            {t("backgammon.analysis.clear")}
          </button>
          <button type="button" onClick={lay(knownSetup(START_ID).checkers)}>
            {t("backgammon.analysis.start")}
          </button>
        </div>
      )}
      <div class="actions">
        {commands.map((command) => (
          <CommandButton key={command.icon} command={command} kind="minor" />
        ))}
        <CommandButton
          kind="primary"
          command={{
            label: t("analysis.done"),
            icon: "check",
            run: () => props.onSettingUp(false),
            disabled: !props.frame,
          }}
        />
      </div>
      {open === "dice" && (
        <DiceDialog dice={setup.dice} onPick={(dice) => change({ dice })} onClose={close} />
      )}
      {open === "stakes" && <StakesDialog stakes={setup} onChange={change} onClose={close} />}
    </>
  );
}
