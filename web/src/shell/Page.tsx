// The frame of every page but the table.
import type { ComponentChildren } from "preact";
import { GAMES } from "../games/registry";
import { t } from "../messages";
import { useTitle } from "./hooks";
import { Link } from "./router";

export function Page({ title, children }: { title: string | null; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page">
      <header class="site-bar">
        <Link href="/" class="brand">
          <img src="/icon.svg" alt="" width="28" height="28" />
          {t("site.name")}
        </Link>
        <nav>
          {GAMES.map(({ name }) => (
            <Link key={name} href={`/${name}`}>
              {t(`${name}.name`)}
            </Link>
          ))}
        </nav>
      </header>
      <main>{children}</main>
      <footer>
        {t("site.footer")} <a href="/licenses.txt">{t("site.licences")}</a>
      </footer>
    </div>
  );
}

export function MessagePage(props: { title: string; detail: string; children?: ComponentChildren }) {
  return (
    <Page title={props.title}>
      <section class="message">
        <h1>{props.title}</h1>
        <p class="lead">{props.detail}</p>
        {props.children}
      </section>
    </Page>
  );
}
