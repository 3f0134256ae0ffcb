import { t } from "../core/messages";
import { Link } from "./router";

/** The page that was asked for, or the nearest that there is. */
export function paged<Item>(items: Item[], length: number, asked: string | null) {
  const pages = Math.ceil(items.length / length);
  const page = Math.max(1, Math.min(pages, Math.trunc(Number(asked)) || 1));
  return { page, pages, shown: items.slice((page - 1) * length, page * length) };
}

interface Props {
  page: number;
  pages: number;
  labels: [earlier: string, later: string];
  addressOf(page: number): string;
}

export function Pager({ page, pages, labels, addressOf }: Props) {
  if (pages < 2) return null;
  return (
    <nav class="pager" aria-label={t("history.pages")}>
      {page > 1 && (
        <Link href={addressOf(page - 1)} class="button">
          {labels[0]}
        </Link>
      )}
      <span class="quiet">{t("history.page", { page, pages })}</span>
      {page < pages && (
        <Link href={addressOf(page + 1)} class="button">
          {labels[1]}
        </Link>
      )}
    </nav>
  );
}
