import { createContext } from "preact";

export interface SiteLink {
  href: string;
  label: string;
}

/** Where the page frame leads: the app fills this in, as only it knows the routes. */
export const SiteLinks = createContext<{ sections: SiteLink[]; footer: SiteLink[] }>({
  sections: [],
  footer: [],
});
