import { openAsBlob } from "node:fs";
import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { file, formOf, input, standIn, text } from "./support.ts";

const post = (properties, more) => standIn({ request: "POST /b", input: input(properties), ...more });
const wire = ({ headers, body }) => [headers["content-type"], body];
const REFUSED = { code: "invalid_arguments", outcome: "not_sent" };

describe("JSON", () => {
  test("goes under its declared name; null is sent, and undefined is not", async () => {
    const contentType = "application/merge-patch+json";
    const { sent } = await post({ due: {}, title: text }, { body: { contentType } });
    expect(wire(await sent({ due: null, title: undefined }))).toEqual([contentType, '{"due":null}']);
  });

  test.each([[["x"]], [0], [false], [""], [null], [{ buffer: 1 }]])("a body of %j is sent bare", async (body) => {
    const { sent } = await post({ body: {} }, { params: { body: { in: "payload" } } });
    expect(wire(await sent({ body }))).toEqual(["application/json", JSON.stringify(body)]);
  });

  test("a required body is sent with nothing set, and no body has no content type", async () => {
    expect((await (await post({ a: text }, { body: { required: true } })).sent({})).body).toBe("{}");
    const bare = await (await standIn("POST /b")).sent();
    expect([...wire(bare), bare.headers["content-length"]]).toEqual([undefined, "", "0"]);
  });

  test.each(["DELETE", "GET"])("a body that is declared on %s is sent", async (method) => {
    const { sent } = await post({ ids: {} }, { request: `${method} /b`, params: { ids: { in: "body" } } });
    expect(await sent({ ids: ["é"] })).toMatchObject({ method, url: "/b", body: '{"ids":["é"]}' });
  });

  test("arguments of one wire name each reach their own place", async () => {
    const { sent } = await standIn({
      request: "PUT /users/{id}",
      input: input({ id: text, body_id: text, body: text }, ["id"]),
      params: { body_id: { in: "body", name: "id" }, body: { in: "query" } },
    });
    expect(await sent({ id: "1", body_id: "2", body: "3" })).toMatchObject({
      url: "/users/1?body=3",
      body: '{"id":"2"}',
    });
  });

  test("fields named like an object's own machinery are plain data", async () => {
    const json = '{"delete":1,"hasOwnProperty":2,"__proto__":{"__proto__":3},"toJSON":4,"constructor":5}';
    const { sent } = await post(JSON.parse(json.replace(/\{"__proto__":3\}|\d/g, "{}")));
    expect([(await sent(JSON.parse(json))).body, (await sent({ delete: 1 })).body]).toEqual([json, '{"delete":1}']);
  });

  test("at, fixed, with and encode shape the body, and leave nothing for the next call", async () => {
    const { sent } = await post(
      { key: text, cc: text, content: file },
      {
        body: { fixed: { fields: { kind: "task" } } },
        params: {
          key: { at: "fields.project.key" },
          cc: { at: "to.1.email" },
          content: { encode: "base64", with: { encoding: "base64" } },
        },
      },
    );
    const args = { key: "K", cc: "c", content: new Uint8Array([255, 254]) };
    expect(JSON.parse((await sent(args)).body)).toEqual({
      fields: { kind: "task", project: { key: "K" } },
      to: [{ email: "c" }],
      content: "//4=",
      encoding: "base64",
    });
    expect((await sent({})).body).toBe('{"fields":{"kind":"task"}}');
  });

  test("a file is refused where only text can go", async () => {
    const { run } = await post({ any: {} });
    expect((await run({ any: [new Blob(["x"])] })).error).toMatchObject(REFUSED);
  });
});

describe("forms", () => {
  test("are encoded and labelled as forms", async () => {
    const { sent } = await post({ to: text, id: {}, no: {} }, { body: { encoding: "form" } });
    expect(wire(await sent({ to: "a b+&", id: [1, 2], no: null }))).toEqual([
      "application/x-www-form-urlencoded",
      "to=a+b%2B%26&id=1&id=2&no=",
    ]);
  });

  test("hold an object as JSON, unless it is given a style", async () => {
    const { sent } = await post({ a: {}, b: {} }, { body: { encoding: "form", fields: { b: { style: "form" } } } });
    expect(decodeURIComponent((await sent({ a: { x: 1 }, b: { y: 2 } })).body)).toBe('a={"x":1}&y=2');
  });

  test("nest as Stripe reads them, with other styles by field", async () => {
    const fields = { "*": { style: "deepObject" }, csv: { explode: false }, json: { contentType: "application/json" } };
    const { sent } = await post({ items: {}, tags: {}, csv: {}, json: {} }, { body: { encoding: "form", fields } });
    const { body } = await sent({ items: [{ price: "p", meta: { a: 0 } }], tags: [], csv: [1, 2], json: { a: 1 } });
    expect(decodeURIComponent(body)).toBe('items[0][price]=p&items[0][meta][a]=0&tags=&csv=1,2&json={"a":1}');
  });
});

