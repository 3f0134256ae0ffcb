import type { StoredSeat } from "../../core/storage/seats";
import type { RoomPreview } from "../../core/wire";

/** How an any-time room stands for this browser's seat; null before the guest has come, and after the end was seen. */
export function turnIn({ seen, sawEnd }: StoredSeat, { full, awaited }: RoomPreview) {
  if (!full || seen?.seat === undefined) return null;
  if (awaited.some(Boolean)) return awaited[seen.seat] ? "yours" : "theirs";
  return sawEnd ? null : "over";
}
