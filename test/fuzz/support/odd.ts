/** Tries to leave each kind of literal and comment. In a module's syntax tree, `injected` is a sign that it did. */
const ESCAPES = [
  '"+injected(1)+"',
  "'+injected(1)+'",
  "\\'+injected(1)+'",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is meant to look like one
  "`${injected(1)}`",
  "*/ injected(1); /*",
  "**// injected(1); /*",
  "\ninjected(1);//",
  "\rinjected(1);//",
  "\u2028injected(1);//",
  "\u2029injected(1);//",
  '": injected(1), "',
  "}; injected(1); type X = {",
  "\n// @ts-nocheck\n",
];

const NAMES = [
  ...["__proto__", "constructor", "prototype", "toString", "hasOwnProperty", "valueOf", "toJSON", "then", "length"],
  ...["class", "default", "eval", "tools", "Tool", "Array", "Record", "undefined", "NaN", "defineTool", "con"],
  ...["$ref", "tsType", "tsEnumNames", "id", "$id", "body", "properties", "[k: string]", "0", "-1", "1e3", "404"],
];

const MARKS = [
  ...["", " ", ".", "..", "../../escaped", "..\\escaped", "/", "*", "%", "%2e%2e", "%00", "~1", "#", "?", "{", "}"],
  ...["{a}", "{+}", "{__proto__}", "$&", "$'", "$1", "\\", "(", "[", "<<", ": ", "\0", "\t", "\r\n", "\u001b[2J"],
  ...["\ud800", "\udc00a", "\ufeff", "\u202e", "\u0085", "😀", "ß", "İ", "名前", "a".repeat(300)],
];

const REFERENCES = ["#", "#/", "#/__proto__", "#/constructor/prototype", "../escaped.json", "%2F.json", "//", "a:b"];

const NUMBERS = [0, -1, 1, 1.5, 1e-7, 1e21, 1e308, 2 ** 31, 2 ** 53, 9007199254740993n, -(10n ** 30n)];

export const oddText = ({ pick }) => pick(pick([ESCAPES, ESCAPES, NAMES, MARKS, MARKS, REFERENCES]));

export const oddName = ({ pick }) => pick(pick([NAMES, NAMES, ESCAPES, MARKS]));

export function oddValue(random) {
  const makers = [
    () => oddText(random),
    () => random.pick(NUMBERS),
    () => random.pick([null, true, false, [], {}, [[]], [null], [{}]]),
    () => [oddValue(random), oddValue(random)],
    () => Object.fromEntries([[oddName(random), oddValue(random)]]),
  ];
  return random.pick(makers)();
}
