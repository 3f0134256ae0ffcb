// Steps through any record and reviews it, on a screen laid out as the table is.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { lastFrame, other } from "../../core/record";
import { Refusal, refusalOnly } from "../../core/server/api";
import type { Names } from "../../core/storage/save";
import type { Frame, GameRecord, Seat } from "../../core/wire";
import { AdvicePanel } from "../../table/coach/AdvicePanel";
import type { Command } from "../../table/contract/command";
import type { GameModule } from "../../table/contract/game";
import { resignationText, resultHeadline } from "../../table/layout/Result";
import { lengthText, namedScoreText } from "../../table/layout/standing";
import { Dialog } from "../../ui/Dialog";
import { useLifetime, useLoaded, useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { numberInAddress, useKeptInAddress } from "../../ui/keptInAddress";
import { Loading } from "../../ui/Loading";
import { MessagePage } from "../../ui/Page";
import { Link } from "../../ui/router";
import type { PastGame } from "../library/pastGames";
import { EngineChoice } from "../review/EngineChoice";
import { isMistake, worstOf } from "../review/figures";
import { Graph } from "../review/Graph";
import { Retry } from "../review/Retry";
import type { Findings } from "../review/review";
import { Sides, Summary } from "../review/Summary";
import { isPassedOver, judgedIn, type Replay, replayOf, type Step } from "../review/steps";
import { GradeMark, gradeText, lossText, standingText, statusOf, storyText } from "../review/words";
import type { Origin } from "../sharing/props";
import { StepList } from "./StepList";
import { Stepper } from "./Stepper";
import { findingsToShow, useReview } from "./useReview";
import { ViewerMenu } from "./ViewerMenu";

interface Props {
  game: GameModule;
  record: GameRecord;
  names: Names;
  /** The seat that the person looking played, if any. */
  you?: Seat | null;
  /** The seat at the bottom of the screen, until the board is flipped. */
  near: Seat;
  /** Which game this is, in a few words. */
  title: string;
  /** The address that "Back" leads to. */
  back: string;
  origin?: Origin;
  /** The game in the library, with which its review is stored. */
  past?: PastGame;
}

function endingText({ game, names, you = null, origin, past }: Props, { status }: Frame): string {
  if (status.kind !== "over") return "";
  const players = { names, you, endedBy: past?.logged?.endedBy };
  if (status.reason === "leave") return resignationText(players, status) || t("match.wasLeft.here");
  const points = origin?.played.points ?? status.points;
  return [
    status.reason === "drop" && game.formats
      ? t(`${game.name}.import.dropped`)
      : resignationText(players, status),
    `${resultHeadline(players, status)}.`,
    points > 1 && `${t("history.points", { count: points })}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The score that the game was played at. */
function ScoreLine({ game, names, frames: [first] }: Props & Replay) {
  if (!first?.match) return null;
  const { length, score } = first.match;
  const standing = namedScoreText(score, names, 0);
  return (
    <p class="banner">
      {[lengthText(length), standing, game.termsText?.(first)].filter(Boolean).join(" · ")}
    </p>
  );
}

function Replayed(props: Props & Replay & { kept: Findings | undefined }) {
  const { game, record, names, frames, steps, you = null } = props;
  const [at, setAt] = useState(() => numberInAddress("move", steps.length - 1));
  const review = useReview(props, at);
  const [pick, setPick] = useState(0);
  const [near, setNear] = useState(() =>
    game.flips && numberInAddress("flip", 1) ? other(props.near) : props.near,
  );
  const [advising, setAdvising] = useState(() => !!numberInAddress("best", 1));
  const hasLength = !!frames[0]?.match?.length;
  const [ofMatch, setOfMatch] = useState(() => hasLength && !!numberInAddress("chances", 1));
  // A stored review that shows only for want of the server was not the player's choice.
  const [choseHere] = useState(() => !!numberInAddress("here", 1));
  const isFallback = !choseHere && review.findings.value === props.kept;
  useKeptInAddress({
    chances: Number(ofMatch),
    move: at,
    flip: Number(near !== props.near),
    best: Number(advising),
    here: Number(review.onDevice && !isFallback),
  });
  const [open, setOpen] = useState<"moves" | "summary" | "retry" | null>(null);
  const retryButton = useRef<HTMLButtonElement>(null);
  const retrying = open === "retry";
  const hasRetried = useRef(false);
  useEffect(() => {
    if (!retrying && hasRetried.current) retryButton.current?.focus();
    hasRetried.current = retrying;
  }, [retrying]);
  const close = () => setOpen(null);
  const go = (place: number) => {
    review.watched = place;
    setAt(place);
    setPick(0);
  };

  const verdicts = review.verdicts;
  const moves = judgedIn(steps, verdicts);
  const stops = [...steps.entries()].flatMap(([place, step]) =>
    isPassedOver(step, verdicts[place]) ? [] : place,
  );
  const mistakes = moves.filter(({ verdict }) => isMistake(verdict));
  const worst = worstOf(moves, you);
  const { frame, move, request } = steps[at] as Step;
  const judged = moves.find((one) => one.at === at);
  const mistake = mistakes.find((one) => one.at === at);
  const played = move?.text ?? "";
  if (retrying && mistake) {
    return (
      <Retry
        game={game}
        record={{ ...record, actions: record.actions.slice(0, frame - 1) }}
        mistake={mistake}
        played={played}
        onDevice={review.onDevice}
        onAnswer={() => setAdvising(true)}
        onClose={close}
      />
    );
  }

  const advised = advising && judged?.verdict.advice ? { advice: judged.verdict.advice, pick } : null;
  const shown = frames.slice(0, advised ? frame : frame + 1);
  const { total, done } = review;
  const stopped = review.stopped.value;
  const { progress, trouble } = statusOf(review);
  const story = done ? storyText(moves, worst, names) : progress;
  const ending = endingText(props, lastFrame(frames.slice(0, frame + 1)));
  const lastNumber = steps.findLast((step) => step.move?.isCall === false)?.move?.number ?? 0;
  const deed = move && { number: move.number, total: lastNumber, name: names[move.seat], move: played };
  const made = deed && t(move.isCall ? "match.call" : "viewer.move", deed);
  const heading = made || ending || t("viewer.start");
  const grade = judged ? `${gradeText(judged.verdict)} ${lossText(judged.verdict)}`.trim() : "";
  const unjudged = request ? t(stopped ? "review.unjudged" : "review.judging") : done && !move ? story : "";
  const remark = (made && ending) || (judged ? standingText(judged, names) : unjudged);

  const summary: Command = { label: t("review.summary"), icon: "star", run: () => setOpen("summary") };
  const flip: Command = { label: t("play.flip"), icon: "flip", run: () => setNear(other(near)) };
  const chances: Command = {
    label: t("match.graph.switch", { ofMatch }),
    icon: "cup",
    run: () => setOfMatch(!ofMatch),
  };
  const again: Command = { label: t("review.again"), icon: "undo", run: () => review.judgeOn(false) };
  const badge = done
    ? summary
    : stopped
      ? { label: t("review.resume"), run: () => review.resume() }
      : { label: t("review.stop"), run: () => review.stop() };
  const list = { game, names, steps, verdicts, at };
  return (
    <main class={`table viewer ${game.name}${advised ? " advising" : ""}`} data-reviewed={done}>
      <header class="table-bar">
        <Link href={props.back} class="icon-button" aria-label={t("button.back")}>
          <Icon name="back" />
        </Link>
        <h1>
          {t("viewer.open")}{" "}
          <small>
            {advised && judged
              ? `${t("review.moveNumber", { number: judged.number })} · ${gradeText({ ...judged.verdict, fault: null })}`
              : done
                ? props.title
                : progress}
          </small>
        </h1>
        <button type="button" class="badge" onClick={badge.run}>
          {badge.label}
        </button>
        <button
          type="button"
          class="icon-button opens-steps"
          aria-label={t("play.moves")}
          onClick={() => setOpen("moves")}
        >
          <Icon name="list" />
        </button>
        <ViewerMenu
          game={game}
          record={record}
          names={names}
          origin={props.origin}
          frame={lastFrame(shown)}
          commands={[
            summary,
            ...(hasLength ? [chances] : []),
            ...(game.flips ? [flip] : []),
            ...(done && total ? [again] : []),
          ]}
        />
        {!done && <progress max={total} value={review.judged} aria-label={progress} />}
      </header>
      <div class="banners">
        <ScoreLine {...props} />
        <EngineChoice review={review} />
      </div>
      <div class="stage">
        <game.Still frames={shown} near={near} {...(advised && { advised })} />
      </div>
      <Sides game={game} names={names} moves={moves} order={[other(near), near]} frame={lastFrame(shown)} />
      <Graph
        moves={moves}
        seat={near}
        name={names[near]}
        ofMatch={ofMatch}
        at={at}
        last={steps.length - 1}
        spoken={[heading, grade, remark].filter(Boolean).join(" ")}
        onPick={go}
      />
      <div class={trouble ? "status warning" : "status"} role="status">
        <p class="step">{trouble || heading}</p>
        {!trouble && (
          <p class="verdict">
            {judged && <GradeMark grade={judged.verdict.grade} />} {grade && <b>{grade}</b>}{" "}
            <span class="remark">{remark}</span>
          </p>
        )}
      </div>
      {advised && (
        <div class="advised">
          <AdvicePanel game={game} advice={advised.advice} pick={pick} onPick={setPick} />
        </div>
      )}
      <div class="review-tools">
        <button
          type="button"
          class={worst && done && !mistake ? "primary" : undefined}
          aria-disabled={!worst}
          onClick={() => {
            if (!worst) return;
            go(worst.at);
            setAdvising(false);
          }}
        >
          {t("review.worst")}
        </button>
        <button
          type="button"
          ref={retryButton}
          class={mistake && "primary"}
          aria-disabled={!mistake}
          onClick={() => {
            if (!mistake) return;
            setOpen("retry");
            setAdvising(false);
          }}
        >
          {t("review.retry")}
        </button>
        <button
          type="button"
          aria-pressed={advising}
          onClick={() => {
            setAdvising(!advising);
            if (!advising && !at && total) go(1);
          }}
        >
          {t("review.showBest")}
        </button>
      </div>
      <Stepper at={at} stops={stops} mistakes={mistakes.map((one) => one.at)} onPick={go} />
      <section class="side-moves" aria-label={t("play.moves")}>
        <StepList {...list} onPick={go} />
      </section>
      {open === "moves" && (
        <Dialog title={t("play.moves")} onClose={close}>
          <StepList
            {...list}
            onPick={(place) => {
              go(place);
              close();
            }}
          />
        </Dialog>
      )}
      {open === "summary" && (
        <Summary
          game={game}
          names={names}
          moves={moves}
          story={story}
          engine={review.findings.value.engine}
          onClose={close}
        />
      )}
    </main>
  );
}

export function Viewer(props: Props) {
  const closed = useLifetime((signal) => signal);
  const replay = useLoaded(props.record, async () => {
    const [replayed] = await Promise.all([
      replayOf(props.game, props.record, closed).catch(refusalOnly),
      // Fetched now, so that "Best move" works should the server go away.
      props.game.coaching?.(),
    ]);
    if (replayed instanceof Refusal) return null;
    return { ...replayed, kept: props.past && (await findingsToShow(props.past, replayed.steps, closed)) };
  });
  useTitle(`${t(`${props.game.name}.name`)} · ${props.title}`);
  if (replay) return <Replayed key={replay} {...props} {...replay} />;
  if (replay === undefined) return <Loading />;
  return (
    <MessagePage title={t("viewer.unreadable")} detail={t("viewer.unreadable.detail")}>
      <Link href={props.back} class="button primary">
        {t("button.back")}
      </Link>
    </MessagePage>
  );
}
