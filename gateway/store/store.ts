import { join } from "node:path";
import { InputError } from "../../generator/spec/problems.ts";
import { messageOf } from "../../runtime/errors.ts";
import type { Db, Tables } from "./tables.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Store {
  db: Db;
  /** For messages; it holds no password. */
  location: string;
  /** The type of a 64-bit key by which a table's rows are laid out. */
  rowNumberType: "integer" | "bigint";
  /** A transaction that runs beside no other `exclusive` one, in any process. It is durable when this resolves. */
  exclusive<T>(work: (trx: Db) => Promise<T>): Promise<T>;
  hasTable(name: keyof Tables): Promise<boolean>;
}

export interface StoreOptions {
  dataDir: string;
  /** `postgres://...` or `sqlite:PATH`. The default is a SQLite file in `dataDir`. */
  databaseUrl?: string | undefined;
}

export const SQLITE_FILE = "gateway.db";

export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url) && URL.canParse(url);

export async function openStore({ dataDir, databaseUrl }: StoreOptions): Promise<Store> {
  const store = await storeAt(databaseUrl || `sqlite:${join(dataDir, SQLITE_FILE)}`);
  try {
    await store.hasTable("journal");
    return store;
  } catch (error) {
    await store.db.destroy();
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new InputError({ message: `The database at ${store.location} cannot be opened: ${cause}` });
  }
}

async function storeAt(url: string): Promise<Store> {
  if (isPostgresUrl(url)) return (await import("./postgres.ts")).postgresStore(url);
  // In a URL, a slash stands before a Windows drive.
  const file = /^(?:sqlite|file):(?:\/\/)?(?:\/(?=[a-z]:[\\/]))?(.+)$/i.exec(url)?.[1];
  if (file) return (await import("./sqlite.ts")).sqliteStore(file);
  throw new InputError({
    message: "TOOLPIN_DATABASE_URL is not a database that the gateway can use.",
    fix: "Give postgres://USER:PASSWORD@HOST/NAME or sqlite:PATH, or unset it for a SQLite file in .toolpin/.",
  });
}
