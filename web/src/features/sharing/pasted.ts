export const LONGEST_ID = 400;

/** The id in a link's fragment, or else in its query. */
export function idInAddress({ hash, search }: Pick<URL, "hash" | "search">): string {
  // A link that was written by hand may hold a bare +, which a query reads as a space.
  const query = hash ? `id=${hash.slice(1).replaceAll("&", "%26")}` : search;
  return new URLSearchParams(query.replaceAll("+", "%2B")).get("id") ?? "";
}

export function idIn(pasted: string): string {
  const text = pasted.trim();
  const [, search = "", hash = ""] = /^https?:[^?#]*(\?[^#]*)?(#.*)?$/.exec(text) ?? [];
  return idInAddress({ hash, search }) || text;
}
