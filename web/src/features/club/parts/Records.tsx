import type { ComponentChildren } from "preact";
import { t } from "../../../core/messages";
import type { NightView } from "../../../core/wire";
import { Icon } from "../../../ui/Icon";
import { routeOf } from "../night/calls";
import { Card } from "./NightFrame";

const FILES = [
  ["standings.csv", "club.download.standings"],
  ["results.csv", "club.download.results"],
  ["games.zip", "club.download.games"],
] as const;

/** What can be taken home, and until when. */
export function Records({ night, children }: { night: NightView; children?: ComponentChildren }) {
  return (
    <Card title={t("club.records")}>
      {night.rounds.length > 0 && (
        <div class="button-row">
          {FILES.map(([file, label]) => (
            <a key={file} class="button" href={`/api/v1/${routeOf(night.code)}/${file}`} download>
              <Icon name="download" />
              {t(label)}
            </a>
          ))}
        </div>
      )}
      <p class="quiet">{t("club.expires", { at: night.expires * 1000 })}</p>
      {children}
    </Card>
  );
}
