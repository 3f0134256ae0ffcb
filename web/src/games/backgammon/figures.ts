import { language } from "../../core/messages";

const figure = (value: number, digits: number, options: Intl.NumberFormatOptions) =>
  value
    .toLocaleString(language(), { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options })
    .replace("-", "−");

export const percent = (chance: number) => figure(chance, 1, { style: "percent" });
export const signed = (equity: number) => figure(equity, 3, { signDisplay: "exceptZero" });
