import { useId, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Draw } from "../../core/wire";
import { Dialog } from "../../ui/Dialog";

interface Props {
  draw: Draw;
  names: Names;
  /** Each side throws one die. */
  opening: boolean;
  /** With no values, the browser rolls. */
  onRoll(values?: number[]): void;
  onClose(): void;
}

export function OwnDiceDialog({ draw, names, opening, onRoll, onClose }: Props) {
  const group = useId();
  const [values, setValues] = useState<number[]>(Array(draw.count).fill(0));
  const nextTyped = useRef(0);
  const faces = Array.from({ length: draw.sides }, (_, at) => at + 1);
  const set = (die: number, face: number) => {
    setValues((now) => now.with(die, face));
    nextTyped.current = (die + 1) % draw.count;
  };
  const type = ({ key }: KeyboardEvent) => {
    const [die, face] = [nextTyped.current, Number(key)];
    if (!faces.includes(face)) return;
    set(die, face);
    // The focus follows, so that a screen reader says what was entered.
    document.getElementsByName(`${group}-${die}`)[face - 1]?.focus();
  };
  return (
    <Dialog
      title={t("ownDice.title", { opening, name: names[draw.seat ?? 0] })}
      onClose={onClose}
      confirm={{ label: t("button.confirm"), run: () => onRoll(values) }}
    >
      <div class="own-dice">
        <p class="quiet">{t("ownDice.how")}</p>
        {values.map((value, die) => (
          <fieldset key={die} onKeyDown={type}>
            <legend>{opening ? names[die] : t("ownDice.die", { number: die + 1 })}</legend>
            <div class="choices">
              {faces.map((face) => (
                <label key={face}>
                  <input
                    type="radio"
                    name={`${group}-${die}`}
                    required
                    checked={face === value}
                    onChange={() => set(die, face)}
                  />
                  {face}
                </label>
              ))}
            </div>
          </fieldset>
        ))}
        <button type="button" onClick={() => onRoll()}>
          {t("ownDice.random")}
        </button>
      </div>
    </Dialog>
  );
}
