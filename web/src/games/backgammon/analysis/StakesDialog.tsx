import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { range } from "../../../core/range";
import { SEATS } from "../../../core/record";
import type { Seat } from "../../../core/wire";
import { Dialog } from "../../../ui/Dialog";
import { Checkbox, Choices, NumberField } from "../../../ui/fields";
import { options } from "../options";
import type { BackgammonOptions, Terms } from "../wire";
import { CENTRED, type Setup } from "./setup";
import { seatNames } from "./words";

type Stakes = Pick<Setup, "terms" | "cube">;

const CUBE_FACES = range(7).map((doublings) => 2 ** doublings);

/** An id's match may be to thousands, and a list of them all would freeze the page. */
const MOST_SCORES = 100;

const scoresIn = (length: number, present: number): number[] =>
  [...new Set([present, ...range(Math.min(length, MOST_SCORES), Math.max(length - MOST_SCORES, 0))])].sort(
    (a, b) => a - b,
  );

const mayBeCrawford = ({ length, score }: Terms): boolean => length > 1 && score.includes(length - 1);
const hasCube = (terms: Terms | null): boolean => !!terms && !terms.crawford && terms.length !== 1;

/** Without whatever a change has left with no meaning. */
function tidied({ terms, cube }: Stakes): Stakes {
  if (!terms) return { terms, cube: CENTRED };
  const within = (points: number) => Math.min(points, Math.max(terms.length - 1, 0));
  const scored: Terms = { ...terms, score: [within(terms.score[0]), within(terms.score[1])] };
  scored.crawford &&= mayBeCrawford(scored);
  return { terms: scored, cube: hasCube(scored) ? { ...cube, doubles: 0 } : CENTRED };
}

export function StakesDialog(props: { stakes: Stakes; onChange(stakes: Stakes): void; onClose(): void }) {
  const [{ terms, cube }, setStakes] = useState(() => tidied(props.stakes));
  const change = (changes: Partial<Stakes>) => setStakes(tidied({ terms, cube, ...changes }));
  const choose = ({ match }: BackgammonOptions) =>
    change({ terms: match ? { score: [0, 0], crawford: false, ...terms, jacoby: false, ...match } : null });
  const rescore = (now: Terms, seat: Seat, points: number) =>
    change({ terms: { ...now, score: seat ? [now.score[0], points] : [points, now.score[1]] } });
  return (
    <Dialog
      title={t("backgammon.analysis.stakes.title")}
      onClose={props.onClose}
      confirm={{ label: t("button.confirm"), run: () => props.onChange({ terms, cube }) }}
    >
      <options.Form options={terms ? { match: terms } : {}} names={seatNames()} onChange={choose} />
      {!!terms?.length && (
        <>
          <div class="field-row">
            {SEATS.map((seat) => (
              <NumberField
                key={seat}
                label={t("backgammon.analysis.score", { seat })}
                values={scoresIn(terms.length, terms.score[seat])}
                value={terms.score[seat]}
                onChange={(points) => rescore(terms, seat, points)}
              />
            ))}
          </div>
          <Checkbox
            label={t("backgammon.analysis.crawford")}
            value={terms.crawford}
            disabled={!mayBeCrawford(terms)}
            onChange={(crawford) => change({ terms: { ...terms, crawford } })}
          />
        </>
      )}
      {hasCube(terms) && (
        <>
          <Choices
            legend={t("backgammon.analysis.owner")}
            value={cube.owner}
            onChange={(owner) =>
              change({ cube: owner === null ? CENTRED : { ...cube, owner, value: Math.max(cube.value, 2) } })
            }
            choices={[
              { value: null, label: t("backgammon.analysis.centred") },
              ...SEATS.map((seat) => ({ value: seat, label: t("backgammon.seat", { seat }) })),
            ]}
          />
          <NumberField
            label={t("backgammon.analysis.value")}
            values={[...new Set([...CUBE_FACES, cube.value])]}
            value={cube.value}
            onChange={(value) =>
              change({ cube: value > 1 ? { ...cube, value, owner: cube.owner ?? 0 } : CENTRED })
            }
          />
        </>
      )}
    </Dialog>
  );
}
