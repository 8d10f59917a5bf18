import type { Form } from "./form.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type JsonSchema = { [keyword: string]: Json };

/** The root of a tool's parameters. */
export type ObjectSchema = { type: "object"; properties: { [name: string]: JsonSchema }; [keyword: string]: Json };

function printSchema(form: Form): JsonSchema {
  const { type, anyOf, description, items, fields, extras } = form;
  const schema: JsonSchema = anyOf ? printUnion(anyOf) : type ? { type } : {};
  if (description) schema.description = description;
  if (form.enum) schema.enum = form.enum as Json[];
  Object.assign(schema, form.keywords);
  if (items) schema.items = printSchema(items);
  if (fields) {
    schema.properties = Object.fromEntries([...fields].map(([name, field]) => [name, printSchema(field.form)]));
    const required = requiredNames(form);
    if (required.length > 0 || fields.size === 0) schema.required = required;
    if (extras !== undefined) schema.additionalProperties = extras && printExtras(extras);
  }
  return schema;
}

export const printRoot = (root: Form): ObjectSchema => printSchema(root) as ObjectSchema;

export function requiredNames({ fields }: Form): string[] {
  return [...(fields ?? [])].filter(([, field]) => field.required).map(([name]) => name);
}

function printExtras(extras: Form): Json {
  const schema = printSchema(extras);
  return Object.keys(schema).length === 0 || schema;
}

function printUnion(members: Form[]): JsonSchema {
  const [first, second] = members as [Form, Form];
  const isPlainScalar = first.type && !first.enum && !first.items && !first.fields && !first.description;
  // The shorter way to say "or null".
  if (members.length === 2 && second.type === "null" && isPlainScalar) {
    return { ...printSchema(first), type: [first.type as string, "null"] };
  }
  return { anyOf: members.map(printSchema) };
}

/** Visits a printed schema and all below it. `level` counts the objects and lists down to and including each. */
export function walkPrinted(schema: JsonSchema, visit: (schema: JsonSchema, level: number) => void, above = 0): void {
  const { properties, items, anyOf } = schema as { properties?: JsonSchema; items?: JsonSchema; anyOf?: JsonSchema[] };
  const level = properties || items ? above + 1 : above;
  visit(schema, level);
  for (const child of anyOf ?? (items ? [items] : Object.values(properties ?? {}))) {
    walkPrinted(child as JsonSchema, visit, level);
  }
}
