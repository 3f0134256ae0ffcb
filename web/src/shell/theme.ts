export const THEMES = ["system", "light", "dark"] as const;

export function applyTheme(theme: unknown): void {
  document.documentElement.style.colorScheme = theme === "light" || theme === "dark" ? theme : "";
}
