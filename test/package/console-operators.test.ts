import { join } from "node:path";
import { expect, test } from "vitest";
import { visitor } from "../console/support/console.ts";
import { startGateway } from "../gateway/support/gateway.ts";
import { userProject } from "../support/user-project.ts";

test("operators are added, listed, reset and removed on the command line", async () => {
  const project = userProject({ "toolpin.yaml": "toolkits: {}\n" });
  const operator = (args, input) => project.toolpin(["gateway", "operator", ...args], { input });
  expect(await operator(["add", "olga", "--password-stdin"], "short\n")).toMatchObject({
    code: 1,
    stderr: "A password must be one line of 12 to 1024 characters.\n",
  });
  const saved = "\ufeffa password from a file\r\n";
  expect(await operator(["add", "Olga", "--password-stdin"], saved)).toMatchObject({ code: 0, stdout: "" });

  const database = { dataDir: join(project.root, ".toolpin"), env: {} };
  const olga = visitor((await startGateway({ toolkits: [], database })).url);
  expect((await olga.signIn("olga", "a password from a file")).text).toContain("Start with a project");
  expect(JSON.parse((await operator(["list", "--json"])).stdout)).toMatchObject([{ name: "olga", sessions: 1 }]);

  const { stdout } = await operator(["reset", "olga"]);
  expect((await olga.signIn("olga", stdout.trim())).status).toBe(200);
  expect((await operator(["remove", "olgaa"])).stderr).toContain('did you mean "olga"');
  await operator(["remove", "olga"]);
  expect((await olga.get("/console")).text).toContain("Make the first operator");
});
