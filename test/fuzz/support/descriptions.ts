import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "../../support/folders.ts";
import { mutator } from "./mutate.ts";

const HTTP_METHOD = /^(get|put|post|delete|patch)$/;

/** A description for each operation of the published examples, where that and the shared parts are small. */
function examples(version) {
  const folder = join(repoRoot, "node_modules/@readme/oas-examples", version, "json");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const slices = names.flatMap((name) => {
    const document = JSON.parse(readFileSync(join(folder, name), "utf8"));
    return Object.entries(document.paths ?? {}).flatMap(([path, { parameters, ...item }]) =>
      Object.entries(item)
        .filter(([method]) => HTTP_METHOD.test(method))
        .map(([method, operation]) =>
          JSON.stringify({ ...document, paths: { [path]: { parameters, [method]: operation } } }),
        ),
    );
  });
  return slices.filter((text) => text.length < 6000).map((text) => JSON.parse(text));
}

const discovery = {
  kind: "discovery#restDescription",
  discoveryVersion: "v1",
  name: "shelf",
  title: "Shelf",
  rootUrl: "https://shelf.example/",
  servicePath: "shelf/v1/",
  parameters: { fields: { type: "string", location: "query" } },
  auth: { oauth2: { scopes: { "https://shelf.example/read": { description: "Read books." } } } },
  schemas: {
    Book: {
      id: "Book",
      type: "object",
      properties: {
        pages: { type: "integer", format: "int32", minimum: "1", default: "10" },
        state: { type: "string", enum: ["new", "read"] },
        sequel: { $ref: "Book" },
        labels: { type: "object", additionalProperties: { type: "string" } },
      },
    },
    Books: {
      type: "object",
      properties: { items: { type: "array", items: { $ref: "Book" } }, nextPageToken: { type: "string" } },
    },
  },
  resources: {
    books: {
      methods: {
        list: {
          id: "shelf.books.list",
          httpMethod: "GET",
          path: "{+parent}/books",
          parameters: {
            parent: { type: "string", location: "path", required: true, pattern: "^shelves/[^/]+$" },
            pageToken: { type: "string", location: "query" },
            tag: { type: "string", location: "query", repeated: true },
          },
          response: { $ref: "Books" },
          scopes: ["https://shelf.example/read"],
        },
        insert: {
          id: "shelf.books.insert",
          httpMethod: "POST",
          path: "books",
          request: { $ref: "Book" },
          response: { $ref: "Book" },
          supportsMediaDownload: true,
          mediaUpload: { accept: ["*/*"], protocols: { simple: { multipart: true, path: "/upload/books" } } },
        },
      },
    },
  },
};

const dialects = [examples("2.0"), examples("3.0"), examples("3.0"), examples("3.1"), [discovery]];

export const validDescription = ({ pick }) => pick(pick(dialects));
export const mutateDescription = mutator(
  [...new Set(dialects)].flatMap((all) => all.filter((_one, index) => index % 4 === 0)),
);
