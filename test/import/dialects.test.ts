import { describe, expect, it } from "vitest";
import { imported, object, text } from "./support.ts";

describe("Swagger 2.0", () => {
  const swagger = (operation, rest) =>
    imported({
      swagger: "2.0",
      host: "acme.example",
      basePath: "/v2",
      schemes: ["http", "https"],
      paths: { "/a": { post: { operationId: "op", ...operation } } },
      ...rest,
    });
  const ids = (place, collectionFormat) => ({
    name: "id",
    in: place,
    type: "array",
    items: { type: "integer" },
    collectionFormat,
  });

  it.each([
    [undefined, "id=1,2"],
    ["multi", "id=1&id=2"],
    ["ssv", "id=1 2"],
    ["tsv", "id=1\t2"],
    ["pipes", "id=1|2"],
  ])("writes a list with collectionFormat %s, in a query and in a form", async (format, sent) => {
    const inQuery = await (await swagger({ parameters: [ids("query", format)] })).send("OP", { id: [1, 2] });
    const inForm = await (await swagger({ parameters: [ids("formData", format)] })).send("OP", { id: [1, 2] });
    expect(decodeURIComponent(inQuery.url)).toBe(`https://acme.example/v2/a?${sent}`);
    expect(decodeURIComponent(inForm.body.replaceAll("+", " "))).toBe(sent);
  });

  it("reports a list that it cannot write as described", async () => {
    const { reasons } = await swagger({ parameters: [{ ...ids("query", "brackets"), items: { type: "array" } }] });
    expect(reasons).toMatch(/unknown collectionFormat brackets.*\nid is a list of lists/);
  });

  it("uses HTTPS where only an operation lists it", async () => {
    const { send } = await swagger({ schemes: ["https"] }, { schemes: ["http"] });
    expect((await send("OP", {})).url).toBe("https://acme.example/v2/a");
  });

  it("uploads and downloads `type: file`", async () => {
    const { send } = await swagger({
      parameters: [{ name: "f", in: "formData", type: "file" }],
      responses: { 200: { schema: { type: "file" } } },
    });
    const { headers, body, result } = await send("OP", { f: new Uint8Array([65]) }, { reply: () => new Response("B") });
    expect([headers["content-type"], body]).toEqual([
      expect.stringContaining("multipart/form-data"),
      expect.stringContaining("filename="),
    ]);
    expect([...result.data]).toEqual([66]);
  });

  it("sends a body parameter as JSON, though forms are listed too", async () => {
    const parameters = [{ name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } }];
    const { send } = await swagger(
      { parameters },
      { consumes: ["multipart/form-data", "application/json"], definitions: { Pet: object({ name: text }) } },
    );
    expect((await send("OP", { name: "Rex" })).body).toBe('{"name":"Rex"}');
  });

  it("lets the caller set Accept where it is a parameter", async () => {
    const operation = { produces: ["application/hal+json"], responses: { 200: { schema: text } } };
    const { send } = await swagger({ ...operation, parameters: [{ name: "Accept", in: "header", type: "string" }] });
    expect((await send("OP", { Accept: "text/vtt" })).headers.accept).toBe("text/vtt");
  });

  it("upgrades security definitions", async () => {
    const securityDefinitions = {
      b: { type: "basic" },
      o: { type: "oauth2", flow: "application", tokenUrl: "https://acme.example/t" },
    };
    const { spec } = await swagger({ security: [{ b: [] }, { o: [] }] }, { securityDefinitions });
    expect(spec.auth).toEqual({
      b: { type: "basic" },
      o: { type: "oauth2", grant: "client_credentials", tokenUrl: "https://acme.example/t" },
    });
  });
});

it("keeps an unquoted number in YAML as it is written, where text is meant", async () => {
  const { send, spec } = await imported(`
    openapi: 3.0.4
    servers: [{ url: "https://acme.example/v{v}", variables: { v: { default: 1.0, enum: [1.0, 2.0] } } }]
    paths:
      /a:
        post:
          operationId: op
          parameters:
            - { name: code, in: query, schema: { enum: [1.10, 007], type: string } }
            - { name: rate, in: query, schema: { type: number, enum: [1.10, 0x10], maximum: 2.0e1 } }
          requestBody:
            content: { application/json: { schema: { properties: { 2.50: { enum: [1.0] } }, required: [2.50] } } }
  `);
  expect(spec.actions.OP.input.properties).toEqual({
    code: { type: "string", enum: ["1.10", "007"] },
    rate: { type: "number", enum: [1.1, 16], maximum: 20 },
    "2.50": { enum: [1] },
  });
  expect(await send("OP", { code: "007", "2.50": 1 })).toMatchObject({
    url: "https://acme.example/v1.0/a?code=007",
    body: '{"2.50":1}',
  });
});

