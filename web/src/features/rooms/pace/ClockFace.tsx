import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import type { Clock, Seat } from "../../../core/wire";
import { announce } from "../../../ui/Announcer";
import { playSound } from "../../../ui/sound";
import { type SiteTime, timeLeft } from "./siteTime";
import { clockText } from "./words";

const LOOK_MS = 200;
/** A player is warned as their reserve passes each of these. */
const WARNINGS_MS = [60_000, 30_000, 10_000];
const LOW_MS = 30_000;

interface Props {
  clock: Clock;
  seat: Seat;
  time: SiteTime;
  /** Without the server, nobody here can tell whether its time is passing. */
  connected: boolean;
  /** It is the clock of the person at this device. */
  own?: boolean;
}

export function ClockFace({ clock, seat, time, connected, own }: Props) {
  const running = clock.running[seat] && connected;
  const [, redraw] = useState("");
  const now = useRef(time.now);
  if (connected) now.current = time.now;
  const { delay, reserve } = timeLeft(clock, seat, now.current);

  useEffect(() => {
    if (!running) return;
    const shown = () =>
      Object.values(timeLeft(clock, seat, time.now))
        .map(clockText)
        .join();
    const timer = setInterval(() => redraw(shown()), LOOK_MS);
    return () => clearInterval(timer);
  }, [running, clock, seat, time]);

  const warnings = WARNINGS_MS.filter((ms) => reserve < ms).length;
  const warned = useRef(warnings);
  useEffect(() => {
    if (own && running && warnings > warned.current) {
      announce(t("pace.left", { count: Math.ceil(reserve / 1000) }));
      playSound("hurry");
    }
    warned.current = warnings;
  }, [warnings]);

  const seconds = Math.ceil(delay / 1000);
  const looks = ["clock", running && "running", reserve < LOW_MS && "low"].filter(Boolean).join(" ");
  return (
    <span
      class={looks}
      role="timer"
      aria-label={t("pace.clock.spoken", {
        reserve: clockText(reserve),
        delay: running ? seconds : 0,
        running,
      })}
    >
      {running && seconds > 0 && <small>{seconds}+</small>}
      {clockText(reserve)}
    </span>
  );
}
