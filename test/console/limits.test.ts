import { afterEach, expect, test, vi } from "vitest";
import { checkPassword } from "../../gateway/console/operators/passwords.ts";
import { takeTry } from "../../gateway/console/operators/throttle.ts";
import { textBlock } from "../../gateway/console/ui/parts.ts";
import { startUsual } from "../gateway/support/gateway.ts";

afterEach(() => vi.useRealTimers());

/** In seconds; 0 if the try is heard. */
const waitFor = (core, trier) =>
  takeTry(core, trier).then(
    () => 0,
    ({ retryAfterMs }) => retryAfterMs / 1000,
  );

test("a password has 12 to 1,024 characters", () => {
  for (const length of [12, 1024]) expect(checkPassword("😀".repeat(length))).toHaveLength(2 * length);
  for (const length of [11, 1025]) expect(() => checkPassword("😀".repeat(length))).toThrow(/12 to 1024/);
});

test("after five tries the wait doubles from 30 seconds to 15 minutes", async () => {
  const { core } = (await startUsual()).gateway;
  vi.useFakeTimers({ toFake: ["Date"] });
  const tryOnce = () => waitFor(core, { name: "olga" });
  for (let tried = 0; tried < 5; tried++) expect(await tryOnce()).toBe(0);
  for (const seconds of [30, 60, 120, 240, 480, 900, 900]) {
    vi.setSystemTime(Date.now() + (seconds - 1) * 1000);
    expect(await tryOnce()).toBe(1);
    vi.setSystemTime(Date.now() + 1000);
    expect(await tryOnce()).toBe(0);
  }
});

test("a process hears 60 tries a minute from unknown browsers, and a known one beyond that", async () => {
  const { core } = (await startUsual()).gateway;
  const waits = await Promise.all(Array.from({ length: 61 }, (_, index) => waitFor(core, { name: `name ${index}` })));
  expect(waits.findIndex((seconds) => seconds > 0)).toBe(60);
  expect(await waitFor(core, { name: "olga", knownBrowser: "hers" })).toBe(0);
});

test("a result is cut after 100,000 characters", () => {
  const shown = (length) => String(textBlock("§".repeat(length))).match(/§/g).length;
  expect([shown(100_000), shown(100_001)]).toEqual([100_000, 100_000]);
});
