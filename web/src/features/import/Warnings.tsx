import { hasText, t } from "../../core/messages";
import type { Warning } from "../../table/contract/match";
import type { Fault } from "../sharing/faults";

export const placeText = ({ game, line }: Pick<Fault, "game" | "line">): string =>
  [game && t("files.import.game", { number: game }), line && t("files.import.line", { number: line })]
    .filter(Boolean)
    .join(", ");

export function Warnings({ warnings }: { warnings: Warning[] }) {
  if (!warnings.length) return null;
  return (
    <ul class="banner warning file-warnings">
      {warnings.map((warning, at) => {
        const key = `files.warning.${warning.code}`;
        return (
          <li key={at}>
            <b>{placeText(warning)}: </b>
            {hasText(key) && t(key)}
          </li>
        );
      })}
    </ul>
  );
}
