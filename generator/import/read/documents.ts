import { getOwn, isObject, type JsonObject } from "../../../runtime/json/objects.ts";
import { objectOf } from "../loose.ts";
import { Unsupported } from "../notes.ts";

const MAX_HOPS = 50;

export interface Document {
  url: URL;
  data: unknown;
  identified: Map<string, JsonObject>;
}

export interface Target {
  value: unknown;
  document: Document;
  /** The keys that lead to it from the document's root. */
  keys: string[];
}

function decodeKey(key: string): string {
  let decoded = key;
  try {
    decoded = decodeURIComponent(key);
  } catch {
    // A percent sign that escapes nothing is part of the name.
  }
  return decoded.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** The document that a reference names, or `undefined` when it is no URL. Backslashes count as slashes. */
export function documentUrl(ref: string, from: Document): URL | undefined {
  const [address = ""] = ref.split("#", 1);
  return URL.canParse(address, from.url.href) ? new URL(address, from.url) : undefined;
}

/** The documents of one import, with their references resolved on demand. */
export class Documents {
  /** By URL. A string says why that document could not be read. */
  readonly byUrl: Map<string, Document | string> = new Map();
  /** The document of each object that refers to something. */
  readonly homes: Map<JsonObject, Document> = new Map();
  readonly #targets = new Map<Document, Map<string, Target>>();

  /** What `ref` points at, as written inside `referrer`. */
  target(referrer: JsonObject, ref: string): Target {
    const home = this.homes.get(referrer);
    if (!home) throw new Unsupported(`the reference ${ref} is in no document`);
    const known = this.#targets.get(home) ?? new Map<string, Target>();
    let target = known.get(ref);
    if (!target) {
      target = this.#find(ref, home);
      this.#targets.set(home, known.set(ref, target));
    }
    return target;
  }

  /** The object that `node` is or refers to. A reference's own fields are laid over it. */
  resolve(node: unknown): JsonObject {
    let object = objectOf(node);
    let overlay: JsonObject | undefined;
    for (let hops = 0; typeof object.$ref === "string"; hops++) {
      const { $ref } = object;
      if (hops === MAX_HOPS)
        throw new Unsupported(`the reference ${$ref} leads back to itself, or through over ${MAX_HOPS} others`);
      if (Object.keys(object).length > 1) overlay = { ...object, ...overlay, $ref: undefined };
      object = objectOf(this.target(object, $ref).value);
    }
    return overlay ? { ...object, ...overlay } : object;
  }

  /** As `resolve`, for a first look: a broken reference gives an empty object, and is reported where it is used. */
  peek(node: unknown): JsonObject {
    try {
      return this.resolve(node);
    } catch (error) {
      if (error instanceof Unsupported) return {};
      throw error;
    }
  }

  #find(ref: string, home: Document): Target {
    const named = home.identified.get(ref);
    if (named) return { value: named, document: home, keys: [ref.replace(/^.*[#/]|\.json$/g, "")] };

    const at = ref.includes("#") ? ref.indexOf("#") : ref.length;
    const embedded = home.identified.get(ref.slice(0, at));
    const document = at === 0 || embedded ? home : this.byUrl.get(documentUrl(ref, home)?.href ?? "");
    if (typeof document !== "object") {
      throw new Unsupported(`the reference ${ref} cannot be followed: ${document ?? "it is not a valid URL"}`);
    }
    const anchored = document.identified.get(ref.slice(at));
    const keys = ref
      .slice(at + 1)
      .split("/")
      .filter(Boolean)
      .map(decodeKey);
    const value = anchored ?? this.#descend(embedded ?? document.data, keys);
    if (value === undefined) throw new Unsupported(`the reference ${ref} points at nothing`);
    return { value, document, keys };
  }

  #descend(root: unknown, keys: string[], hops = 0): unknown {
    let value = root;
    for (const [index, key] of keys.entries()) {
      if (typeof value !== "object" || value === null) return undefined;
      // A pointer may pass through a part that is itself kept in another file.
      const home = isObject(value) && !Object.hasOwn(value, key) && this.homes.get(value);
      const { $ref } = value as JsonObject;
      if (home && typeof $ref === "string" && !$ref.startsWith("#") && hops < 10) {
        const other = this.byUrl.get(documentUrl($ref, home)?.href ?? "");
        const way = ($ref.split("#")[1] ?? "").split("/").filter(Boolean).map(decodeKey);
        if (typeof other === "object") return this.#descend(other.data, [...way, ...keys.slice(index)], hops + 1);
      }
      value = getOwn(value as JsonObject, key);
    }
    return value;
  }
}
