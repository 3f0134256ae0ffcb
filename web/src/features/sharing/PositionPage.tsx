// A position from a link or a pasted id: the board, the coach's advice, and a way to play it.
import { useState } from "preact/hooks";
import { hasText, refusalText, t } from "../../core/messages";
import { actorOf, lastFrame } from "../../core/record";
import { referee } from "../../core/referee";
import { Refusal, refusalOnly } from "../../core/server/api";
import type { Frame, PositionAnswer } from "../../core/wire";
import { AdvicePanel } from "../../table/coach/AdvicePanel";
import type { GameModule } from "../../table/contract/game";
import { moduleFor } from "../../table/contract/moduleFor";
import { standingText } from "../../table/layout/standing";
import { TextField } from "../../ui/fields";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { WaitingNote } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { navigate, query } from "../../ui/router";
import { analyseCommands } from "./analyse";
import { findPosition, positionPath } from "./calls";
import { PlayFromHereDialog } from "./dialogs";
import { faultText } from "./faults";
import { PositionIds } from "./Position";
import { idIn, idInAddress, LONGEST_ID } from "./pasted";

function Shown({ game, position, frames }: { game: GameModule; position: PositionAnswer; frames: Frame[] }) {
  const closed = useLifetime((signal) => signal);
  const [open, setOpen] = useState<{ hint?: boolean; play?: boolean }>({});
  const [pick, setPick] = useState(0);
  const frame = lastFrame(frames);
  const mover = actorOf(frame);
  const askForHint = () =>
    referee
      .hint(game.name, frame, closed)
      .then((advice) => ({ advice }))
      .catch(refusalOnly);
  const answer = useLoaded(open.hint, async () => (open.hint ? askForHint() : null));
  const hint = answer instanceof Refusal ? null : answer;
  const caveat = `${game.name}.position.caveat`;
  return (
    <div class={`position ${game.name}`}>
      <div class="position-board">
        <game.Still
          frames={frames}
          near={mover ?? 0}
          {...(hint && { advised: { advice: hint.advice, pick } })}
        />
      </div>
      <div class="position-side">
        {mover === null ? (
          <p class="player">{t("refusal.game_over")}</p>
        ) : (
          <>
            <p class="player">
              <game.SeatMark seat={mover} />
              {t("play.turnOf", { name: t(`${game.name}.seat`, { seat: mover }) })}
            </p>
            {frame.match && <p>{standingText(game, frame, mover)}</p>}
            <div class="button-row">
              <button type="button" class="primary" onClick={() => setOpen({ ...open, play: true })}>
                {t("play.playFromHere")}
              </button>
              {game.coaching && frame.status.kind === "turn" && (
                <button
                  type="button"
                  aria-expanded={!!open.hint}
                  onClick={() => setOpen({ hint: !open.hint })}
                >
                  <Icon name="bulb" />
                  {t("play.hint")}
                </button>
              )}
              {analyseCommands(game, frame).map(({ label, icon, run }) => (
                <button key={label} type="button" onClick={run}>
                  <Icon name={icon} />
                  {label}
                </button>
              ))}
            </div>
          </>
        )}
        {answer === undefined && open.hint && <WaitingNote />}
        {answer instanceof Refusal && (
          <p class="banner warning" role="alert">
            {refusalText(answer.code)}
          </p>
        )}
        {hint && <AdvicePanel game={game} advice={hint.advice} pick={pick} onPick={setPick} />}
        {hint && !frame.match && hasText(caveat) && <p class="quiet">{t(caveat)}</p>}
        <PositionIds game={game} ids={position.ids} />
      </div>
      {open.play && (
        <PlayFromHereDialog
          game={game}
          state={frame.state}
          onClose={() => setOpen({ ...open, play: false })}
        />
      )}
    </div>
  );
}

export function PositionPage({ game }: { game: GameModule }) {
  const closed = useLifetime((signal) => signal);
  const id = idInAddress({ hash: "", search: query.value });
  const found = useLoaded(id, async () => {
    try {
      const position = id ? await findPosition(game.name, { text: id }, closed) : null;
      if (!position) return null;
      const frames = await referee.replay(position.scored ?? position.record, closed);
      return { position, frames, game: await moduleFor(game, frames) };
    } catch (error) {
      return refusalOnly(error);
    }
  });
  const refused = found instanceof Refusal;
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? (refused ? id : "");
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) navigate(positionPath(game.name, idIn(text)));
  };
  const title = id ? t("files.position.title") : t("page.position");
  return (
    <Page title={`${title} · ${t(`${game.name}.name`)}`}>
      <section class="files">
        <h1>{title}</h1>
        {id && found === undefined && <WaitingNote />}
        {found && !refused && <Shown {...found} />}
        {found !== undefined && (
          <form class="inline-form" onSubmit={submit}>
            <TextField
              label={t(`${game.name}.position.field`)}
              longest={LONGEST_ID}
              value={text}
              onChange={setTyped}
            />
            <button type="submit">{t("files.position.open")}</button>
          </form>
        )}
        {refused && (
          <p class="banner warning" role="alert">
            {t("files.position.unreadable")} <small>{faultText(found.problem)}</small>
          </p>
        )}
      </section>
    </Page>
  );
}
