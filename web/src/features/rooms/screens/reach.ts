export type Reach = "computer" | "network" | "anyone";

const OWN = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_V4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_V6 = /^\[(f[cd]|fe[89ab])[0-9a-f]*:/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|home|home\.arpa|internal|test)$/;

/** Who can open an address, as far as the address itself tells. */
export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (OWN.test(hostname)) return "computer";
  return [PRIVATE_V4, PRIVATE_V6, PRIVATE_NAME].some((kind) => kind.test(hostname)) ? "network" : "anyone";
}
