export function download(name: string, text: string, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the file only after the player has answered a prompt.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
