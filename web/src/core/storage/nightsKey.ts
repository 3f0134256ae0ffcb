// Apart from the format, so that the home page fetches nothing for a browser that has been to no club night.
export const NIGHTS_KEY = "tablier.nights";

export function mayHoldNights(): boolean {
  try {
    return NIGHTS_KEY in localStorage;
  } catch {
    return false;
  }
}
