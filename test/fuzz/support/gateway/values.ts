import { hash } from "node:crypto";
import { oddText, oddValue } from "../odd.ts";

/** Each would become an element or an attribute in a page that did not escape it. */
export const INJECTED = ["</title></textarea></option><x-injected>", '" x-injected="', "' x-injected='"];

/** It does not compress, so it is too long for an index of PostgreSQL's. */
const NOISE = Array.from({ length: 100 }, (_, index) => hash("sha512", `${index}`, "base64url")).join("");

const TEXTS = [
  ...INJECTED,
  ...["a\0b", "a\ud800", "a\r\nx-injected: 1", "名".repeat(256), "名".repeat(257), NOISE, "a,".repeat(3000)],
  ...["-1", "0", "1e999", "2147483648", "9".repeat(30), "0000-00-00", "9999-12-31", "+275760-09-13T00:00:00Z"],
  ...["null", "[]", '{"__proto__":{"polluted":1}}', "[".repeat(5000), "http://", "http://[", "javascript:1", "x:y"],
];

const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 0);

export const strangeText = (random) => (random.below(2) ? random.pick(TEXTS) : oddText(random));

export function strangeValue(random) {
  const makers = [
    () => strangeText(random),
    () => strangeText(random),
    () => oddValue(random),
    () => oddValue(random),
    () => [strangeText(random)],
    () => ({ toString: strangeText(random), valueOf: null }),
    () => JSON.parse('{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}}}'),
    () => nested(random.pick([50, 99, 103, 200]), random.pick([(inner) => [inner], (inner) => ({ a: inner })])),
  ];
  return random.pick(makers)();
}

/** Mostly `usual`. */
export function sometimesStrange(usual, random, oneIn) {
  if (random.below(oneIn) > 0) return usual;
  return random.pick(["", "", usual]) + strangeText(random);
}

const BAD_ESCAPES = ["%", "%z", "%zz", "%c0%af", "%ed%a0%80", "%ff", "%00", "%2", "%u0041", "é", "+", ";", "%25%30%30"];

/** As a part of a URL or a form, now and then with an escape that does not decode. */
export const escaped = (text, random) =>
  encodeURIComponent(text.toWellFormed()) + (random.below(40) === 0 ? random.pick(BAD_ESCAPES) : "");

/** A query or a form, in which a name may be repeated, odd or in brackets. */
export function encodedPairs(pairs, random) {
  const all = [...pairs];
  const [name = "a"] = random.pick(pairs) ?? [];
  if (random.below(6) === 0) {
    const names = [name, name, `${name}[]`, `${name}[${oddText(random)}]`, name.toUpperCase(), oddText(random)];
    all.splice(random.below(all.length + 1), 0, [random.pick(names), strangeText(random)]);
  }
  return all.map((pair) => pair.map((part) => escaped(part, random)).join("=")).join("&");
}
