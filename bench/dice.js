// The page draws each die from one 32-bit word. This makes the same words come after each `seedDice`.
const realValues = crypto.getRandomValues.bind(crypto);

window.seedDice = (seed) => {
  let state = BigInt(seed);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return realValues(array);
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return array.fill(Number(state >> 32n));
  };
};
