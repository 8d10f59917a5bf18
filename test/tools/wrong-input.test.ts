import fc from "fast-check";
import { anthropic, bedrock, gemini, openai, openaiResponses } from "toolpin/providers";
import { createTools } from "toolpin/tools";
import { expect, test } from "vitest";
import { acme, recordingClient } from "../support/acme.ts";
import { fuzzing } from "../support/fuzz.ts";
import { damaged, doneOrRefused, ENGINE_ERROR, wrongJson } from "../support/wrong-values.ts";

const [name, , , LIST] = acme.slugs;
const input = { project: "app", title: "It broke" };
const text = JSON.stringify(input);
const toolsWith = (options) => createTools({ client: recordingClient().client, toolkits: [acme], ...options });

test.each([
  [
    openai,
    { choices: [{ message: { role: "assistant", tool_calls: [{ id: "1", function: { name, arguments: text } }] } }] },
  ],
  [openaiResponses, { output: [{ type: "function_call", call_id: "1", name, arguments: text }] }],
  [anthropic, { content: [{ type: "tool_use", id: "1", name, input }] }],
  [gemini, { candidates: [{ content: { parts: [{ functionCall: { id: "1", name, args: input } }] } }] }],
  [bedrock, { output: { message: { content: [{ toolUse: { toolUseId: "1", name, input } }] } } }],
])("a damaged reply of $name is answered or refused", async (provider, sound) => {
  const tools = toolsWith({ provider });
  const offered = await tools.get("u1", name);
  const property = fc.asyncProperty(damaged(sound), async (reply) => {
    const messages = await doneOrRefused(() => tools.handleToolCalls(offered, reply));
    expect(JSON.stringify(messages ?? [])).not.toMatch(ENGINE_ERROR);
  });
  await fc.assert(property, fuzzing(150));
});

/** What toolpin itself made is not taken apart. */
const whole = (made) => Object.create(made);
const controls = { bind: { project: "app" }, readOnly: false, results: { maxChars: 500, fields: { [name]: ["id"] } } };
const version = { version: acme.version, dangerouslySkipVersionCheck: false };
const filters = { toolkits: ["acme"], search: "open a ticket", tags: ["tickets"], scopes: ["tickets.write"], limit: 5 };
const hooks = { beforeExecute() {}, afterExecute() {}, audit() {} };
const body = { userId: "u1", connectedAccountId: "ca_1", arguments: input, ...version };
const customAuthParams = { baseUrl: "https://acme.example", parameters: [{ name: "k", in: "query", value: "v" }] };
const customConnectionData = { authScheme: "OAUTH2", toolkitSlug: "acme", val: { access_token: "t" } };
const reply = { role: "assistant", tool_calls: [{ id: "1", function: { name, arguments: text } }] };

async function converse(tools, ...getArguments) {
  const messages = await tools.handleToolCalls(await tools.get(...getArguments), reply);
  expect(JSON.stringify(messages)).not.toMatch(ENGINE_ERROR);
}

test.each([
  [
    "createTools",
    [
      {
        client: whole(recordingClient().client),
        toolkits: [whole(acme)],
        provider: whole(openai),
        toolkitVersions: { acme: acme.version },
        ...controls,
      },
    ],
    (options) => converse(createTools(options), "u1", name),
  ],
  [
    "get",
    ["u1", filters, { ...controls, ...version, ...hooks, approve: () => true, modifySchema() {} }],
    (...given) => converse(toolsWith(), ...given),
  ],
  ["getRawTools", [{ tools: [name, LIST] }, version], (...given) => toolsWith().getRawTools(...given)],
  [
    "execute",
    [name, { ...body, customAuthParams }, { ...hooks, timeoutMs: 5, idempotencyKey: "k" }],
    (...given) => toolsWith().execute(...given),
  ],
  ["execute with a connection", [name, { ...body, customConnectionData }], (...given) => toolsWith().execute(...given)],
])("%s, given a damaged argument, works or is refused", async (_method, sound, call) => {
  await call(...sound);
  const oneDamaged = fc
    .nat(sound.length - 1)
    .chain((index) => damaged(sound[index]).map((one) => sound.with(index, one)));
  await fc.assert(
    fc.asyncProperty(oneDamaged, async (given) => void (await doneOrRefused(() => call(...given)))),
    fuzzing(300),
  );
});

test("whatever a write answers, the model is told within the size that it succeeded", async () => {
  const cycle = { id: 1 };
  Object.assign(cycle, { a: cycle, b: [cycle, cycle] });
  const deep = JSON.parse(`${"[".repeat(100_000)}${"]".repeat(100_000)}`);
  const throwing = { toJSON: () => JSON.parse("{") };
  const odd = fc.constantFrom(
    () => cycle,
    () => deep,
    () => throwing,
    () => ({ id: new Date(0), author: 2n ** 64n }),
  );
  const answers = fc.oneof(
    odd,
    wrongJson.map((value) => () => value),
  );
  const property = fc.asyncProperty(
    answers,
    fc.constantFrom("all", undefined, { [name]: ["a.b"] }),
    async (answer, fields) => {
      const tools = toolsWith({ client: recordingClient({ answer }).client, results: { fields, maxChars: 300 } });
      const [{ content }] = await tools.handleToolCalls(await tools.get("u1", name), reply);
      expect(content.length).toBeLessThanOrEqual(300);
      expect(JSON.parse(content)).toHaveProperty("data");
    },
  );
  await fc.assert(property, fuzzing(100));
});
