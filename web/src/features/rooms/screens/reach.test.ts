import { expect, test } from "vitest";
import { reachOf } from "./reach";

test.each([
  ["computer", ["localhost:8000", "127.0.0.1", "[::1]:80"]],
  ["network", ["192.168.1.7:8000", "10.0.0.2", "172.31.0.1", "den.local", "den", "[fd00::1]"]],
  ["anyone", ["games.example.org", "172.32.0.1", "10.example.org", "[2001:db8::1]"]],
])("an address tells who can reach it: %s", (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}/room/x`))).toEqual(hosts.map(() => reach));
});
