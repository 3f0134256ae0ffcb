// Says when this device is the judge, and offers it when the server is away.
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { askHere } from "../../core/offline/state";
import { serverTrouble } from "../../core/server/patience";
import { useLasted } from "../../ui/hooks";
import type { Review } from "./review";

/** A server that has judged nothing in this time may be out of reach without saying so. */
const SILENCE_MS = 5000;

export function EngineChoice({ review }: { review: Review }) {
  const [waits, setWaits] = useState(false);
  const here = useRef<HTMLButtonElement>(null);
  const asking = !review.done && !review.onDevice;
  const silent = useLasted(asking && !review.stopped.value, SILENCE_MS, review.judged);
  const wait = () => {
    here.current?.focus();
    setWaits(true);
  };
  if (review.onDevice) {
    return (
      <div class="banner choice" role="status">
        <p>{t("review.here")}</p>
        {review.hasChoice && (
          <button type="button" onClick={() => review.judgeOn(false)}>
            {t("review.here.askServer")}
          </button>
        )}
      </div>
    );
  }
  if (!asking || !askHere.value || !(silent || serverTrouble.value)) return null;
  return (
    <div class="banner choice" role="status">
      <p>{t(waits ? "review.away.waiting" : "review.away")}</p>
      <button ref={here} type="button" onClick={() => review.judgeOn(true)}>
        {t("review.away.here")}
      </button>
      {!waits && (
        <button type="button" onClick={wait}>
          {t("review.away.wait")}
        </button>
      )}
    </div>
  );
}
