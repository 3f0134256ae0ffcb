// What a roll or an action changes in a save.
import { drawValues } from "../../core/random";
import { including, type Save, unsentOf } from "../../core/storage/save";
import type { Action, Frame } from "../../core/wire";
import { extended } from "./frames";

export const waitingOn = ({ record }: Pick<Save, "record">, actions: Action[]): Partial<Save> => ({
  unsent: actions.length ? { after: record.actions.length, actions } : undefined,
});

export const sending = (save: Save, action: Action): Partial<Save> =>
  waitingOn(save, [...unsentOf(save), action]);

/** A roll is stored before anything shows it, so no reload or second tab can roll again. */
export function rolled({ record, aids }: Save, { status }: Frame, entered?: number[]): Partial<Save> {
  if (status.kind !== "draw") return {};
  return {
    record: extended(record, { type: "chance", values: entered ?? drawValues(status) }),
    draft: null,
    aids: entered ? including(aids, "ownDice") : aids,
  };
}

/** The first unsent action joins the record, as the referee has given `frame` for it. */
export function judged(save: Save, action: Action, frame: Frame): Partial<Save> {
  const record = extended(save.record, action);
  const over = frame.status.kind === "over";
  return {
    ...waitingOn({ record }, over ? [] : unsentOf(save).slice(1)),
    record,
    draft: null,
    ...(over && { finished: true, finishedAt: Date.now() }),
    ...(frame.match?.next && { goesOn: true }),
  };
}
