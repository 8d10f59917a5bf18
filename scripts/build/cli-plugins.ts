import { createRequire } from "node:module";
import { relative } from "node:path";
import { minifySync } from "rolldown/utils";
import type { Rolldown } from "tsdown";

const LAZY_LOAD = /createRequire\(import\.meta\.url\)\("([\w-]+)"\)/g;

/** The bundler does not follow `createRequire(...)("library")`. Each such CommonJS library gets a file of its own. */
export const lazyLibraries: Rolldown.Plugin = {
  name: "lazy-libraries",
  transform: {
    filter: { code: /createRequire\(import\.meta\.url\)\("/, id: { exclude: /node_modules/ } },
    handler(code, id) {
      return code.replace(LAZY_LOAD, (_call, name: string) => {
        this.emitFile({ type: "chunk", id: createRequire(id).resolve(name), fileName: `cli/${name}.js` });
        return `createRequire(import.meta.url)("./${name}.js").default`;
      });
    },
  },
};

// Libraries tell errors and nodes apart by the names of their classes.
const keepNames = { class: true, function: false };
const MINIFY = { compress: { keepNames }, mangle: { keepNames } };

const isLibraryOnly = ({ moduleIds }: Rolldown.OutputChunk): boolean =>
  moduleIds.length > 0 && moduleIds.every((id) => relative(".", id).includes("node_modules"));

/** Libraries are most of the package's size. Our own code stays readable, for the sake of stack traces. */
export const minifyLibraries: Rolldown.Plugin = {
  name: "minify-libraries",
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk" && isLibraryOnly(file)) file.code = minifySync(file.fileName, file.code, MINIFY).code;
    }
  },
};

/** The package's own `type` is "module". */
export const commonJsFolder: Rolldown.Plugin = {
  name: "commonjs-folder",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "cli/package.json", source: '{ "type": "commonjs" }\n' });
  },
};
