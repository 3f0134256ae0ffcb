// A card on the real board, until its first try.
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { other } from "../../core/record";
import type { Command } from "../../table/contract/command";
import type { GameModule } from "../../table/contract/game";
import { useLifetime } from "../../ui/hooks";
import { navigate } from "../../ui/router";
import { PracticeTable } from "../practice/PracticeTable";
import { Practice } from "../practice/practice";
import { overviewAddress } from "./decks";
import type { Dealt, Sitting } from "./sitting";

/** "Roll" comes up where "Next" was, and would take a slow second tap for an answer. */
const ARMING_MS = 700;

export function Question({ game, dealt, sitting }: { game: GameModule; dealt: Dealt; sitting: Sitting }) {
  const { record, seat, frames, source } = dealt.problem;
  const practice = useLifetime((closed) => new Practice({ record, seat, reply: () => null }, closed, frames));
  const { firstAction: tried, line } = practice;
  useLayoutEffect(() => {
    if (tried?.type === "move" && line[1]) sitting.answer(tried.move, line[1]);
  }, [tried]);

  const [shownAt] = useState(() => performance.now());
  const dropEarlyTap = (event: MouseEvent) => {
    const isEarly = event.timeStamp - shownAt < ARMING_MS && !practice.attempt.value?.loop.draft.value;
    if (isEarly && (event.target as Element).closest(".actions > :last-child")) event.stopPropagation();
  };

  const disabled = !!tried;
  const skip: Command = { label: t("drills.skip"), icon: "forward", run: () => sitting.next(), disabled };
  return (
    <div class="drill" onClickCapture={dropEarlyTap}>
      <PracticeTable
        game={game}
        practice={practice}
        opponent={t(`${game.name}.seat`, { seat: other(seat) })}
        onBack={() => navigate(overviewAddress(game))}
        card={{
          heading: t("drills.task"),
          note: t("drills.left", { count: dealt.left }),
          text: source,
          verdict: null,
        }}
        tableMode={{
          title: t("page.drills"),
          again: skip,
          instead: tried && skip,
          held: tried && t("review.judging"),
          takeBack: { label: t("drills.show"), icon: "bulb", run: () => sitting.giveUp(), disabled },
          menu: [],
        }}
      />
    </div>
  );
}
