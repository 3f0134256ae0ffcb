// Steps through any record, on a screen laid out as the table is.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Refusal, replay } from "../api";
import type { GameModule } from "../games/module";
import { t } from "../messages";
import { resignationText, resultHeadline } from "../play/Result";
import { type Frame, type GameRecord, other, type Seat } from "../record";
import { Dialog } from "../shell/Dialog";
import { useLifetime, useLoaded, useTitle } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { Loading } from "../shell/Loading";
import { MessagePage } from "../shell/Page";
import { Link } from "../shell/router";
import type { Names } from "../storage/save";
import { StepList } from "./StepList";
import { type Step, stepsOf } from "./steps";

/** How far each button goes. */
const STRIDES = { first: -Infinity, back: -1, next: 1, last: Infinity };
type Stride = keyof typeof STRIDES;

const KEYS: Record<string, Stride> = {
  Home: "first",
  ArrowLeft: "back",
  ArrowUp: "back",
  ArrowRight: "next",
  ArrowDown: "next",
  End: "last",
};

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
  /** Remarks for the move list, each after the first `at` actions of the record. */
  notes?: { at: number; seat: Seat; text: string }[];
  /** What the review leaves out of account. */
  caveat?: string;
}

function stepText({ game, names, you = null }: Props, steps: Step[], at: number, { status }: Frame): string {
  const move = steps[at]?.move;
  const total = steps.filter((step) => step.move).length;
  const made =
    move && t("viewer.move", { number: at, total, name: names[move.seat], move: game.moveText(move.played) });
  if (status.kind !== "over") return made || t("viewer.start");
  const players = { names, you };
  return [made, resignationText(players, status), `${resultHeadline(players, status)}.`]
    .filter(Boolean)
    .join(" ");
}

function Replayed(props: Props & { frames: Frame[] }) {
  const { game, names, frames } = props;
  const steps = useMemo(() => stepsOf(frames), [frames]);
  const [at, setAt] = useState(0);
  const [near, setNear] = useState(props.near);
  const [listOpen, setListOpen] = useState(false);
  const after = (from: number, stride: Stride) =>
    Math.max(0, Math.min(steps.length - 1, from + STRIDES[stride]));
  useEffect(() => {
    const follow = (event: KeyboardEvent) => {
      const stride = KEYS[event.key];
      if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      setAt((now) => after(now, stride));
    };
    addEventListener("keydown", follow);
    return () => removeEventListener("keydown", follow);
  }, [steps]);

  const step = steps[at] as Step;
  const shown = frames.slice(0, step.frame + 1);
  const player = (seat: Seat) => (
    <div class={`player ${seat === near ? "near" : "far"}`} aria-current={step.move?.seat === seat}>
      <game.SeatMark seat={seat} />
      <bdi class="name">{names[seat]}</bdi>
    </div>
  );
  const pick = (picked: number) => {
    setAt(picked);
    setListOpen(false);
  };
  return (
    <main class={`table viewer ${game.name}`}>
      <header class="table-bar">
        <Link href={props.back} class="icon-button" aria-label={t("button.back")}>
          <Icon name="back" />
        </Link>
        <h1>
          {t(`${game.name}.name`)} <small>{props.title}</small>
        </h1>
        {game.flips && (
          <button
            type="button"
            class="icon-button"
            aria-label={t("play.flip")}
            onClick={() => setNear(other(near))}
          >
            <Icon name="flip" />
          </button>
        )}
        <button
          type="button"
          class="icon-button opens-steps"
          aria-label={t("play.moves")}
          onClick={() => setListOpen(true)}
        >
          <Icon name="list" />
        </button>
      </header>
      {player(other(near))}
      <div class="stage">
        <game.Still frames={shown} near={near} />
      </div>
      {player(near)}
      <p class="status" role="status">
        {stepText(props, steps, at, shown.at(-1) as Frame)}
      </p>
      <div class="actions">
        {(Object.keys(STRIDES) as Stride[]).map((stride) => (
          // A button that was really disabled would drop the keyboard's focus at either end.
          <button
            key={stride}
            type="button"
            aria-label={t(`viewer.${stride}`)}
            aria-disabled={after(at, stride) === at}
            onClick={() => setAt(after(at, stride))}
          >
            <Icon name={stride} />
          </button>
        ))}
      </div>
      <section class="side-moves" aria-label={t("play.moves")}>
        <StepList game={game} names={names} steps={steps} at={at} onPick={setAt} />
      </section>
      {listOpen && (
        <Dialog title={t("play.moves")} onClose={() => setListOpen(false)}>
          <StepList game={game} names={names} steps={steps} at={at} onPick={pick} />
        </Dialog>
      )}
    </main>
  );
}

export function Viewer(props: Props) {
  const closed = useLifetime((signal) => signal);
  const frames = useLoaded(props.record, () =>
    replay(props.record, closed).catch((error: unknown) => {
      if (error instanceof Refusal) return null;
      throw error;
    }),
  );
  useTitle(`${t(`${props.game.name}.name`)} · ${props.title}`);
  if (frames) return <Replayed {...props} frames={frames} />;
  if (frames === undefined) return <Loading />;
  return (
    <MessagePage title={t("viewer.unreadable")} detail={t("viewer.unreadable.detail")}>
      <Link href={props.back} class="button primary">
        {t("button.back")}
      </Link>
    </MessagePage>
  );
}
