// The night for a projector. It holds no secret, and needs nobody to touch it.
import { t } from "../../../core/messages";
import type { NightView } from "../../../core/wire";
import { useTitle } from "../../../ui/hooks";
import { fieldOf, liveTables } from "../night/lookups";
import type { NightProps } from "../night/nightSession";
import { stageText, termsText, titleOf } from "../night/words";
import { Arrivals } from "../parts/Arrivals";
import { Pairing, SittingOut } from "../parts/Pairing";
import { Standings, standingsTitle } from "../parts/Standings";
import { Trouble } from "../parts/Trouble";
import { pageAt, useTurning } from "./paging";
import { Boards, Panel, Podium, WayIn } from "./panels";
import { useAwake } from "./useAwake";

/** How many fit. The styles size everything by the screen, so these hold for any. */
const MOST = { arrivals: 32, places: 16, boards: 6, pairings: 6, results: 16 };

/** The lists that this stage shows, each at its present page. */
function listsOf(night: NightView, turn: number) {
  const { stage } = night;
  const round = night.rounds.at(-1);
  if (stage === "entry") return { arrivals: pageAt(fieldOf(night), MOST.arrivals, turn) };
  const places = pageAt(night.standings, MOST.places, turn);
  if (stage === "finished" || !round) return { places };
  if (stage === "between") return { places, pairings: pageAt(round.tables, MOST.results, turn) };
  // While all the boards fit, a finished one keeps its place.
  const watched = round.tables.length > MOST.boards ? liveTables(round) : round.tables;
  const boards = pageAt(watched, MOST.boards, turn);
  return { places, boards, pairings: pageAt(round.tables, MOST.pairings, turn) };
}

export function BigScreen({ session, night }: NightProps) {
  const { turn, paused, next, toggle } = useTurning(`${night.stage} ${night.rounds.length}`);
  const lists = listsOf(night, turn);
  const { arrivals, places, boards, pairings } = lists;
  const round = night.rounds.at(-1);
  useTitle(`${t("club.screen")} · ${titleOf(night)}`);
  useAwake();
  return (
    <main class="big-screen" data-stage={night.stage}>
      <header>
        <div>
          <h1>
            <bdi>{titleOf(night)}</bdi>
          </h1>
          <p class="quiet">{termsText(night)}</p>
        </div>
        <p class="stage-name" role="status">
          {stageText(night)}
        </p>
        {Object.values(lists).some(({ pages }) => pages > 1) && (
          <div class="turning">
            <button type="button" onClick={toggle}>
              {t("club.screen.pause", { paused })}
            </button>
            <button type="button" onClick={next}>
              {t("club.screen.next")}
            </button>
          </div>
        )}
      </header>
      {night.stage === "finished" && <Podium night={night} />}
      {boards && (
        <Panel kind="of-boards" title={t("club.screen.boards")} paged={boards}>
          <Boards night={night} tables={boards.shown} />
        </Panel>
      )}
      {pairings && round && (
        <Panel
          kind="of-pairings"
          title={t(boards ? "club.pairings" : "club.results")}
          paged={pairings}
          remark={<SittingOut night={night} round={round} />}
        >
          <ul
            class={
              round.tables.length > (boards ? MOST.pairings / 2 : MOST.pairings) ? "pairings" : "pairings few"
            }
          >
            {pairings.shown.map((table) => (
              <Pairing key={table.number} night={night} table={table} />
            ))}
          </ul>
        </Panel>
      )}
      <WayIn night={night} />
      {arrivals && (
        <Panel
          kind="of-arrivals"
          title={t("club.players", { count: fieldOf(night).length })}
          paged={arrivals}
        >
          <Arrivals players={arrivals.shown} />
        </Panel>
      )}
      {places && (
        <Panel kind="of-places" title={standingsTitle(night)} paged={places}>
          <Standings night={night} places={places.shown} />
        </Panel>
      )}
      <Trouble session={session} />
    </main>
  );
}
