import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { serverTrouble } from "../../core/server/patience";
import { Item } from "../../core/storage/item";
import type { GameModule } from "../../table/contract/game";
import { Page } from "../../ui/Page";
import { navigate, path } from "../../ui/router";
import { MATCH } from "../library/matchFiles";
import { MatchForm } from "./MatchForm";
import { Results } from "./Results";
import { batch, clearResults, readFiles, stopReading } from "./reading";

/** Earlier releases kept one match, in the tab. */
const formerMatch = new Item("sessionStorage", "tablier.imported", MATCH);

/** One file that is new has nothing to report but its match. */
function openLoneMatch(): void {
  const { results, waiting, unread } = batch.value;
  const [only] = results;
  if (waiting.length || !only || results.length + unread > 1 || "fault" in only) return;
  formerMatch.write(null);
  if (only.fate === "known") return;
  clearResults();
  navigate(only.href);
}

// A player who has gone on to something else is not kept waiting for the server.
effect(() => {
  if (serverTrouble.value && !path.value.endsWith("/import") && batch.peek().waiting.length) stopReading();
});

export function ImportPage({ game }: { game: GameModule }) {
  useEffect(() => {
    const former = formerMatch.read();
    if (former && !batch.value.waiting.length)
      readFiles(game, [new Blob([JSON.stringify({ ...former, version: MATCH.version })])]);
  }, []);
  useEffect(openLoneMatch, [batch.value]);
  return (
    <Page title={t("page.import")}>
      <section class="files">
        <h1>{t("page.import")}</h1>
        <p class="lead">{t(`${game.name}.import.lead`)}</p>
        <MatchForm game={game}>
          <Results game={game} />
        </MatchForm>
      </section>
    </Page>
  );
}
