export interface Mistake {
  id: string;
  gameId: string;
  at: number;
  /** "cube" or a kind of position; null in a game that has no kinds. */
  kind: string | null;
  /** Null where a proof judged it. */
  loss: number | null;
  time: number;
}

export const listMistakes = async (_game: string): Promise<Mistake[]> => [];
