// The screen around a board: the players, the status line, the buttons and the move list.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { other } from "../../core/record";
import { NOTICED_MS, serverTrouble, troubleText } from "../../core/server/patience";
import { storageFailed, storageIsNewer } from "../../core/storage/database";
import type { Seat } from "../../core/wire";
import { Announcer } from "../../ui/Announcer";
import { useLasted } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { slowText } from "../../ui/Loading";
import { pauseMs } from "../../ui/motion";
import { notice } from "../../ui/notice";
import { Link } from "../../ui/router";
import { useKeptFocus } from "../board/focus";
import type { Command } from "../contract/command";
import type { TableState } from "../contract/game";
import { AccessTools, type Typed } from "./AccessTools";
import { Menu } from "./Menu";
import { MoveList } from "./MoveList";
import { cueOf, useNarration } from "./narration";
import { Result, resultHeadline } from "./Result";

interface Props {
  table: TableState;
  board: ComponentChildren;
  /** The buttons of a game that is still going. */
  actions: ComponentChildren;
  /** A button that stays while the table waits for something else. */
  lasting?: ComponentChildren;
  /** What to do, or what is happening, where the game has something to say. */
  prompt: string | null;
  /** The prompt for a player who cannot see the board, where that needs more words. */
  spoken?: string | null;
  typed?: Typed;
  /** The page is taking this turn for the player. */
  automatic?: boolean;
  /** A figure beside a player's name. */
  detail(seat: Seat): string;
}

interface ButtonProps {
  command: Command;
  kind?: "primary" | "minor" | undefined;
  /** Hears of a press while the command is disabled. */
  onEarly?(): void;
}

/** It stays focusable while it is disabled, so that the keyboard keeps its place from turn to turn. */
export function CommandButton({ command, kind, onEarly }: ButtonProps) {
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={command.disabled}
      onClick={() => (command.disabled ? onEarly?.() : command.run())}
    >
      <Icon name={command.icon} />
      {command.label}
    </button>
  );
}

function Player({ table, seat, detail }: { table: TableState; seat: Seat; detail: string }) {
  const toPlay = table.actor === seat && !table.instead;
  return (
    <div class={`player ${seat === table.near ? "near" : "far"}`} aria-current={toPlay}>
      <table.game.SeatMark seat={seat} />
      <p>
        <bdi class="name">{table.names[seat]}</bdi>
        {table.seatNote?.(seat)}
      </p>
      <p>
        <span class="detail">{detail}</span>
        {table.clock?.(seat) ?? (toPlay && <span class="to-play">{t("play.toPlay")}</span>)}
      </p>
    </div>
  );
}

/** What holds the game up, if the server does. */
function useTrouble({ session, logId, held, invite }: TableState): string | null {
  const slow = useLasted(!!session.pending.value, NOTICED_MS);
  if (serverTrouble.value === "unreachable" && logId && !storageFailed.value)
    return t("trouble.unreachable.kept");
  return troubleText() ?? (slow && !held ? (invite ? t("site.waiting") : slowText()) : null);
}

function StatusLine({
  table,
  prompt,
  trouble,
}: Pick<Props, "table" | "prompt"> & { trouble: string | null }) {
  const { status } = table.frame;
  const warning = notice.value || trouble;
  const usual =
    status.kind === "over"
      ? resultHeadline(table, status)
      : (table.held ?? prompt ?? table.waiting ?? t("play.turnOf", { name: table.names[table.actor ?? 0] }));
  return <p class={warning ? "status warning" : "status"}>{warning || usual}</p>;
}

export function Layout({ table, board, actions, lasting, prompt, spoken, typed, automatic, detail }: Props) {
  const { game, frame, near, hint } = table;
  const main = frame.status.kind === "over" ? table.again : table.instead;
  const root = useRef<HTMLElement>(null);
  const [showsResult, setShowsResult] = useState(true);
  const over = frame.status.kind === "over";
  useEffect(() => setShowsResult(true), [over]);
  const cardLeads = over && showsResult && !!table.rematch;
  const cue = cueOf(table, spoken ?? prompt);
  const trouble = useTrouble(table);
  useNarration(table, cue, trouble);
  useKeptFocus(root, over && showsResult);
  return (
    <main
      ref={root}
      class={`table ${game.name}`}
      data-turn={table.frames.length - 1}
      data-active={table.active && !automatic}
      style={{ "--pace": pauseMs(1) }}
    >
      <header class="table-bar">
        {table.back ? (
          <button type="button" class="icon-button" aria-label={t("button.back")} onClick={table.back}>
            <Icon name="back" />
          </button>
        ) : (
          <Link href={`/${game.name}`} class="icon-button" aria-label={t("button.back")}>
            <Icon name="back" />
          </Link>
        )}
        <h1>
          {t(`${game.name}.name`)} <small>{table.title}</small>
        </h1>
        {table.badge}
        <Menu table={table} />
      </header>
      <div class="banners">
        {storageFailed.value && (
          <p class="banner warning" role="alert">
            {t(storageIsNewer.value ? "trouble.newerStorage" : "trouble.storage")}
          </p>
        )}
        {table.banner}
      </div>
      <Player table={table} seat={other(near)} detail={detail(other(near))} />
      <div class="stage">
        {board}
        {frame.status.kind === "over" && showsResult && (
          <Result table={table} outcome={frame.status} onClose={() => setShowsResult(false)} />
        )}
      </div>
      <Player table={table} seat={near} detail={detail(near)} />
      {typed && <AccessTools table={table} root={root} cue={cue} typed={typed} />}
      <StatusLine table={table} prompt={prompt} trouble={trouble} />
      <Announcer />
      <div class="actions">
        {hint && !main && (
          <button type="button" class="hint minor" aria-expanded={!!hint.card} onClick={hint.toggle}>
            <Icon name="bulb" />
            {t("play.hint")}
          </button>
        )}
        {over && !showsResult && (
          <button type="button" class="minor" onClick={() => setShowsResult(true)}>
            <Icon name="star" />
            {t("result.show")}
          </button>
        )}
        {table.takeBack && (
          <CommandButton command={table.takeBack} kind={over || main ? "minor" : undefined} />
        )}
        {main && !over && lasting}
        {main ? (
          <CommandButton command={main} kind={cardLeads ? undefined : "primary"} />
        ) : (
          !table.watching && actions
        )}
      </div>
      {hint?.card}
      <section class="side-moves" aria-label={t("play.moves")}>
        <MoveList table={table} />
      </section>
    </main>
  );
}
