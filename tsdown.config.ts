import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type UserConfig } from "tsdown";
import { commonJsFolder, lazyLibraries, minifyLibraries } from "./scripts/build/cli-plugins.ts";
import { notices } from "./scripts/build/notices.ts";
import { CLI_TRIMS, RUNTIME_TRIMS, trim } from "./scripts/build/trim.ts";
import { publicEntries } from "./scripts/entries.ts";

/**
 * Libraries that are built into the runtime, because as they come they would harm users' bundles: ofetch's `node` entry
 * brings a fetch polyfill, hpagent's `require` calls break ESM bundles, and Jest cannot load the ESM-only stemmer.
 * The small rest would each add a file to every program's start.
 */
const BUILT_IN = [
  "ofetch",
  "ufo",
  "destr",
  "hpagent",
  "proxy-from-env",
  "stemmer",
  "fastest-levenshtein",
  "minisearch",
];

/** In the CLI, each of these is one file with what it imports. */
const LARGE_LIBRARIES = [
  "ts-morph",
  "fastify",
  "prom-client",
  "kysely",
  "json-schema-to-typescript",
  "js-yaml",
  "commander",
];

const { resolve } = createRequire(import.meta.url);
const plainOfetch = join(dirname(resolve("ofetch")), "index.mjs");
const listNotices = notices();

const shared = {
  root: ".",
  platform: "node",
  target: "node20.20",
  fixedExtension: false,
  checks: { legacyCjs: false, pluginTimings: false },
} satisfies UserConfig;

const runtime: UserConfig = {
  ...shared,
  plugins: [trim(RUNTIME_TRIMS), listNotices],
  alias: { ofetch: plainOfetch, "fastest-levenshtein": resolve("fastest-levenshtein/esm/mod.js") },
  deps: { neverBundle: ["#platform"], onlyBundle: BUILT_IN },
};

/** CommonJS, which Node starts sooner than ES modules. Each library that is not among `dependencies` is built in. */
const cli: UserConfig = {
  ...shared,
  entry: "cli/main.ts",
  format: "cjs",
  dts: false,
  plugins: [
    trim([...RUNTIME_TRIMS, ...CLI_TRIMS], { meetsAll: true }),
    lazyLibraries,
    minifyLibraries,
    commonJsFolder,
    listNotices,
  ],
  alias: {
    ofetch: plainOfetch,
    "#platform": resolve("./runtime/platform/node.ts"),
    // Its default entry hides its imports from bundlers.
    "jsonc-parser": resolve("jsonc-parser/lib/esm/main.js"),
  },
  deps: { onlyBundle: false },
  outExtensions: () => ({ js: ".js" }),
  outputOptions: {
    strict: true,
    dynamicImportInCjs: false,
    // As deep in the package as generator/spec/files.ts, which finds the package's root from its own place.
    chunkFileNames: "cli/[name]-[hash].js",
    codeSplitting: {
      groups: LARGE_LIBRARIES.map((name) => ({ name, test: new RegExp(`node_modules.${name}[\\\\/]`) })),
    },
  },
};

/** Node scans them at each start, and the declarations hold them too. */
const comments = { jsdoc: false };

const inFolder = (folder: string, extension: string): string => `${folder}/chunks/[name]-[hash].${extension}`;

export default defineConfig([
  ...(["esm", "cjs"] as const).flatMap((format): UserConfig[] => {
    const extension = format === "esm" ? "js" : "cjs";
    // Each file costs Node about a millisecond to import, so all that `toolpin` itself needs is one file. As an ES module
    // that is the entry, which so also exports what other entries share with it, untyped and under one or two letters.
    const core = { name: "core", test: /runtime[\\/]index\.ts$/ };
    return [
      {
        ...runtime,
        format,
        entry: Object.values(publicEntries),
        dts: true,
        inputOptions: format === "esm" ? { preserveEntrySignatures: "allow-extension" } : {},
        outputOptions: { chunkFileNames: inFolder("runtime", extension), codeSplitting: { groups: [core] }, comments },
      },
      ...["node", "web"].map((host) => ({
        ...runtime,
        format,
        entry: `runtime/platform/${host}.ts`,
        dts: false,
        outputOptions: { chunkFileNames: inFolder("runtime/platform", extension), comments },
      })),
    ];
  }),
  cli,
]);
