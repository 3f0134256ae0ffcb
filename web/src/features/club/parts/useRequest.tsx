import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalText } from "../../../core/messages";
import { Refusal } from "../../../core/server/api";
import { isCalledOff, troubleText } from "../../../core/server/patience";

interface Request {
  /** It stays true after a success, as the form is then about to go. */
  busy: boolean;
  /** Why it was refused, or what holds it up. */
  warning: ComponentChildren;
  submit(event: Event): void;
}

/** For a form that makes one request, however often it is submitted meanwhile. */
export function useRequest(send: () => Promise<void>): Request {
  const [{ busy = false, refusal }, setState] = useState<{ busy?: boolean; refusal?: string }>({});
  const text = refusal ? refusalText(refusal) : busy && troubleText();
  return {
    busy,
    warning: text && (
      <p class="banner warning" role="alert">
        {text}
      </p>
    ),
    submit(event) {
      event.preventDefault();
      if (busy) return;
      setState({ busy: true });
      send().catch((error: unknown) => {
        if (error instanceof Refusal) setState({ refusal: error.code });
        else if (!isCalledOff(error)) throw error;
      });
    },
  };
}
