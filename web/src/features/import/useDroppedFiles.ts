import { useLayoutEffect } from "preact/hooks";
import type { GameModule } from "../../table/contract/game";
import { useLifetime } from "../../ui/hooks";

/** The whole page takes a drop or a paste, since a file dropped beside a target would replace the page. */
export function useDroppedFiles(
  game: GameModule,
  onFiles: (files: Blob[]) => void,
  { text = false } = {},
): void {
  const closed = useLifetime((signal) => signal);
  useLayoutEffect(() => {
    if (!game.formats) return;
    const take = (event: Event, data: DataTransfer | null) => {
      const pasted = text && !(event.target instanceof HTMLTextAreaElement) && data?.getData("text");
      const files = data?.files.length ? [...data.files] : pasted ? [new Blob([pasted])] : [];
      if (!files.length) return;
      event.preventDefault();
      onFiles(files);
    };
    addEventListener("dragover", (event) => event.preventDefault(), { signal: closed });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal: closed });
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal: closed });
  }, []);
}
