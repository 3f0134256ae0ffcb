// The frame of every page but the table.
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { LANGUAGES, language, t } from "../core/messages";
import { changeSettings } from "../core/storage/settings";
import { useTitle } from "./hooks";
import { Icon } from "./Icon";
import { LanguageNote } from "./LanguageNote";
import { Link } from "./router";
import { SettingsDialog } from "./SettingsDialog";
import { type SiteLink, SiteLinks } from "./siteLinks";

const linkTo = ({ href, label }: SiteLink) => (
  <Link key={href} href={href}>
    {label}
  </Link>
);

export function Page({ title, children }: { title: string | null; children: ComponentChildren }) {
  const [setting, setSetting] = useState(false);
  const { sections, footer, Board } = useContext(SiteLinks);
  useTitle(title);
  return (
    <div class="page">
      <header class="site-bar">
        <Link href="/" class="brand">
          <img src="/icon.svg" alt="" width="28" height="28" />
          {t("site.name")}
        </Link>
        <nav>
          {sections.map(linkTo)}
          <button
            type="button"
            class="icon-button"
            aria-label={t("play.settings")}
            onClick={() => setSetting(true)}
          >
            <Icon name="sliders" />
          </button>
        </nav>
      </header>
      <main>{children}</main>
      <footer>
        <p>
          {t("site.footer")} {footer.map(linkTo)} · <a href="/licenses.txt">{t("site.licences")}</a>
        </p>
        <div class="languages">
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <button
              key={code}
              type="button"
              lang={code}
              aria-pressed={code === language()}
              onClick={() => changeSettings({ language: code })}
            >
              {name}
            </button>
          ))}
        </div>
        <LanguageNote />
      </footer>
      {setting && <SettingsDialog Board={Board} onClose={() => setSetting(false)} />}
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
