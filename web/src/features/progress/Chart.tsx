// PR over time: a dot for each match, and a line through them. Under the picture is a slider, as in a review's graph.
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { capture } from "../../table/board/pointer";
import type { GameModule } from "../../table/contract/game";
import { pastAddress } from "../../ui/pastAddress";
import { Link } from "../../ui/router";
import { dayText } from "../library/names";
import { rateOf } from "../review/figures";
import { decimal } from "../review/words";
import { isEnough, type Sitting, WINDOW } from "./figures";

/** In percent of the picture. The left has room for the scale. */
const PLOT = { left: 10, right: 97, top: 8, bottom: 92 };

/** A round number above nearly every dot, so that one wild game does not flatten the rest. */
function topOf(sittings: Sitting[]): number {
  const telling = sittings.filter(({ losses }) => isEnough(losses));
  const rates = (telling.length ? telling : sittings)
    .map(({ losses }) => rateOf(losses) ?? 0)
    .sort((a, b) => a - b);
  const line = sittings.map(({ recent }) => (isEnough(recent) && rateOf(recent)) || 0);
  return Math.ceil(Math.max(1, rates[Math.floor(rates.length * 0.95)] ?? 0, ...line) / 4) * 4;
}

export function Chart({ game, sittings }: { game: GameModule; sittings: Sitting[] }) {
  const [picked, setPicked] = useState<number | null>(null);
  const last = sittings.length - 1;
  const at = Math.min(picked ?? last, last);
  const top = topOf(sittings);
  const x = (place: number) => PLOT.left + (PLOT.right - PLOT.left) * (last ? place / last : 0.5);
  const y = (rate: number | null) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.min(rate ?? 0, top)) / top;
  const pick = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - left) / width) * 100 - PLOT.left) / (PLOT.right - PLOT.left);
    setPicked(Math.max(0, Math.min(last, Math.round(share * last))));
  };
  const dot = (place: number) => `M${x(place)} ${y(rateOf((sittings[place] as Sitting).losses))}h0`;
  const line = sittings.flatMap(({ recent }, place) =>
    isEnough(recent) ? `${x(place)} ${y(rateOf(recent))}` : [],
  );
  const { first, time, losses } = sittings[at] as Sitting;
  const told = t("progress.sitting", {
    date: dayText(time),
    pr: decimal(rateOf(losses) ?? 0, 1),
    count: losses[1],
  });
  const levels = [0, top / 2, top];
  return (
    <figure class="progress-chart">
      <div class="graph">
        <input
          type="range"
          max={last}
          value={at}
          aria-label={t("progress.overTime")}
          aria-valuetext={told}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
        <svg
          aria-hidden="true"
          onPointerDown={(event) => capture(event) && pick(event)}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && pick(event)}
        >
          {levels.map((level) => (
            <text key={level} class="caption" x="6" y={`${y(level)}%`} dy="4">
              {level}
            </text>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="even" d={levels.map((level) => `M${PLOT.left - 2} ${y(level)}H100`).join("")} />
            <path
              class={last > 100 ? "dots many" : "dots"}
              d={sittings.map((_, place) => dot(place)).join("")}
            />
            {line.length > 1 && <path class="chances" d={`M${line.join("L")}`} />}
            <path class="dots picked" d={dot(at)} />
          </svg>
        </svg>
      </div>
      <p class="span quiet" aria-hidden="true">
        <span>{dayText((sittings[0] as Sitting).time)}</span>
        <span>{dayText((sittings[last] as Sitting).time)}</span>
      </p>
      <p class="sitting">
        <span>{told}</span>
        <Link
          href={pastAddress(game.name, first.matchId ? { match: first.matchId } : { game: first.digest.id })}
          class="button"
        >
          {t("viewer.open")}
        </Link>
      </p>
      <figcaption class="quiet">{t("progress.chart.key", { window: WINDOW })}</figcaption>
    </figure>
  );
}
