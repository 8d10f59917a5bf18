import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Compilable, CompiledQuery, QueryResult } from "kysely";
import { LruMap } from "toad-cache";
import type { Db } from "./tables.ts";

export type Prepared<Values, Row> = (db: Db, values: Values) => Promise<QueryResult<Row>>;

interface Compiled<Row> {
  query: CompiledQuery<Row>;
  /** For each parameter, which field of which row it is; nothing for a constant. */
  slots: ({ row: number; field: string } | undefined)[];
}

const SLOT = "\0slot ";
const SIZES_KEPT = 64;
/** A server keeps a named statement until its connection closes. With more rows, planning is a small part of the work. */
const MAX_NAMED_ROWS = 32;

const names = new Map<string, string>();

/** For the SQL of a prepared query. Its columns must be spelt out: a plan for `*` fails once a migration adds one. */
export const statementName = (sql: string): string | undefined => names.get(sql);

/**
 * For queries on the path of every call, where building the SQL costs more than running it. `build` runs once for each
 * count of rows, with a stand-in for each value, so it must not look at them. Every row has the same fields.
 */
export function preparedForRows<Values extends object, Row>(
  build: (db: Db, rows: Values[]) => Compilable<Row>,
): Prepared<Values[], Row> {
  const byDialect = new WeakMap<object, LruMap<Compiled<Row>>>();

  function compile(db: Db, rows: Values[]): Compiled<Row> {
    const standIn = (values: Values, row: number): Values =>
      Object.fromEntries(Object.keys(values).map((field) => [field, `${SLOT}${row} ${field}`])) as Values;
    const query = build(db, rows.map(standIn)).compile();
    if (rows.length <= MAX_NAMED_ROWS) names.set(query.sql, hash("sha256", query.sql, "base64url"));
    const slots = query.parameters.map((value) => {
      const [, row, field] = typeof value === "string" && value.startsWith(SLOT) ? value.split(" ") : [];
      return field === undefined ? undefined : { row: Number(row), field };
    });
    return { query, slots };
  }

  return (db, rows) => {
    const { adapter } = db.getExecutor();
    if (!byDialect.has(adapter)) byDialect.set(adapter, new LruMap(SIZES_KEPT));
    const bySize = byDialect.get(adapter) as LruMap<Compiled<Row>>;
    if (!bySize.get(rows.length)) bySize.set(rows.length, compile(db, rows));
    const { query, slots } = bySize.get(rows.length) as Compiled<Row>;
    const parameters = slots.map((slot, index) =>
      slot ? rows[slot.row]?.[slot.field as keyof Values] : query.parameters[index],
    );
    return db.executeQuery({ ...query, parameters });
  };
}

export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): Prepared<Values, Row> {
  const run = preparedForRows<Values, Row>((db, [values]) => build(db, values as Values));
  return (db, values) => run(db, [values]);
}

/**
 * Callers that ask for the same rows in one turn of the event loop share one read, and must not change what it gives.
 * It begins after all of them have asked, so none gets an older state than it would have alone.
 */
export function shared<Values extends object, Row>(read: Prepared<Values, Row>): Prepared<Values, Row> {
  const turns = new WeakMap<Db, { ended: Promise<void>; reads: Map<string, Promise<QueryResult<Row>>> }>();
  return (db, values) => {
    const turn = turns.get(db) ?? { ended: nextTurn().then(() => void turns.delete(db)), reads: new Map() };
    const name = JSON.stringify(values);
    const result = turn.reads.get(name) ?? turn.ended.then(() => read(db, values));
    turns.set(db, turn);
    turn.reads.set(name, result);
    return result;
  };
}
