import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { strangeText } from "./values.ts";

const HEADERS = {
  "content-type": [
    ...["", "text/plain", "application/json; charset=utf-16", "application/json", "multipart/form-data; boundary=x"],
    ...["application/x-www-form-urlencoded", "application/x-www-form-urlencoded; charset=latin1", "a/b/c", ";"],
  ],
  "content-encoding": ["gzip", "br", "identity"],
  accept: ["", "*/*", "text/html"],
  authorization: ["Bearer", "Bearer ", "Basic YTpi"],
  cookie: ["=", "toolpin_session=%", "toolpin_notice=1.x", "toolpin_known=.", "toolpin_session=a%00"],
  "idempotency-key": ["once", "twice", ""],
  "x-stainless-retry-count": ["0", "1", "-1"],
  "x-sdk-version": ["0.5.2"],
  "x-api-key": [""],
  "x-forwarded-proto": ["https"],
  "mcp-protocol-version": ["2025-06-18", "2026-07-28", "1"],
  "mcp-session-id": ["a"],
  "sec-fetch-site": ["cross-site", "none"],
  "user-agent": [""],
  origin: ["null"],
  host: ["a b", "[", "gateway.invalid"],
  range: ["bytes=-1"],
};

/** For the whole answer: a stream that never ends may still send comments. */
const HANG_MS = 30_000;

const ENCODINGS = {
  utf8: (body) => Buffer.from(body),
  bom: (body) => Buffer.from(`\ufeff${body}`),
  latin1: (body) => Buffer.from(body, "latin1"),
  utf16: (body) => Buffer.from(body, "utf16le"),
  gzip: (body) => gzipSync(body),
};

/** HTTP cannot carry the other characters in a header. */
const asHeader = (value) =>
  Buffer.from(value)
    .toString("latin1")
    .replace(/[^\t -~\x80-\xff]/g, "");

/** Now and then with another method, an odd header or another encoding. */
export function disturbed(request, random) {
  const { pick, below } = random;
  const name = pick(Object.keys(HEADERS));
  const value = () => (below(2) ? pick(HEADERS[name]) : asHeader(strangeText(random)));
  const changes = [
    () => ({ method: pick(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]) }),
    () => ({ headers: { ...request.headers, [name]: value() } }),
    () => ({ headers: { ...request.headers, [name]: value() } }),
    () => ({ headers: { ...request.headers, [name]: name === "host" ? value() : [value(), value()] } }),
    () => ({ encoding: pick(Object.keys(ENCODINGS)) }),
    () => ({ path: pick([`${request.path}/`, `/${request.path}`, `${request.path}#`, `${request.path}?`, "*"]) }),
    () => ({ body: pick([undefined, "", "a=b", "{}"]) }),
  ];
  return below(4) === 0 ? { ...request, ...pick(changes)() } : request;
}

/** Sends it as it is written, which `fetch` would not. */
export function send({ url }, { method, path, headers, body, encoding = "utf8" }) {
  const bytes = body === undefined ? undefined : ENCODINGS[encoding](body);
  const length = bytes && { "content-length": bytes.length };
  return new Promise((resolve, reject) => {
    const options = {
      method,
      path,
      headers: { ...headers, ...length },
      agent: false,
      maxHeaderSize: 2 ** 20,
      signal: AbortSignal.timeout(HANG_MS),
    };
    // A request that is too long to be read gets a body, since nothing says that it is a HEAD.
    const request = httpRequest(url, { ...options, insecureHTTPParser: method === "HEAD" }, (reply) => {
      text(reply).then((all) => resolve({ status: reply.statusCode, headers: reply.headers, text: all }), reject);
    });
    request.on("error", reject).end(bytes);
  });
}
