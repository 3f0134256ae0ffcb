import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../core/messages";
import type { Options } from "../../../core/record";
import type { Pace, TimeControl } from "../../../core/wire";
import type { GameModule } from "../../../table/contract/game";
import { Choices, NumberField } from "../../../ui/fields";
import { kindOfPace, PLAIN, paceTerms } from "./words";

const DELAYS = [0, 3, 5, 8, 10, 12, 15, 20, 30, 60];
const MINUTES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 15, 18, 20, 22, 25, 30, 45, 60, 90];
// As at tournaments: twelve seconds a turn, and two minutes for each point of a match.
const USUAL_DELAY = 12;
const MINUTES_A_POINT = 2;
const SINGLE_GAME_MINUTES = 3;

const lengthOf = (options: Options) => (options.match as { length: number } | undefined)?.length;

function usualClock(options: Options): TimeControl {
  const wanted = Math.max((lengthOf(options) ?? 0) * MINUTES_A_POINT, SINGLE_GAME_MINUTES);
  return { delay: USUAL_DELAY, reserve: 60 * (MINUTES.find((minutes) => minutes >= wanted) ?? wanted) };
}

/** A session has no end for a reserve to last until. */
export const paceFor = (pace: Pace, options: Options): Pace =>
  pace.clock && lengthOf(options) === 0 ? PLAIN : pace;

interface Props {
  game: GameModule;
  options: Options;
  pace: Pace;
  onChange(pace: Pace): void;
  allowsAnyTime?: boolean;
}

export function PaceTerms({ game, options, pace }: Pick<Props, "game" | "options" | "pace">) {
  return (
    <>
      {paceTerms(pace, options, !!game.dice).map((text) => (
        <p key={text} class="quiet pace-terms">
          {text}
        </p>
      ))}
    </>
  );
}

export function PaceFields({ game, options, onChange, allowsAnyTime = true, ...given }: Props) {
  const pace = paceFor(given.pace, options);
  const { clock } = pace;
  // A clock that the player has left as it came follows the length of the match.
  const usual = usualClock(options);
  const usualBefore = useRef(usual);
  useEffect(() => {
    const { reserve } = usualBefore.current;
    if (clock?.reserve === reserve && reserve !== usual.reserve)
      onChange({ ...pace, clock: { ...clock, reserve: usual.reserve } });
    usualBefore.current = usual;
  }, [usual.reserve]);
  const paces = {
    plain: PLAIN,
    ...(lengthOf(options) !== 0 && { clock: { ...PLAIN, clock: usual } }),
    ...(allowsAnyTime && { anyTime: { ...PLAIN, any_time: true } }),
  };
  const kinds = Object.keys(paces) as (keyof typeof paces)[];
  return (
    <>
      <Choices
        legend={t("pace")}
        value={kindOfPace(pace)}
        onChange={(kind) => onChange(paces[kind] ?? PLAIN)}
        choices={kinds.map((value) => ({ value, label: t("pace.kind", { kind: value }) }))}
      />
      {clock && (
        <div class="time-control">
          <NumberField
            label={t("pace.delay")}
            values={DELAYS}
            value={clock.delay}
            onChange={(delay) => onChange({ ...pace, clock: { ...clock, delay } })}
          />
          <NumberField
            label={t("pace.reserve", { match: !!options.match })}
            values={MINUTES}
            value={clock.reserve / 60}
            onChange={(minutes) => onChange({ ...pace, clock: { ...clock, reserve: minutes * 60 } })}
          />
        </div>
      )}
      {kindOfPace(pace) === "plain" && <p class="quiet pace-terms">{t("pace.plain.terms")}</p>}
      <PaceTerms game={game} options={options} pace={pace} />
    </>
  );
}
