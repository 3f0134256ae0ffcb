import { t } from "../../../core/messages";
import { drawValues } from "../../../core/random";
import { range } from "../../../core/range";
import { sameJson } from "../../../core/record";
import { Dialog } from "../../../ui/Dialog";
import type { Setup } from "./setup";

type Dice = Setup["dice"];

const FACES = 6;

export function randomDice(): Dice {
  const values = drawValues({ count: 2, sides: FACES, distinct: false });
  return [Math.max(...values), Math.min(...values)];
}

export function DiceDialog(props: { dice: Dice; onPick(dice: Dice): void; onClose(): void }) {
  const pick = (dice: Dice) => {
    props.onClose();
    props.onPick(dice);
  };
  const choice = (dice: Dice, label: string, gridArea: string) => (
    <button
      key={label}
      type="button"
      style={{ gridArea }}
      aria-pressed={sameJson(dice, props.dice)}
      onClick={() => pick(dice)}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={t("backgammon.analysis.dice")} onClose={props.onClose}>
      <div class="rolls">
        <button type="button" style={{ gridArea: "1 / 4 / 2 / 7" }} onClick={() => pick(randomDice())}>
          {t("backgammon.roll")}
        </button>
        {choice(null, t("backgammon.analysis.noDice"), "2 / 4 / 3 / 7")}
        {range(FACES, 1).flatMap((high) =>
          range(high, 1).map((low) => choice([high, low], `${high}-${low}`, `${high} / ${low}`)),
        )}
      </div>
    </Dialog>
  );
}
