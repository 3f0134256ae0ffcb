// The games played here and the matches from files, in one list that can be searched.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Finished } from "../../core/storage/history";
import type { Filed } from "../../core/storage/matches";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Pager, paged } from "../../ui/Pager";
import { Link, navigate, query, rewriteAddress } from "../../ui/router";
import { readFiles } from "../import/reading";
import { useDroppedFiles } from "../import/useDroppedFiles";
import { OwnNames } from "../library/OwnNames";
import { BackgroundStatus } from "../library/ReviewProgress";
import { StudyLinks } from "../library/StudyLinks";
import { DeleteDialog } from "./DeleteDialog";
import { type Row, rowsOf, searched } from "./rows";

const PAGE_LENGTH = 24;
/** Fewer rows than this are seen at a glance. */
const WORTH_SEARCHING = 5;
const TYPING_MS = 400;

function listAddress(game: GameModule, page: number, search = ""): string {
  const asked = new URLSearchParams({ ...(search && { search }), ...(page > 1 && { page: String(page) }) });
  return `/${game.name}/history${String(asked) && `?${asked}`}`;
}

export interface Library {
  log: Finished[];
  filed: Filed[];
}

/** The page that lists a match or a single game. */
export function addressOfRow(game: GameModule, { log, filed }: Library, id: string | undefined): string {
  const at = rowsOf(game, log, filed).findIndex((row) => row.id === id);
  return listAddress(game, Math.floor(Math.max(at, 0) / PAGE_LENGTH) + 1);
}

function Item({ game, row, onDelete }: { game: GameModule; row: Row; onDelete(): void }) {
  const { headline, details, date } = row.words();
  return (
    <li>
      {row.winner !== null && <game.SeatMark seat={row.winner} />}
      <Link href={row.href}>
        {headline} <small>{details}</small>{" "}
        <small>
          {date} <span class="opens">{t("viewer.open")}</span>
        </small>
      </Link>
      {row.filed && (
        <button
          type="button"
          class="icon-button"
          aria-label={`${t("library.delete")}: ${headline}, ${date}`}
          onClick={onDelete}
        >
          <Icon name="bin" />
        </button>
      )}
    </li>
  );
}

export function PastList({ game, log, filed, missing }: Library & { game: GameModule; missing: boolean }) {
  const asked = new URLSearchParams(query.value);
  const firstSearch = asked.get("search") ?? "";
  const [search, setSearch] = useState(firstSearch);
  const [deleting, setDeleting] = useState<Filed | undefined>();
  const heading = useRef<HTMLHeadingElement>(null);
  const all = rowsOf(game, log, filed);
  const found = searched(all, search);
  const { page, pages, shown } = paged(found, PAGE_LENGTH, search === firstSearch ? asked.get("page") : null);
  const keepInAddress = () =>
    search !== (new URLSearchParams(location.search).get("search") ?? "") &&
    rewriteAddress(listAddress(game, page, search));
  useEffect(() => {
    const timer = setTimeout(keepInAddress, TYPING_MS);
    return () => clearTimeout(timer);
  }, [search]);
  useDroppedFiles(game, (files) => {
    readFiles(game, files);
    navigate(`/${game.name}/import`);
  });
  const counts = [
    log.length > 0 &&
      t("history.count", { count: log.filter(({ outcome }) => outcome.reason !== "leave").length }),
    filed.length > 0 && t("library.filed", { count: filed.length }),
  ];
  return (
    <Page title={`${t("page.history")} · ${t(`${game.name}.name`)}`}>
      <section class="history">
        <h1 ref={heading} tabIndex={-1}>
          {t("page.history")}
        </h1>
        <p class="lead">
          <Link href={`/${game.name}`}>{t(`${game.name}.name`)}</Link>
          {" · "}
          {counts.filter(Boolean).join(" · ") || t("history.none")}
        </p>
        {missing && (
          <p class="banner warning" role="alert">
            {t("history.missing")}
          </p>
        )}
        <StudyLinks game={game} pages={all.length ? ["import", "progress", "drills"] : ["import"]} />
        <OwnNames game={game} />
        {(all.length >= WORTH_SEARCHING || search) && (
          <label class="field">
            <span>
              {t("library.search")}{" "}
              <span class="quiet" role="status">
                {search && t("library.found", { count: found.length })}
              </span>
            </span>
            <input
              type="search"
              value={search}
              placeholder={t("library.search.by")}
              onInput={(event) => setSearch(event.currentTarget.value)}
              onBlur={keepInAddress}
            />
          </label>
        )}
        <BackgroundStatus />
        <ul class="rows">
          {shown.map((row) => (
            <Item key={row.id} game={game} row={row} onDelete={() => setDeleting(row.filed)} />
          ))}
        </ul>
        <Pager
          page={page}
          pages={pages}
          labels={[t("history.newer"), t("history.older")]}
          addressOf={(to) => listAddress(game, to, search)}
        />
        {deleting && (
          <DeleteDialog
            game={game}
            filed={deleting}
            onDeleted={() => heading.current?.focus({ preventScroll: true })}
            onClose={() => setDeleting(undefined)}
          />
        )}
      </section>
    </Page>
  );
}