describe("multipart", () => {
  const multipart = (properties, body) => post(properties, { body: { encoding: "multipart", ...body } });

  test.each([
    ["a File", new File(["é"], 'a "b".csv', { type: "text/csv" }), 'a "b".csv', "text/csv"],
    ["a Blob", new Blob(["é"]), "doc", "application/octet-stream"],
    ["a Buffer", Buffer.from("é"), "doc", "application/octet-stream"],
    ["text", "é", "doc", "application/octet-stream"],
    ["base64", { base64: "w6k=", filename: "ü.txt", contentType: "text/plain" }, "ü.txt", "text/plain"],
  ])("%s is a real file part, after the fields", async (_, doc, name, type) => {
    const { sent } = await multipart({ doc: file, note: text, ids: {}, meta: {} });
    const form = await formOf(await sent({ doc, note: "n", ids: [1, 2], meta: { a: 1 } }));
    const [part, ...fields] = [...form.values()].reverse();
    expect([part.name, part.type, await part.text()]).toEqual([name, type, "é"]);
    expect(fields.reverse()).toEqual(["n", "1", "2", '{"a":1}']);
  });

  test("a file on disk is sent whole, and a caller's header leaves the boundary", async () => {
    const { sent } = await multipart({ doc: file });
    const path = import.meta.filename;
    const request = await sent({ doc: await openAsBlob(path) }, { headers: { "Content-Type": "multipart/form-data" } });
    expect(await (await formOf(request)).get("doc").text()).toBe(await readFile(path, "utf8"));
  });

  test("multipart/mixed keeps the names of its parts", async () => {
    const { sent } = await multipart({ note: text }, { contentType: "multipart/mixed" });
    expect((await sent({ note: "n" })).body).toContain('Content-Disposition: form-data; name="note"\r\n\r\nn\r\n');
  });

  test("multipart/related has typed parts with no names, the metadata first", async () => {
    const { sent } = await multipart({ media: file, metadata: {} }, { contentType: "multipart/related" });
    const { headers, body } = await sent({ media: new Blob(["x"], { type: "a/b" }), metadata: { name: "n" } });
    expect(body.replaceAll(headers["content-type"].split("boundary=")[1], "B").replaceAll("\r\n", "|")).toBe(
      '--B|Content-Type: application/json||{"name":"n"}|--B|Content-Type: a/b||x|--B--|',
    );
  });
});

test("text and bytes are sent as they are, and a range of types yields to the file's own", async () => {
  const plain = await post({ body: text }, { body: { encoding: "text", contentType: "text/markdown" } });
  expect(wire(await plain.sent({ body: '"é"\n' }))).toEqual(["text/markdown", '"é"\n']);

  const { sent } = await post({ body: file }, { body: { encoding: "binary", contentType: "image/*" } });
  expect(wire(await sent({ body: { base64: "YQ==", contentType: "image/png" } }))).toEqual(["image/png", "a"]);
  expect([...(await sent({ body: new Uint8Array([9, 0, 255, 9]).subarray(1, 3) })).bytes]).toEqual([0, 255]);
});

describe("GraphQL", () => {
  const graphql = "mutation ($id: ID) { close(id: $id) { id } }";
  const action = { request: "POST /graphql", graphql, unwrap: "close", input: input({ id: text }) };

  test("arguments are variables, and the result is inside data", async () => {
    const { run, requests } = await standIn(action, { answer: () => ({ json: { data: { close: 1 }, errors: [] } }) });
    expect((await run({ id: "7" })).data).toBe(1);
    expect(JSON.parse(requests[0].body)).toEqual({ query: graphql, variables: { id: "7" } });
  });

  test.each([
    [undefined, "failed"],
    [{ close: null }, "failed"],
    [{ close: { id: null } }, "unknown"],
  ])("errors beside the data %j have the outcome %s", async (data, outcome) => {
    const { run } = await standIn(action, { answer: () => ({ json: { data, errors: [{ message: "No" }] } }) });
    expect((await run({})).error).toMatchObject({ code: "provider_error", providerMessage: "No", outcome });
  });
});