describe("Google Discovery", () => {
  const name = { type: "string", location: "path", required: true };
  const get = (id, pattern) => ({
    id,
    httpMethod: "GET",
    path: "{+name}",
    parameters: { name: { ...name, pattern } },
    response: { $ref: "File" },
  });
  const document = {
    kind: "discovery#restDescription",
    rootUrl: "https://store.example/",
    servicePath: "store/v1/",
    parameters: { fields: { type: "string", location: "query" }, key: { type: "string", location: "query" } },
    schemas: { File: object({ size: { type: "string", format: "int64" }, extra: { type: "any" } }) },
    resources: {
      files: {
        methods: {
          get: { ...get("store.files.get", "^files/[^/]+$"), supportsMediaDownload: true, scopes: ["read", "all"] },
          create: {
            id: "store.files.create",
            httpMethod: "POST",
            path: "files",
            parameters: {
              tag: { type: "string", location: "query", repeated: true },
              n: { type: "integer", location: "query", maximum: "5" },
            },
            request: { $ref: "File" },
            mediaUpload: {
              accept: ["*/*"],
              protocols: { simple: { multipart: true, path: "/upload/store/v1/files" } },
            },
          },
        },
        resources: { notes: { methods: { get: get("store.files.notes.get", "^files/[^/]+/notes/[^/]+$") } } },
      },
    },
  };

  it("gives every method an action, and media their own", async () => {
    const { spec } = await imported(document);
    expect(Object.keys(spec.actions)).toEqual([
      "FILES_CREATE",
      "FILES_CREATE_UPLOAD",
      "FILES_GET",
      "FILES_GET_MEDIA",
      "FILES_NOTES_GET",
    ]);
    expect(spec.actions.FILES_GET.scopes).toEqual({ anyOf: [["read"], ["all"]] });
  });

  it("keeps slashes in {+name}, repeats parameters, and has int64 as text", async () => {
    const { send } = await imported(document);
    expect(await send("FILES_GET", { name: "files/a b" })).toMatchObject({
      url: "https://store.example/store/v1/files/a%20b",
      headers: { authorization: "Bearer secret" },
    });
    expect(await send("FILES_CREATE", { tag: ["a", "b"], size: "9007199254740993" })).toMatchObject({
      url: "https://store.example/store/v1/files?tag=a&tag=b",
      body: '{"size":"9007199254740993"}',
    });
    for (const input of [{ n: 6 }, { size: 1 }]) expect((await send("FILES_CREATE", input)).refusal).toBeDefined();
  });

  it("keeps a request under `data` where the API wraps it", async () => {
    const { send } = await imported({ ...document, features: ["dataWrapper"] });
    expect((await send("FILES_CREATE", { data: { size: "1" } })).body).toBe('{"data":{"size":"1"}}');
  });

  it("uploads metadata and then content, and downloads bytes", async () => {
    const { send } = await imported(document);
    const upload = await send("FILES_CREATE_UPLOAD", {
      payload: new Blob(["hi"], { type: "text/csv" }),
      metadata: { size: "2" },
    });
    expect([upload.url, upload.headers["content-type"]]).toEqual([
      "https://store.example/upload/store/v1/files?uploadType=multipart",
      expect.stringMatching(/^multipart\/related; boundary=/),
    ]);
    expect(upload.body).toMatch(/application\/json\r\n\r\n\{"size":"2"\}\r\n.*text\/csv\r\n\r\nhi\r\n/s);
    const download = await send("FILES_GET_MEDIA", { name: "files/a" }, { reply: () => new Response("hi") });
    expect([new URL(download.url).search, [...download.result.data]]).toEqual(["?alt=media", [104, 105]]);
  });
});
