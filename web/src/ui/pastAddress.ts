/** Of a game, a match, or a game as part of its match. One that is opened from a room leads back to it. */
export function pastAddress(
  game: string,
  of: Partial<Record<"game" | "match" | "room" | "move" | "from", string | null | undefined>>,
) {
  const given = Object.entries(of).filter((entry): entry is [string, string] => !!entry[1]);
  return `/${game}/history?${new URLSearchParams(given)}`;
}
