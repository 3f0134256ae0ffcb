// A mistake's position as a puzzle.

import { t } from "../../core/messages";
import { other } from "../../core/record";
import type { GameRecord } from "../../core/wire";
import { deedAt } from "../../table/contract/calls";
import type { Command } from "../../table/contract/command";
import type { GameModule } from "../../table/contract/game";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { report } from "../../ui/notice";
import { useClosedByBack } from "../../ui/router";
import { PracticeTable, restartCommand } from "../practice/PracticeTable";
import { Practice } from "../practice/practice";
import { isMistake, type Judged } from "./figures";
import { judge } from "./judge";
import { gradedMove, gradeText } from "./words";

interface Props {
  game: GameModule;
  /** The game up to the mistake. */
  record: GameRecord;
  mistake: Judged;
  /** The mistake as the move list gives it. */
  played: string;
  /** This device judged the mistake, and so judges the new try. */
  onDevice: boolean;
  onAnswer(): void;
  onClose(): void;
}

export function Retry({ game, record, mistake, played, onDevice, onAnswer, onClose }: Props) {
  const practice = useLifetime(
    (closed) => new Practice({ record, seat: mistake.seat, reply: () => null }, closed),
  );
  useClosedByBack(onClose);

  const tried = practice.firstAction;
  const [before] = practice.line;
  const deed = deedAt(game, practice.line, 1);
  const fresh = useLoaded(tried, async () => {
    if (tried?.type !== "move" || !before) return undefined;
    const request = { state: before.state, move: tried.move };
    return judge(game.name, request, onDevice ? "device" : "serverFirst", practice.closed).catch(report);
  });
  const verdict = fresh?.verdict;
  const result = !verdict || verdict.grade === "unproved" ? null : isMistake(verdict) ? "wrong" : "right";
  const back: Command = { label: t("review.return"), icon: "back", run: onClose };
  const restart = restartCommand(practice, "wrong");
  const main = result === "right" ? back : restart;
  const showAnswer = () => {
    onAnswer();
    onClose();
  };
  const inGame = t("review.retry.inGame", { move: gradedMove(played, mistake.verdict) });
  const now =
    verdict && deed
      ? t("review.retry.now", { move: gradedMove(deed.text, verdict) })
      : t(tried ? "review.judging" : mistake.isCall ? "match.retry.task" : "review.retry.task");
  return (
    <div class="retry">
      <PracticeTable
        game={game}
        practice={practice}
        opponent={t(`${game.name}.seat`, { seat: other(mistake.seat) })}
        onBack={onClose}
        card={{
          heading: t(`review.retry.${result ?? "heading"}`),
          note: t("review.moveNumber", { number: mistake.number }),
          text: [inGame, now, fresh?.here && !onDevice && t("review.here")].filter(Boolean).join("\n"),
          verdict: result,
        }}
        tableMode={{
          title: t("viewer.open"),
          again: main,
          instead: tried && main,
          held: tried && (verdict ? gradeText(verdict) : t("review.judging")),
          takeBack: { label: t("review.answer"), icon: "bulb", run: showAnswer },
          menu: [main === back ? restart : back],
        }}
      />
    </div>
  );
}
