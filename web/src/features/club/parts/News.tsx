import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  detail: string;
  children?: ComponentChildren;
}

/** How things stand just now. It takes up the focus from a form, a button or a table that has gone. */
export function News({ title, detail, children }: Props) {
  const text = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) text.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <section class="night-card news">
      <div ref={text} role="status" tabIndex={-1}>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {children}
    </section>
  );
}
