// Cram on boardgame.io, with its default in-memory store.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SIDE = 6;

const isOpen = (covered, row, column) =>
  [row, column].every((line) => Number.isInteger(line) && line >= 0 && line < SIDE) &&
  !covered[row * SIDE + column];

const hasRoom = (covered) =>
  covered.some(
    (taken, square) =>
      !taken && (covered[square + SIDE] === 0 || ((square + 1) % SIDE > 0 && covered[square + 1] === 0)),
  );

function place({ G }, [row, column], [otherRow, otherColumn]) {
  const adjacent = Math.abs(row - otherRow) + Math.abs(column - otherColumn) === 1;
  if (!adjacent || !isOpen(G.covered, row, column) || !isOpen(G.covered, otherRow, otherColumn)) {
    return INVALID_MOVE;
  }
  G.placed += 1;
  G.covered[row * SIDE + column] = G.placed;
  G.covered[otherRow * SIDE + otherColumn] = G.placed;
}

const cram = {
  name: "cram",
  // A Tablier room has no undo either, and this spares the peer a copy of the state.
  disableUndo: true,
  setup: () => ({ covered: Array(SIDE * SIDE).fill(0), placed: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { place },
  endIf: ({ G, ctx }) => (hasRoom(G.covered) ? undefined : { winner: ctx.currentPlayer }),
};

Server({ games: [cram], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));

// The benchmark holds the other end, so this process cannot outlive it.
process.stdin.on("end", () => process.exit()).resume();
