// Runs before every page is painted. It is a guide's only script, so it leaves the app's settings module out.
import { applyTheme } from "../ui/theme";

try {
  applyTheme(JSON.parse(localStorage.getItem("tablier.settings") ?? "{}").theme);
} catch {
  // Blocked or damaged: the system's theme serves.
}
