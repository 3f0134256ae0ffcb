export const THEMES = ["system", "light", "dark"] as const;

export const BOARD_THEMES = ["walnut", "baize", "harbour", "contrast"] as const;

/** Until the player picks one, it follows the system's wish for more contrast. */
export const boardThemeOf = (chosen: unknown): (typeof BOARD_THEMES)[number] =>
  BOARD_THEMES.find((known) => known === chosen) ??
  (matchMedia("(prefers-contrast: more)").matches ? "contrast" : "walnut");

export function applyThemes({ theme, board }: Record<string, unknown>): void {
  const { dataset } = document.documentElement;
  dataset.theme = theme === "light" || theme === "dark" ? theme : "system";
  dataset.boardTheme = boardThemeOf(board);
}
