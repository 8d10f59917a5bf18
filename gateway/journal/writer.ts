import type { KeyObject } from "node:crypto";
import { extendChain, type Head, readSignedHead, type WrittenEntry } from "../../runtime/journal/chain.ts";
import { type Grouper, groupWrites } from "../../runtime/journal/group.ts";
import { readPublicKey, type SigningKey } from "../../runtime/journal/keys.ts";
import { fault } from "../errors.ts";
import { prepared, preparedForRows } from "../store/prepared.ts";
import type { Store } from "../store/store.ts";
import type { Db, JournalRow } from "../store/tables.ts";
import { filterColumns, type GatewayEvent } from "./events.ts";

/** Runs once a group, in its transaction, on the inputs of all its events. It gives those whose events are to be left out. */
export type GroupWork<Input> = (trx: Db, inputs: Input[]) => Promise<Input[]>;

/** What commits with an event. `bytes` is about how much it writes, where that may be a lot. */
export interface Alongside<Input> {
  work: GroupWork<Input>;
  input: Input;
  bytes?: number;
}

interface Pending {
  event: GatewayEvent;
  work: ((trx: Db, inputs: never[]) => Promise<unknown[]>) | undefined;
  input: unknown;
}

const selectLast = prepared((db, _: object) =>
  db.selectFrom("journal").select(["line", "time"]).orderBy("seq", "desc").limit(1),
);

const insertRows = preparedForRows((db, rows: JournalRow[]) => db.insertInto("journal").values(rows));

type Written = Head & { line: string; time: number };

export class Journal {
  readonly publicKey: string;
  readonly #store: Store;
  readonly #key: SigningKey;
  readonly #verifier: KeyObject;
  readonly #groups: Grouper<Pending>;
  #last: Written | undefined;
  /** What the latest write failed with, until one succeeds. */
  failure: unknown;

  constructor(store: Store, key: SigningKey) {
    this.publicKey = key.publicKey;
    this.#store = store;
    this.#key = key;
    this.#verifier = readPublicKey(key.publicKey);
    this.#groups = groupWrites((items) =>
      this.change(async (trx, record) => {
        const leftOut = new Set<unknown>();
        for (const work of new Set(items.flatMap((item) => item.work ?? []))) {
          const inputs = items.filter((item) => item.work === work).map(({ input }) => input as never);
          for (const input of await work(trx, inputs)) leftOut.add(input);
        }
        for (const { event, input } of items) if (!leftOut.has(input)) record(event);
      }).catch((error) => {
        this.failure = error;
        throw error;
      }),
    );
  }

  /** Resolves when the event is durable. Events that arrive together share a commit. */
  append<Input>(event: GatewayEvent, alongside?: Alongside<Input>): Promise<void> {
    return this.#groups.add({ event, work: alongside?.work, input: alongside?.input }, alongside?.bytes);
  }

  /** A change and its record, both or neither. Inside `work`, write only through `trx`. */
  async change<T>(work: (trx: Db, record: (event: GatewayEvent) => void) => Promise<T>): Promise<T> {
    let written: Written | undefined;
    const value = await this.#store.exclusive(async (trx) => {
      const events: GatewayEvent[] = [];
      const result = await work(trx, (event) => events.push(event));
      if (events.length > 0) written = await this.write(trx, events);
      return result;
    });
    if (written && written.seq > (this.#last?.seq ?? 0)) this.#last = written;
    if (written) this.failure = undefined;
    return value;
  }

  /** Inside an exclusive transaction of the caller's. The head is read there, since another process may have moved it. */
  async write(trx: Db, events: GatewayEvent[]): Promise<Written> {
    const last = (await selectLast(trx, {})).rows[0];
    const { seq, hash } = this.#trustedHead(last?.line);
    return this.begin(trx, { head: { seq, hash, time: last?.time }, events });
  }

  /** Writes after `head` with no check: for a database that is new, or has just been filled from another. */
  async begin(
    trx: Db,
    { head, events }: { head: Head & { time?: number | undefined }; events: GatewayEvent[] },
  ): Promise<Written> {
    // Another process's clock may be ahead of ours, and times must not fall.
    const time = Math.max(Date.now(), head.time ?? 0);
    const entries = extendChain(head, events, { key: this.#key, time: new Date(time) });
    const rows = entries.map(({ seq, event, line }): JournalRow => ({ seq, time, ...filterColumns(event), line }));
    await insertRows(trx, rows);
    const { seq, hash, line } = entries.at(-1) as WrittenEntry;
    return { seq, hash, line, time };
  }

  idle(): Promise<void> {
    return this.#groups.idle();
  }

  #trustedHead(line: string | undefined): Head {
    const known = this.#last;
    if (known && known.line === line) return known;
    const head = line !== undefined && readSignedHead(line, this.#verifier);
    if (!head || head.seq < (known?.seq ?? 0)) {
      throw fault(
        "unavailable",
        "The end of the gateway's journal was altered, so nothing more is recorded or called. Run `toolpin gateway audit verify`.",
      );
    }
    if (head.event.type !== "journal.moved") return head;
    throw fault(
      "unavailable",
      "This gateway's data has moved to another database. Start it with that TOOLPIN_DATABASE_URL.",
    );
  }
}
