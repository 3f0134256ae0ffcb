// The least that a game gives the page. The test copies this folder to web/src/games/nim.
import { t } from "../../core/messages";
import { range } from "../../core/range";
import { lastFrame } from "../../core/record";
import type { GameModule, TableState } from "../../table/contract/game";
import { Layout } from "../../table/layout/Layout";

/** A real game has these written by `npm run wire`. */
type Nim = {
  options: { stones?: number };
  move: number;
  view: { stones: number };
  played: { text: string };
  moves: { takes: number[] };
  advice: never;
};

function Pile({ stones }: Nim["view"]) {
  return (
    <svg class="board" viewBox="0 0 50 20" role="img" aria-label={t("nim.pile", { stones })}>
      {range(stones).map((at) => (
        <circle key={at} class="stone" cx={(at % 5) * 10 + 5} cy={Math.floor(at / 5) * 10 + 5} r="4" />
      ))}
    </svg>
  );
}

function Play({ table }: { table: TableState<Nim> }) {
  const { frame, session, active } = table;
  return (
    <Layout
      table={table}
      board={
        <div class="board-holder">
          <Pile {...frame.view} />
        </div>
      }
      prompt={null}
      typed={(text) => {
        session.play(Number(text));
        return true;
      }}
      detail={() => ""}
      actions={frame.moves?.takes.map((stones) => (
        <button key={stones} type="button" disabled={!active} onClick={() => session.play(stones)}>
          {t("nim.take", { stones })}
        </button>
      ))}
    />
  );
}

export const nim: GameModule<Nim> = {
  name: "nim",
  Play,
  Art: () => <Pile stones={10} />,
  SeatMark: ({ seat }) => <span aria-hidden="true">{seat ? "●" : "○"}</span>,
  Still: ({ frames }) => <Pile {...lastFrame(frames).view} />,
  scoring: { isSetUp: () => false, boardOf: () => "", score: ({ outcome }) => outcome.points },
  speech: {
    event: (_table, _before, { view }) => t("nim.pile", view),
    position: ({ frame }) => [t("nim.pile", frame.view)],
    sound: () => null,
    keys: () => [],
  },
  waits: () => [600],
  moveText: ({ text }) => text,
  resultText: () => "",
};
