import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import { actorOf } from "../../core/record";
import { deedAt } from "../contract/calls";
import type { TableState } from "../contract/game";

/** The move that is marked on the board, where the points carry the other seat's numbers. */
function AsNumbered({ table: { game, frames, you, actor, near } }: { table: TableState }) {
  const at = frames.findLastIndex(({ played }) => played);
  const [before, played] = [frames[at - 1], frames[at]?.played];
  const move =
    before && played && actorOf(before) !== (you ?? actor ?? near) && game.moveTextOpposite?.(played);
  return move ? <small class="as-numbered">{t("play.asNumbered", { move })}</small> : null;
}

export function MoveList({ table }: { table: TableState }) {
  const { game, frames, names } = table;
  const list = useRef<HTMLOListElement>(null);
  const moves = frames.flatMap((_, index) => {
    const deed = deedAt(game, frames, index);
    return deed && !deed.silent ? [{ index, ...deed }] : [];
  });
  const rows = useMemo(
    () =>
      moves.map(({ index, seat, text }) => (
        <li key={index}>
          <game.SeatMark seat={seat} />
          <span class="unseen">{names[seat]}: </span>
          {text}
        </li>
      )),
    [JSON.stringify([moves, names])],
  );
  useLayoutEffect(() => {
    if (moves.length) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [moves.length]);

  if (!moves.length) return <p class="quiet">{t("play.moves.none")}</p>;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard. */}
      <ol class="move-list" ref={list} tabIndex={0} aria-label={t("play.moves")}>
        {rows}
      </ol>
      <AsNumbered table={table} />
    </>
  );
}
