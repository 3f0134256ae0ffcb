// A night's addresses. A secret goes after the #, which browsers do not send.
import { useEffect, useState } from "preact/hooks";
import type { HeldNight } from "../../../core/storage/nights";
import type { NightView } from "../../../core/wire";
import { rewriteAddress } from "../../../ui/router";

type Secret = "organiser" | "ticket";

export const nightPath = (code: string): string => `/club/${code}`;
export const deskPath = (code: string): string => `${nightPath(code)}/desk`;
export const screenPath = (code: string): string => `${nightPath(code)}/screen`;

/** Where a browser goes back to. A player's page leads on to the table, and has a link to the desk. */
export const homeOf = ({ code, organiser, player }: HeldNight): string =>
  organiser && !player ? deskPath(code) : nightPath(code);

export const publicLink = ({ origin, code }: NightView): string =>
  (origin ?? location.origin) + nightPath(code);

export const secretLink = (night: NightView, kind: Secret, secret: string): string =>
  `${publicLink(night)}#${kind}=${secret}`;

/** What the address holds under that name, sound or not, and a way to take it out of the address. */
export function useLinked(kind: Secret): [linked: string | null, clear: () => void] {
  const read = () => new URLSearchParams(location.hash.slice(1)).get(kind);
  const [linked, setLinked] = useState(read);
  // Such a link differs from the night's own only after the #, so entering it there loads nothing.
  useEffect(() => {
    const follow = () => setLinked(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const clear = () => {
    rewriteAddress(location.pathname);
    setLinked(null);
  };
  return [linked, clear];
}
