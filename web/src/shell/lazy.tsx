import type { ComponentType } from "preact";
import { useLoaded } from "./hooks";
import { Loading } from "./Loading";

/** A page whose code is fetched when it is first shown, which keeps the first visit small. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const Loaded = useLoaded(load, load);
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
