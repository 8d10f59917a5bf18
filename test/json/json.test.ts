import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../../runtime/json/parse.ts";
import { joinPath, readPath, splitPath } from "../../runtime/json/path.ts";
import { canonicalJson, stringifyJson } from "../../runtime/json/stringify.ts";
import { fuzzing } from "../support/fuzz.ts";

const seeded = fuzzing(300);
const bigInteger = fc.oneof(fc.bigInt(2n ** 53n, 10n ** 40n), fc.bigInt(-(10n ** 40n), -(2n ** 53n)));
const trickyText = fc
  .array(fc.constantFrom('"', "\\", "12345678901234567890", ":", ",", "é", "\n", "__proto__"), { maxLength: 5 })
  .map((parts) => parts.join(""));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(
      bigInteger,
      trickyText,
      fc.maxSafeInteger(),
      fc.double({ min: 1e-9, max: 1e9, noNaN: true }),
      fc.constant(null),
    ),
    fc.array(tie("value")),
    fc.array(fc.tuple(trickyText, tie("value"))).map(Object.fromEntries),
  ),
}));

describe("reading", () => {
  test.each([
    ["9007199254740991", 9007199254740991],
    ["9007199254740993", 9007199254740993n],
    ['{"id":-9007199254740993}', { id: -9007199254740993n }],
    ['["9007199254740993"]', ["9007199254740993"]],
    ['["a\\\\",9007199254740993]', ["a\\", 9007199254740993n]],
    ["[0.12345678901234567890, 12345678901234567890e-10]", [0.12345678901234568, 1234567890.1234567]],
  ])("%s", (text, expected) => expect(parseJson(text)).toStrictEqual(expected));

  test.each(['{"a":', "", "NaN", "{90071992547409930:1}", "[09007199254740993]"])("refuses %j", (text) => {
    expect(() => parseJson(text)).toThrow(SyntaxError);
  });

  test("finds a big integer at any offset", () => {
    for (let spaces = 0; spaces < 40; spaces++) {
      expect(parseJson(`["${"7".repeat(spaces)}",${" ".repeat(spaces % 7)}9007199254740993 ]`)).toContain(
        9007199254740993n,
      );
    }
  });

  test("refuses an integer of absurd length", () => expect(() => parseJson("1".repeat(1001))).toThrow(/1000 digits/));

  test("__proto__ is plain data beside a big integer too", () => {
    const value = parseJson('{"__proto__":{"id":90071992547409931}}');
    expect([Object.getPrototypeOf(value), Object.entries(value)]).toEqual([
      Object.prototype,
      [["__proto__", { id: 90071992547409931n }]],
    ]);
  });

  test("__proto__ is plain data", () => {
    const parsed = parseJson('{"__proto__":{"id":9007199254740993}}');
    expect(Object.getPrototypeOf(parsed)).toBe(Object.prototype);
    expect(Object.entries(parsed)).toEqual([["__proto__", { id: 9007199254740993n }]]);
  });
});

describe("writing", () => {
  test("what is written reads back equal", () => {
    fc.assert(
      fc.property(value, fc.constantFrom(undefined, 2), (original, indent) => {
        expect(parseJson(stringifyJson(original, indent))).toEqual(original);
        expect(parseJson(canonicalJson(original))).toEqual(original);
      }),
      seeded,
    );
  });

  test("a bigint stays a number on the wire when the program has given BigInt a toJSON", () => {
    BigInt.prototype.toJSON = function () {
      return String(this);
    };
    try {
      expect(stringifyJson({ id: 9007199254740993n })).toBe('{"id":9007199254740993}');
    } finally {
      delete BigInt.prototype.toJSON;
    }
  });

  test("the canonical text does not depend on key order", () => {
    expect(canonicalJson({ b: [{ y: 1, x: 2 }], a: null, 10: 0, 9: 0, c: undefined })).toBe(
      '{"10":0,"9":0,"a":null,"b":[{"x":2,"y":1}]}',
    );
  });
});

describe("paths", () => {
  test("reach keys with dots and list positions, and nothing inherited", () => {
    expect(readPath({ "@odata.next": [{ id: 1 }] }, "@odata\\.next.0.id")).toBe(1);
    expect(readPath({}, "constructor")).toBeUndefined();
    expect(readPath([1], "")).toEqual([1]);
  });

  test("split undoes join", () => {
    const keys = fc.array(fc.string({ unit: fc.constantFrom("a", ".", "0", "@"), minLength: 1 }));
    fc.assert(
      fc.property(keys, (original) => {
        expect(splitPath(joinPath(original))).toEqual(original);
      }),
      seeded,
    );
  });
});
