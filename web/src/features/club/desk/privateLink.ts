import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { heldNight, keepNight } from "../../../core/storage/nights";
import { isSecret } from "../../../core/storage/seats";
import { navigate } from "../../../ui/router";
import { deskPath, useLinked } from "../night/links";

/** By night, what a private link brought. Only the server can say whether it should replace a stored secret. */
export const linkedSecrets = signal(new Map<string, string>());

/** Takes the organiser's secret out of the address at once, since the address bar may be on the projector. */
export function usePrivateLink(code: string): void {
  const [linked, clear] = useLinked("organiser");
  useLayoutEffect(() => {
    if (linked === null) return;
    if (isSecret(linked)) {
      linkedSecrets.value = new Map(linkedSecrets.value).set(code, linked);
      if (!heldNight(code)?.organiser) keepNight(code, { organiser: linked });
    }
    clear();
    navigate(deskPath(code), { replace: true });
  }, [linked]);
}
