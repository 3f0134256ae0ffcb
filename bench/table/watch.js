// Runs before the page's own scripts. Times are in milliseconds.
const ASKS = '.result, [data-active="true"] :is(.source, .actions .primary:not([aria-disabled="true"]))';

let waited = 0;
let waitingSince = null;
let noMoveSince = null;
const noMoves = [];

new MutationObserver(() => {
  const now = performance.now();
  if (waitingSince !== null) waited += now - waitingSince;
  waitingSince = document.querySelector(ASKS) ? null : now;
  const status = document.querySelector(".status")?.textContent ?? "";
  const noMove = /no legal move|cannot move/.test(status);
  if (noMove) noMoveSince ??= now;
  else if (noMoveSince !== null) {
    noMoves.push(now - noMoveSince);
    noMoveSince = null;
  }
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

const nextFrame = () => new Promise(requestAnimationFrame);

window.watch = {
  /** Waits until the page asks something of the player. Gives the time for which it has not, since the last call. */
  async untilAsked() {
    do await nextFrame();
    while (!document.querySelector(ASKS));
    const time = waited;
    waited = 0;
    return time;
  },

  /** For how long each turn with no move was told of. */
  noMoves,

  /** Chromium takes a drag for an animation only if the page asks for frames meanwhile. */
  askForFramesInDrags() {
    let down = false;
    addEventListener("pointerup", () => {
      down = false;
    });
    addEventListener("pointerdown", async ({ target }) => {
      for (down = !!target.closest(".board"); down; ) await nextFrame();
    });
  },
};
