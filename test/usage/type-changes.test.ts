import { expect, test } from "vitest";
import { diffSnapshots } from "../../generator/diff/diff.ts";
import { findImpact } from "../../generator/upgrade/impact.ts";
import { snapshotFrom } from "../support/toolkits.ts";
import { acmeSpec, linesOf, marked, usesIn } from "./acme.ts";

const IMPORTS = `import { acmeCreateTicket as create, acmeListTickets as list } from "#generated/acme";
import type { AcmeListTicketsInput, AcmeListTicketsOutput } from "#generated/acme";
`;

/** Exactly the marked lines break between two edits of the spec. */
function check(code, { before, after }) {
  const files = { "a.ts": IMPORTS + code };
  const [from, to] = [snapshotFrom(acmeSpec(before), "v1"), snapshotFrom(acmeSpec(after), "v2")];
  const changes = findImpact(from, to, usesIn(files, { snapshot: from }));
  expect(linesOf(changes)).toEqual(marked(files));
  return { changes, diff: diffSnapshots(from, to) };
}

test("an input object that stops saying that it takes other fields", () => {
  const code = `create(client, { title, meta: { source: "mail" } });
    create(client, { title, meta: { other: 1 } }); // !`;
  const { diff } = check(code, {
    before: ({ actions }) => Object.assign(actions.CREATE_TICKET.input.properties.meta, { additionalProperties: true }),
  });
  expect(diff).toMatchObject([{ tool: "ACME_CREATE_TICKET", severity: "breaking" }]);
});

test("an output object that stops saying that it has other fields", () => {
  const code = `const { owner } = await create(client, { title });
    console.log(owner.login);
    console.log(owner.other); // !`;
  check(code, { before: ({ schemas }) => Object.assign(schemas.User, { additionalProperties: true }) });
});

test("an Item type goes with the paging", () => {
  const code = `import type { AcmeListTicketsItem } from "#generated/acme"; // !
    let page: AcmeListTicketsOutput;
    list(client);`;
  check(code, { after: ({ actions }) => delete actions.LIST_TICKETS.paging });
});

test("a value that a new enum has, in a variable whose type is any string", () => {
  const code = `create(client, { title: "bug" });
    const text = "bug";
    create(client, { title: text });
    const fixed = { title: "bug" } as const;
    create(client, fixed);
    const input = { title: "bug" }; // !
    create(client, input); // !
    create(client, { ...input, note }); // !
    const typed: string = "bug";
    create(client, { title: typed }); // !`;
  check(code, {
    after: ({ actions }) => Object.assign(actions.CREATE_TICKET.input.properties.title, { enum: ["bug", "task"] }),
  });
});

test("a line that a change breaks is not listed as safe too", () => {
  const { changes } = check(`const state: AcmeListTicketsInput["state"] = "all"; // !`, {
    after: ({ actions }) => actions.LIST_TICKETS.input.properties.state.enum.pop(),
  });
  expect(changes.map(({ severity }) => severity)).toEqual(["breaking"]);
});

test("a removed argument that is set to undefined", () => {
  const code = `create(client, { title });
    create(client, { title, note: undefined }); // !`;
  check(code, { after: ({ actions }) => delete actions.CREATE_TICKET.input.properties.note });
});

const withField =
  (schema) =>
  ({ schemas }) => {
    schemas.Ticket.properties.field = schema;
    schemas.Ticket.required.push("field");
  };
const text = { type: "string" };
const GET = "const { field, state } = await create(client, { title });\n";

test("a list that becomes a tuple", () => {
  const code = `${GET}field[0].trim();
    field[1].trim(); // !
    field[2].trim(); // !
    if (field.length === 2) {}
    if (field.length === 3) {} // !`;
  check(code, {
    before: withField({ type: "array", items: text }),
    after: withField({ type: "array", prefixItems: [text, text], minItems: 1, items: false }),
  });
});

test.each([
  [{ prefixItems: [text, text], items: false }],
  [{ prefixItems: [text], items: text, minItems: 1 }],
  [{ prefixItems: [text, { type: "number" }], items: text }],
])("a list in a variable, where the argument becomes the tuple %j", (tuple) => {
  const code = `create(client, { title, pair: ["a"] });
    const fixed = ["a"] as const;
    create(client, { title, pair: fixed });
    const loose = ["a"]; create(client, { title, pair: loose }); // !`;
  const withPair =
    (rules) =>
    ({ actions }) => {
      actions.CREATE_TICKET.input.properties.pair = { type: "array", ...rules };
    };
  check(code, { before: withPair({ items: text }), after: withPair(tuple) });
});

test("a map that gains an optional field", () => {
  const map = { type: "object", additionalProperties: text };
  const code = `${GET}field.other.trim(); // !
    const copy: Record<string, string> = field; // !`;
  check(code, { before: withField(map), after: withField({ ...map, properties: { named: text } }) });
});

test("a new enum member, where the code lists the members", () => {
  const code = `${GET}const colours = { open: 1, closed: 2 };
    colours[state]; // !
    ({ ...colours, held: 3 })[state];
    const byName: { [name: string]: number } = colours;
    byName[state];
    const known: "open" | "closed" | null = state; // !
    const wider: "open" | "closed" | "held" = state;
    const loose: "open" | string = state;
    const cast = state as "open";
    if (state === "open") {}`;
  check(code, { after: ({ schemas }) => schemas.Ticket.properties.state.enum.push("held") });
});
