// Runs before every page is painted. It is a guide's only script, so it leaves the app's settings module out.
import { applyThemes } from "../ui/theme";

try {
  applyThemes(JSON.parse(localStorage.getItem("tablier.settings") ?? "{}"));
} catch {
  // Blocked or damaged: the system's theme serves.
}
