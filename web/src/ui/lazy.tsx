import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { type Part, refusalText } from "../core/messages";
import { loadTexts } from "../core/messages/loading";
import { Refusal } from "../core/server/api";
import { addStyles } from "../core/server/chunks";
import { NOTICED_MS } from "../core/server/patience";
import { useLasted, useLoaded } from "./hooks";
import { Loading } from "./Loading";
import { say } from "./notice";
import { UpdatedPage } from "./Updated";

declare const STYLES_URL: string;

let styled: Promise<unknown> | undefined;

/** Fetches the sheet that the build makes of every `*.later.css`. */
function loadStyles(): Promise<unknown> {
  styled ??= addStyles(STYLES_URL);
  return styled;
}

interface Options<Props> {
  texts?: Part[];
  styles?: boolean;
  /** A section of a page. Whatever becomes of it, the page around it stays. */
  section?: boolean;
  /** Stands in for a section that is slow to come. */
  Waiting?: ComponentType<Props>;
}

/** A page whose code and texts are fetched when it is first shown, which keeps the first visit small. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { texts = [], styles, section, Waiting }: Options<Props> = {},
): ComponentType<Props> {
  /** Null where the server no longer has it. */
  const fetchAll = () =>
    Promise.all([load(), loadTexts(...texts), styles && loadStyles()]).then(
      ([component]) => component,
      () => null,
    );

  function Page(props: Props) {
    const Loaded = useLoaded(load, fetchAll);
    if (Loaded === null) return <UpdatedPage />;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  }

  function Section(props: Props & { onClose?(): void }) {
    const Loaded = useLoaded(load, fetchAll);
    const slow = useLasted(Loaded === undefined, NOTICED_MS);
    const [error] = useErrorBoundary((thrown) => {
      say(refusalText(thrown instanceof Refusal ? thrown.code : "unknown"));
      if (!(thrown instanceof Refusal)) reportError(thrown);
    });
    const failed = Loaded === null || !!error;
    useEffect(() => {
      if (failed) props.onClose?.();
    }, [failed]);
    if (failed) return null;
    if (Loaded) return <Loaded {...props} />;
    return slow && Waiting ? <Waiting {...props} /> : null;
  }

  return section ? Section : Page;
}
