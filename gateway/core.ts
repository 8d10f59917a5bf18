import { EMPTY_HEAD } from "../runtime/journal/chain.ts";
import { TokenKeeper } from "../runtime/oauth/keeper.ts";
import { RateLimiter } from "./access/limiter.ts";
import { Catalog, type ToolkitSource } from "./catalog/catalog.ts";
import { parsePublicUrl } from "./connect/public-url.ts";
import { Idempotency } from "./execute/idempotency.ts";
import type { GatewayCallEvent } from "./journal/events.ts";
import { storedPublicKey } from "./journal/reader.ts";
import { Journal } from "./journal/writer.ts";
import { Providers } from "./network/providers.ts";
import type { StoredGrant } from "./oauth/slot.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import { migrate } from "./store/migrations.ts";
import { openStore, type Store } from "./store/store.ts";
import type { Db } from "./store/tables.ts";
import { Custody, type Environment } from "./vault/custody.ts";
import { makeDataDir } from "./vault/key-files.ts";
import { Vault } from "./vault/vault.ts";

/** What every service works with. Routes, commands and pages hold one, and call the services with it. */
export interface Core {
  settings: Settings;
  /** For what this machine keeps beside the database. It may not exist yet. */
  dataDir: string;
  catalog: Catalog;
  store: Store;
  db: Db;
  custody: Custody;
  vault: Vault;
  journal: Journal;
  idempotency: Idempotency;
  limiter: RateLimiter;
  providers: Providers;
  tokens: TokenKeeper<StoredGrant>;
  /** Hears of each call once it is on record. */
  onCall?: (event: GatewayCallEvent) => void;
  /** `close` waits for work that is passed through here, even when its caller has gone. */
  track<T>(work: Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface CoreOptions {
  dataDir: string;
  env: Environment;
  toolkits: ToolkitSource[];
  settings?: Partial<Settings> | undefined;
}

/** Sets up the database and the keys on first use. */
export async function openCore({ dataDir, env, toolkits, settings: chosen }: CoreOptions): Promise<Core> {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const publicUrl = env.TOOLPIN_PUBLIC_URL || settings.publicUrl;
  settings.publicUrl = publicUrl && parsePublicUrl(publicUrl);
  const catalog = new Catalog(toolkits, settings);
  const providers = new Providers(catalog, settings);
  const custody = new Custody({ dataDir, env });
  if (!env.TOOLPIN_DATABASE_URL) makeDataDir(dataDir);
  const store = await openStore({ dataDir, databaseUrl: env.TOOLPIN_DATABASE_URL });
  const { db } = store;
  const { vault, journal } = await unlock(store, custody).catch(async (error) => {
    await db.destroy();
    throw error;
  });

  const idempotency = new Idempotency(store, vault);
  const running = new Set<Promise<unknown>>();
  return {
    settings,
    dataDir,
    catalog,
    store,
    db,
    custody,
    vault,
    journal,
    idempotency,
    limiter: new RateLimiter(),
    providers,
    tokens: new TokenKeeper(),
    async track(work) {
      running.add(work);
      try {
        return await work;
      } finally {
        running.delete(work);
      }
    },
    async close() {
      while (running.size > 0) await Promise.allSettled(running);
      idempotency.close();
      await journal.idle();
      await Promise.all([providers.close(), db.destroy()]);
    },
  };
}

/** Both keys are checked against what is stored before anything is written, a migration included. */
async function unlock(store: Store, custody: Custody): Promise<{ vault: Vault; journal: Journal }> {
  const { db } = store;
  const vault = new Vault(db, custody);
  const signingKey = async (publicKey: string | undefined) => custody.signingKey(custody.journalSecret(publicKey));
  if (await store.hasTable("data_keys")) await vault.load();
  if (vault.isEmpty) custody.createMissingKeys();
  else await signingKey(await storedPublicKey(db));

  await migrate(store);
  if (vault.isEmpty) {
    // The first data key and the journal's first entry are written together, by whichever process comes first.
    const first = new Journal(store, await signingKey(undefined));
    await store.exclusive(async (trx) => {
      await vault.load(trx);
      if (!vault.isEmpty) return;
      await vault.addKey(trx, custody.masterKeys()[0] as string);
      await first.begin(trx, { head: EMPTY_HEAD, events: [] });
    });
    await vault.load();
  }
  return { vault, journal: new Journal(store, await signingKey(await storedPublicKey(db))) };
}
