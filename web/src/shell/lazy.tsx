import type { ComponentType } from "preact";
import type { Part } from "../messages";
import { loadTexts } from "../messages/loading";
import { useLoaded } from "./hooks";
import { Loading } from "./Loading";

interface Options {
  texts?: Part[];
  /** A section of a page, which shows nothing until it has come. */
  section?: boolean;
}

/** A page whose code and texts are fetched when it is first shown, which keeps the first visit small. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { texts = [], section }: Options = {},
): ComponentType<Props> {
  return (props) => {
    const Loaded = useLoaded(load, async () => (await Promise.all([load(), loadTexts(...texts)]))[0]);
    if (Loaded) return <Loaded {...props} />;
    return section ? null : <Loading />;
  };
}
