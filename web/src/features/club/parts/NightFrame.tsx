// What the desk and the player's page have in common.
import type { ComponentChildren } from "preact";
import { t } from "../../../core/messages";
import { nightsAreUnstored } from "../../../core/storage/nights";
import { Page } from "../../../ui/Page";
import type { NightProps } from "../night/nightSession";
import { termsText, titleOf } from "../night/words";
import { Trouble } from "./Trouble";

interface Props extends NightProps {
  /** Whose page this is, above the title. */
  kicker: string;
  links?: ComponentChildren;
  children: ComponentChildren;
}

export function NightFrame({ session, night, kicker, links, children }: Props) {
  return (
    <Page title={titleOf(night)}>
      <header class="night-head">
        <div>
          <p class="kicker">{kicker}</p>
          <h1>
            <bdi>{titleOf(night)}</bdi>
          </h1>
          <p class="quiet">{termsText(night)}</p>
        </div>
        {links && <div class="button-row">{links}</div>}
      </header>
      {nightsAreUnstored() && (
        <p class="banner warning night-unstored" role="alert">
          {t("club.unstored", { organiser: !!session.held?.organiser })}
        </p>
      )}
      {children}
      <Trouble session={session} />
    </Page>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="night-card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
