// The screen around a board: the players, the status line, the buttons and the move list.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { serverTrouble } from "../api";
import { t } from "../messages";
import { other, type Seat } from "../record";
import { Icon } from "../shell/Icon";
import { Link } from "../shell/router";
import { storageFailed } from "../storage/database";
import { AccessTools, type Typed } from "./AccessTools";
import { Announcer } from "./Announcer";
import { useKeptFocus } from "./focus";
import { Menu } from "./Menu";
import { MoveList } from "./MoveList";
import { cueOf, useNarration } from "./narration";
import { notice } from "./notice";
import { Result, resultHeadline } from "./Result";
import type { Command, Table } from "./table";

interface Props {
  table: Table;
  board: ComponentChildren;
  /** The buttons of a game that is still going. */
  actions: ComponentChildren;
  /** What to do, or what is happening, where the game has something to say. */
  prompt: string | null;
  /** The prompt for a player who cannot see the board, where that needs more words. */
  spoken?: string | null;
  typed?: Typed;
  /** A figure beside a player's name. */
  detail(seat: Seat): string;
}

/** It stays focusable while it is disabled, so that the keyboard keeps its place from turn to turn. */
export function CommandButton({ command, primary }: { command: Command; primary?: boolean }) {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={command.disabled}
      onClick={() => command.disabled || command.run()}
    >
      <Icon name={command.icon} />
      {command.label}
    </button>
  );
}

function Player({ table, seat, detail }: { table: Table; seat: Seat; detail: string }) {
  const toPlay = table.actor === seat && !table.instead;
  return (
    <div class={`player ${seat === table.near ? "near" : "far"}`} aria-current={toPlay}>
      <table.game.SeatMark seat={seat} />
      <bdi class="name">{table.names[seat]}</bdi>
      {table.seatNote?.(seat)}
      {toPlay && <span class="to-play">{t("play.toPlay")}</span>}
      <span class="detail">{detail}</span>
    </div>
  );
}

const troubleText = () => serverTrouble.value && t(`trouble.${serverTrouble.value}`);

function StatusLine({ table, prompt }: Pick<Props, "table" | "prompt">) {
  const { status } = table.frame;
  const warning = troubleText() || notice.value;
  const usual =
    status.kind === "over"
      ? resultHeadline(table, status)
      : (table.held ?? prompt ?? table.waiting ?? t("play.turnOf", { name: table.names[table.actor ?? 0] }));
  return <p class={warning ? "status warning" : "status"}>{warning || usual}</p>;
}

export function Layout({ table, board, actions, prompt, spoken, typed, detail }: Props) {
  const { game, frame, near, hint } = table;
  const main = frame.status.kind === "over" ? table.again : table.instead;
  const root = useRef<HTMLElement>(null);
  const cue = cueOf(table, spoken ?? prompt);
  useNarration(table, cue, troubleText());
  useKeptFocus(root, frame.status.kind === "over");
  return (
    <main
      ref={root}
      class={`table ${game.name}`}
      data-turn={table.frames.length - 1}
      data-active={table.active}
    >
      <header class="table-bar">
        <Link href={`/${game.name}`} class="icon-button" aria-label={t("button.back")}>
          <Icon name="back" />
        </Link>
        <h1>
          {t(`${game.name}.name`)} <small>{table.title}</small>
        </h1>
        {table.badge}
        <Menu table={table} />
      </header>
      <div class="banners">
        {storageFailed.value && (
          <p class="banner warning" role="alert">
            {t("trouble.storage")}
          </p>
        )}
        {table.banner}
      </div>
      <Player table={table} seat={other(near)} detail={detail(other(near))} />
      <div class="stage">
        {board}
        {frame.status.kind === "over" && <Result table={table} outcome={frame.status} />}
      </div>
      <Player table={table} seat={near} detail={detail(near)} />
      {typed && <AccessTools table={table} root={root} cue={cue} typed={typed} />}
      <StatusLine table={table} prompt={prompt} />
      <Announcer />
      <div class="actions">
        {hint && !main && (
          <button type="button" class="hint" aria-expanded={!!hint.card} onClick={hint.toggle}>
            <Icon name="bulb" />
            {t("play.hint")}
          </button>
        )}
        {table.takeBack && <CommandButton command={table.takeBack} />}
        {main ? <CommandButton command={main} primary /> : actions}
      </div>
      {hint?.card}
      <section class="side-moves" aria-label={t("play.moves")}>
        <MoveList table={table} />
      </section>
    </main>
  );
}
