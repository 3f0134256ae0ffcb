export const THEMES = ["system", "light", "dark"] as const;

export function applyTheme(theme: unknown): void {
  document.documentElement.dataset.theme = theme === "light" || theme === "dark" ? theme : "system";
}
