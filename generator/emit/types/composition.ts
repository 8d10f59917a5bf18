import { refName, type Schema, type SchemaLookup, type SchemaObject } from "../../../runtime/definition/schema.ts";
import { getOwn } from "../../../runtime/json/objects.ts";
import { conjuncts } from "../../spec/normalise/composition.ts";

/** About how many members the union has that TypeScript makes of a schema. */
export type UnionWidth = (schema: Schema) => number;

export function unionWidths(lookup: SchemaLookup): UnionWidth {
  const widths = new WeakMap<SchemaObject, number>();
  return function widthOf(schema): number {
    if (typeof schema === "boolean") return 1;
    let width = widths.get(schema);
    if (width === undefined) {
      width = Array.isArray(schema.type) ? schema.type.length : 1;
      if (schema.$ref !== undefined) width *= widthOf(lookup(refName(schema.$ref)));
      for (const member of schema.allOf ?? []) width *= widthOf(member);
      for (const branches of [schema.anyOf, schema.oneOf]) {
        if (branches) width *= branches.reduce((sum: number, branch) => sum + widthOf(branch), 0);
      }
      widths.set(schema, width);
    }
    return width;
  };
}

/** The schema of the items of the list at `path`, or `true` where the schema does not say. */
export function itemsAt(root: Schema, path: string[], lookup: SchemaLookup): Schema {
  const known = new Map<Schema, Schema | undefined>();
  const [key, ...rest] = path;

  function search(schema: Schema): Schema | undefined {
    if (known.has(schema)) return known.get(schema);
    const allOf = conjuncts(schema, lookup).flatMap((part) => {
      const branches = [part.anyOf, part.oneOf].map((list) => list?.flatMap((branch) => search(branch) ?? []) ?? []);
      const own = key === undefined ? part.items : getOwn(part.properties, key);
      const unions = branches.flatMap((anyOf): Schema[] => (anyOf.length > 0 ? [{ anyOf }] : []));
      return own === undefined ? unions : [own, ...unions];
    });
    known.set(schema, allOf.length > 1 ? { allOf } : allOf[0]);
    return known.get(schema);
  }

  const found = search(root) ?? true;
  return key === undefined ? found : itemsAt(found, rest, lookup);
}
