import { type ComponentType, createContext } from "preact";

export interface SiteLink {
  href: string;
  label: string;
}

/** Where the page frame leads, and a board for its settings: the app fills this in, as only it knows them. */
export const SiteLinks = createContext<{ sections: SiteLink[]; footer: SiteLink[]; Board: ComponentType }>({
  sections: [],
  footer: [],
  Board: () => null,
});
