// Pages change without a reload, so that a game which cannot be stored survives a look at the rules.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const path = signal("/");
export const query = signal("");

function read(): void {
  path.value = location.pathname;
  query.value = location.search;
}

export function followHistory(): void {
  read();
  addEventListener("popstate", read);
}

export function navigate(href: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href);
  read();
  scrollTo(0, 0);
}

interface LinkProps {
  href: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

export function Link(props: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return <a {...props} href={props.href} onClick={follow} />;
}
