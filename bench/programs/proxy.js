// The limit for a gateway on Node: it passes each request on, and checks, parses and records nothing.
import { createServer } from "node:http";
import { Pool } from "undici";

const provider = new Pool(process.argv[2]);
const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", async () => {
    const { statusCode, body } = await provider.request({
      method: request.method,
      path: request.url,
      body: Buffer.concat(chunks),
    });
    const reply = Buffer.from(await body.arrayBuffer());
    response.writeHead(statusCode, { "content-type": "application/json", "content-length": reply.length }).end(reply);
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
