import { t } from "../../../core/messages";
import type { Options } from "../../../core/record";
import type { Pace } from "../../../core/wire";

export const PLAIN: Pace = { clock: null, any_time: false };

export const kindOfPace = ({ clock, any_time }: Pace): "plain" | "clock" | "anyTime" =>
  clock ? "clock" : any_time ? "anyTime" : "plain";

export const reserveText = (seconds: number): string =>
  seconds % 60 ? t("pace.seconds", { count: seconds }) : t("pace.minutes", { count: seconds / 60 });

/** In a few words; empty for a plain room. */
export function paceText({ clock, any_time }: Pace): string {
  if (clock) return t("pace.clock.brief", { delay: clock.delay, reserve: reserveText(clock.reserve) });
  return any_time ? t("pace.anyTime.brief") : "";
}

/** What a player should know before agreeing to it, in paragraphs. */
export function paceTerms({ clock, any_time }: Pace, options: Options, hasDice: boolean): string[] {
  const match = !!options.match;
  if (clock)
    return [t("pace.clock.terms", { match, dice: hasDice }), t("pace.clock.stops", { dice: hasDice })];
  return any_time ? [t("pace.anyTime.terms"), ...(match && hasDice ? [t("pace.anyTime.cube")] : [])] : [];
}

/** As a clock shows it. A last part of a second counts as a whole one, so 0:00 means that time is up. */
export function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
