import type { ComponentProps } from "preact";
import { Diagram } from "./Diagram";
import { Arrivals, Burst, HitLabel, Trails } from "./Marks";
import type { Scene } from "./scene";

type Props = Omit<ComponentProps<typeof Diagram>, "checkers"> & { scene: Scene };

/** A position with its dice, and the marks of what has just happened in it. */
export function SceneDiagram({ scene: { checkers, throws, lastMove, hit }, children, ...rest }: Props) {
  const board = { geometry: rest.geometry, checkers };
  const under = (
    <>
      {lastMove && <Trails {...board} move={lastMove} />}
      {/* Once its owner has rolled, the ring that says it can move matters more. */}
      {hit !== null && !lastMove?.old && <Burst {...board} seat={hit} />}
    </>
  );
  return (
    <Diagram {...rest} checkers={checkers} throws={throws} under={under}>
      {lastMove && <Arrivals {...board} move={lastMove} />}
      {hit !== null && <HitLabel {...board} seat={hit} />}
      {children}
    </Diagram>
  );
}
