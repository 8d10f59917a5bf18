import { append } from "./groups.ts";
import { childOf, contentsOf, type Form, requiredKeys, type Shape, type Side } from "./shape.ts";

// In a large union, trying each branch against each other is slow. Where a field tells them apart, few need trying.

/** A field that each object of a union requires, and limits to listed values. */
interface Tag {
  key: string;
  /** By a value's canonical JSON, the objects that allow it. */
  holders: Map<string, Form[]>;
}

function listedAt(side: Side, form: Form, key: string): string[] | undefined {
  if (form.kind !== "object" || !requiredKeys(form).has(key)) return undefined;
  const { forms, values } = contentsOf(childOf(side, form, key));
  return forms.length === 0 ? [...values.keys()] : undefined;
}

function tagAt({ side }: Shape, objects: Form[], key: string): Tag | undefined {
  const holders: Tag["holders"] = new Map();
  for (const form of objects) {
    const values = listedAt(side, form, key);
    if (!values) return undefined;
    for (const value of values) append(holders, value, form);
  }
  return { key, holders };
}

const tags = new WeakMap<Shape, Tag | undefined>();

/** Of several, the one with the most values. */
function tagOf(shape: Shape): Tag | undefined {
  if (!tags.has(shape)) {
    const objects = contentsOf(shape).forms.filter(({ kind }) => kind === "object");
    const keys = objects.length > 1 ? [...requiredKeys(objects[0] as Form)] : [];
    const found = keys.flatMap((key) => tagAt(shape, objects, key) ?? []);
    tags.set(shape, found.sort((a, b) => b.holders.size - a.holders.size)[0]);
  }
  return tags.get(shape);
}

/** The forms of `shape` that its tag does not rule out for a value of this form, in their order. Nothing, with no tag. */
export function sharingTag(shape: Shape, side: Side, form: Form): Form[] | undefined {
  const tag = form.kind === "object" ? tagOf(shape) : undefined;
  const values = tag && listedAt(side, form, tag.key);
  if (!tag || !values?.length) return undefined;
  if (values.length === 1) return tag.holders.get(values[0] as string) ?? [];
  const holders = new Set(values.flatMap((value) => tag.holders.get(value) ?? []));
  return contentsOf(shape).forms.filter((other) => holders.has(other));
}
