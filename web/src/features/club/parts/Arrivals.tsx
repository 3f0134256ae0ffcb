import type { PlayerView } from "../../../core/wire";

export function Arrivals({ players }: { players: PlayerView[] }) {
  return (
    <ul class="arrivals">
      {players.map(({ id, name }) => (
        <li key={id}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
