import { CompiledQuery, Kysely, PostgresDialect, PostgresDriver, sql } from "kysely";
import pg from "pg";
import { statementName } from "./prepared.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

const INT8 = 20;
/** "toolpin" in ASCII: any number will do that other programs on the database do not lock. */
const LOCK = "32773604352354670";
const BEGIN = CompiledQuery.raw(`begin isolation level read committed; select pg_advisory_xact_lock(${LOCK})`);

type Connection = Parameters<PostgresDriver["rollbackTransaction"]>[0];

/** Its transactions begin and take the lock in one round trip. */
class ExclusiveDriver extends PostgresDriver {
  override async beginTransaction(connection: Connection): Promise<void> {
    try {
      await connection.executeQuery(BEGIN);
    } catch (error) {
      // A wait for the lock that timed out has left the transaction open.
      await this.rollbackTransaction(connection).catch(() => {});
      throw error;
    }
  }
}

/** The server parses and plans a named statement once for each connection. Kysely names none. */
class NamingClient extends pg.Client {
  // biome-ignore lint/suspicious/noExplicitAny: it stands for all of pg's overloads, of which Kysely uses this one.
  override query(text: any, values?: any): any {
    return super.query({ text, values, name: statementName(text) });
  }
}

export function postgresStore(connectionString: string): Store {
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    Client: NamingClient,
    types,
    application_name: "toolpin",
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // A replica that hangs inside a transaction must not hold the journal's lock for ever.
    idle_in_transaction_session_timeout: 15_000,
    lock_timeout: 30_000,
  });
  // A broken connection fails its own query and leaves the pool. Unheard, these events would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const dialect = Object.assign(new PostgresDialect({ pool }), { createDriver: () => new ExclusiveDriver({ pool }) });
  const locking = new Kysely<Tables>({ dialect });
  const { host, pathname } = new URL(connectionString);
  return {
    db,
    location: `postgres://${host}${pathname}`,
    rowNumberType: "bigint",
    exclusive: (work) => locking.transaction().execute(work),
    async hasTable(name) {
      const { rows } = await sql<{ found: boolean }>`select to_regclass(${name}) is not null as found`.execute(db);
      return rows[0]?.found === true;
    },
  };
}
