import { toolkitFrom } from "../../support/toolkits.ts";

const input = (properties, required = []) => ({ type: "object", properties, required });
const text = { type: "string" };
const ticket = { type: "object", properties: { id: { type: "integer", format: "int64" }, title: text } };

export const acmeSpec = (baseUrl, changes = {}) => ({
  toolkit: "acme",
  name: "Acme",
  baseUrl,
  auth: { token: { type: "bearer" }, key: { type: "query", name: "key" }, login: { type: "basic" } },
  ...changes,
  actions: {
    CREATE_TICKET: {
      description: "Open a ticket.",
      request: "POST /tickets",
      aliases: ["OPEN_TICKET"],
      important: true,
      tags: ["tickets"],
      scopes: ["write"],
      input: input({ title: text, extra: {} }, ["title"]),
      output: ticket,
    },
    GET_TICKET: {
      description: "Read one ticket.",
      request: "GET /tickets/{id}",
      tags: ["tickets"],
      input: input({ id: ticket.properties.id }, ["id"]),
      output: ticket,
    },
    LIST_TICKETS: {
      description: "List tickets.",
      request: "GET /tickets",
      output: { type: "array", items: ticket },
      paging: { style: "link" },
    },
    LIST_USERS: {
      description: "List people.",
      request: "GET /users",
      deprecated: true,
      output: { type: "array" },
      paging: { style: "link" },
    },
    DOWNLOAD: {
      description: "Fetch the export.",
      request: "GET /export",
      output: { type: "string", format: "binary" },
    },
    RENDER: { description: "Print a report.", request: "POST /render", output: { type: "string", format: "binary" } },
    ...changes.actions,
  },
});

const notesSpec = (baseUrl) => ({
  toolkit: "notes",
  baseUrl,
  auth: { token: { type: "header", name: "X-Token" } },
  actions: { ADD_NOTE: { description: "Add a note.", request: "POST /notes" } },
});

export const newsSpec = (baseUrl) => ({
  toolkit: "news",
  baseUrl,
  actions: { TOP: { description: "Top stories.", request: "GET /top" } },
});

/** A toolkit's releases, oldest first, as the gateway takes them. The last is pinned unless another is named. */
export function source(specsByVersion, pinned = Object.keys(specsByVersion).at(-1)) {
  const load = (version) => toolkitFrom(specsByVersion[version], version);
  return { pin: load(pinned), versions: Object.keys(specsByVersion), load };
}

export const VERSION = "20270102_00";

export const usualToolkits = (url) => [acmeSpec, notesSpec, newsSpec].map((spec) => source({ [VERSION]: spec(url) }));
