import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { printType } from "../../generator/emit/types/print.ts";
import { emitPins } from "../../generator/generate/emit-pins.ts";
import { loadSnapshot } from "../../generator/release/store.ts";
import { emptyMemory } from "../../generator/spec/cache.ts";
import { InputError } from "../../generator/spec/problems.ts";
import { reparse } from "../../generator/spec/reparse.ts";
import { parseYaml } from "../../generator/spec/yaml.ts";
import { tempFolder, writeFiles } from "../support/folders.ts";
import { fuzzing } from "../support/fuzz.ts";

vi.mock("../../generator/emit/types/print.ts", { spy: true });

const SPEC = `toolkit: acme
baseUrl: https://acme.example
actions:
  # Tickets
  CREATE:
    description: |+
      Opens one.

    request: POST /tickets
    response: none
    input:
      type: object
      properties:
        title: { type: string }
        ticket: { $ref: "#/schemas/Ticket" }
  LIST: {
    request: GET /tickets,
    output: { type: array, items: { $ref: "#/schemas/Ticket" } }
  }
  PING:
    request: GET /ping
    tags: [health]
    input: { type: object, required: [echo], properties: { echo: { type: string } } }
    output: { type: string }
schemas:
  File: { type: object, properties: { bytes: { type: string, format: binary } } }
  Ticket:
    type: object
    required: [id]
    properties:
      id: { type: integer, readOnly: true }
`;

function resultOrFault(run) {
  try {
    return run();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

test("parsing only the edited entries gives what parsing the file does", () => {
  const earlier = { ...parseYaml("a.yaml", SPEC), text: SPEC };
  const scraps = ["", " ", "  ", "\n", "\n  ", "\n    ", "\r\n", "x", "x: 1", "1.10", ": ", "- ", "# ", "\t", "\u00a0"];
  const marks = ["&a ", "*a", "{", "}", "[", '"', "'", "|", "? ", "<<: {}", "\n---\n", "!", "\n  PING: {}\n"];
  const edit = fc.tuple(fc.nat(SPEC.length), fc.nat(2), fc.constantFrom(...scraps, ...marks));
  let taken = 0;
  const agrees = (edits) => {
    const text = edits.reduce((was, [at, cut, scrap]) => was.slice(0, at) + scrap + was.slice(at + cut), SPEC);
    const quick = reparse(text, earlier);
    if (!quick) return;
    taken++;
    const { data, spellings, problems } = parseYaml("a.yaml", text);
    expect(JSON.stringify({ ...quick, problems: [] })).toBe(JSON.stringify({ data, spellings, problems }));
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), agrees), fuzzing(600));
  expect(taken).toBeGreaterThan(30);
});

test("an edit inside an anchor reaches the entries that use it", () => {
  const text = "actions:\n  A:\n    tags: &tags [one]\n  B:\n    tags: *tags\n";
  const earlier = { ...parseYaml("a.yaml", text), text };
  expect(parseYaml("a.yaml", text.replace("one", "two"), { earlier }).data.actions.B.tags).toEqual(["two"]);
});

describe("a watcher", () => {
  const config = { emit: "js", providers: [] };
  const output = (folder, memory) =>
    resultOrFault(() =>
      emitPins([{ name: "acme", snapshot: loadSnapshot(folder, "draft", { memory }) }], config, memory),
    );

  function edit(folder, [from, to]) {
    writeFiles(folder, { "toolkit.yaml": readFileSync(join(folder, "toolkit.yaml"), "utf8").replace(from, to) });
  }

  test("prints only the types of the action that was edited", () => {
    const [folder, memory] = [tempFolder({ "toolkit.yaml": SPEC }), emptyMemory()];
    output(folder, memory);
    vi.mocked(printType).mockClear();
    edit(folder, ["echo: { type: string }", "echo: { type: number }"]);
    expect(output(folder, memory)[0].files["acme/index.d.ts"]).toContain("echo: number");
    expect(printType).toHaveBeenCalledTimes(2);
  });

  const PAIRS = [
    ["title: { type: string }", "title: { type: number }"],
    ["title: { type: string }", "title: { type: strng }"],
    ["title: { type: string }", "title: { type: String }"],
    ["title: { type: string }", 'title: { $ref: "#/schemas/File" }'],
    ["title: { type: string }", 'title: { $ref: "#/schemas/Missing" }'],
    ["title: { type: string }", 'title: { $ref: "#/actions/PING/output" }'],
    ['ticket: { $ref: "#/schemas/Ticket" }', "ticket: { type: boolean }"],
    ["echo: { type: string }", "echo: { type: string, readOnly: true }"],
    ["output: { type: string }", "output: { type: integer }"],
    ["output: { type: string }", "output: { required: [a], properties: { a: { writeOnly: true } } }"],
    ["tags: [health]", "aliases: [CREATE]"],
    ["tags: [health]", "aliases: [TICKET]"],
    ["GET /ping", "GET /ping/{id}"],
    ["Opens one.", "Opens a ticket."],
    ["  PING:", "  PONG:"],
    ["  File:", "  PingInput:"],
    ["id: { type: integer, readOnly: true }", "id: { type: string }"],
    ["https://acme.example", "https://other.example"],
  ];

  test("gives after any edits what a fresh run does", () => {
    const folder = tempFolder();
    const agrees = (pairs) => {
      const memory = emptyMemory();
      writeFiles(folder, { "toolkit.yaml": SPEC });
      output(folder, memory);
      for (const pair of [...pairs, ...pairs.map((one) => one.toReversed())]) {
        edit(folder, pair);
        expect(output(folder, memory)).toEqual(output(folder));
      }
    };
    for (const pair of PAIRS) agrees([pair]);
    fc.assert(fc.property(fc.array(fc.constantFrom(...PAIRS), { minLength: 2, maxLength: 4 }), agrees), fuzzing(15));
  });
});
