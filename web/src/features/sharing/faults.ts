// Why a file or a position's id was refused, in the player's language.
import { hasText, t } from "../../core/messages";
import type { Problem } from "../../core/wire";

export type Fault = Pick<Problem, "code"> & Partial<Problem>;

export function faultText({ code, reason, values }: Fault): string {
  const keys = [`files.fault.${reason}`, `files.fault.${code}`, `refusal.${code}`];
  const cause = t(keys.find(hasText) ?? "files.fault.unreadable", values ?? {});
  return values?.action ? `${t("files.import.action", values)} ${cause}` : cause;
}
