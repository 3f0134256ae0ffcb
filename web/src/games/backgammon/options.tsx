import { t } from "../../core/messages";
import { range } from "../../core/range";
import type { GameOptions, OptionsProps } from "../../table/contract/options";
import { Checkbox, Choices, NumberField } from "../../ui/fields";
import type { Backgammon } from "./types";
import { type BackgammonOptions, LONGEST_MATCH } from "./wire";

const USUAL_LENGTH = 5;
const KINDS = ["single", "match", "session"] as const;

function complete(given: unknown): BackgammonOptions {
  const { length, jacoby } = (given as BackgammonOptions | undefined)?.match ?? {};
  if (length === undefined || !range(LONGEST_MATCH + 1).includes(length)) return {};
  return { match: length ? { length } : { length, jacoby: jacoby === true } };
}

const kindOf = ({ match }: BackgammonOptions): (typeof KINDS)[number] =>
  match ? (match.length ? "match" : "session") : "single";

function Form({ options, onChange, mustEnd }: OptionsProps<Backgammon>) {
  const { match } = options;
  const lengths = { single: undefined, match: USUAL_LENGTH, session: 0 };
  const kinds = KINDS.filter((kind) => !mustEnd || kind !== "session");
  const change = (length?: number, jacoby?: boolean) => onChange(complete({ match: { length, jacoby } }));
  return (
    <>
      <Choices
        legend={t("backgammon.play")}
        value={kindOf(options)}
        onChange={(kind) => change(lengths[kind])}
        choices={kinds.map((value) => ({ value, label: t("backgammon.play.kind", { kind: value }) }))}
      />
      <div class="match-options">
        <p class="quiet">{t("backgammon.play.detail", { kind: kindOf(options) })}</p>
        {match &&
          (match.length ? (
            <NumberField
              label={t("backgammon.play.length")}
              values={range(LONGEST_MATCH, 1)}
              value={match.length}
              onChange={change}
            />
          ) : (
            <Checkbox
              label={t("backgammon.play.jacoby")}
              detail={t("backgammon.play.jacoby.detail")}
              value={!!match.jacoby}
              onChange={(jacoby) => change(0, jacoby)}
            />
          ))}
      </div>
    </>
  );
}

export const options: GameOptions<Backgammon> = {
  Form,
  complete,
  text: (chosen) =>
    t("backgammon.options", {
      kind: kindOf(chosen),
      length: chosen.match?.length ?? 0,
      jacoby: !!chosen.match?.jacoby,
    }),
  areExtras: true,
};
