import { t } from "../../core/messages";

export const listed = (items: unknown[]): string => items.join(", ") || t("access.none");
