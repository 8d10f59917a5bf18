import pg from "pg";
import { statementName } from "./prepared.ts";

const ABOUT_THE_SERVER = "select pg_backend_pid() as pid, current_setting('server_encoding') as encoding";
/** Any other would refuse some user's id, and with it the commit that other calls share. */
const ENCODINGS = ["UTF8", "SQL_ASCII"];

/** One connection of the pool. */
export class PostgresClient extends pg.Client {
  /** As the server, or a pooler in front of it, announced it. */
  declare processID: number;
  #keepsStatements: boolean | undefined;

  // biome-ignore lint/suspicious/noExplicitAny: it stands for all of pg's overloads, of which Kysely uses this one.
  override query(text: any, values?: any): any {
    return this.#run(text, values).catch((error) => {
      // pg only stops waiting, and would queue the next caller's query behind this one.
      if (error.message === "Query read timeout") this.end();
      throw error;
    });
  }

  /** The server parses and plans a named statement once for each connection. Kysely names none. */
  async #run(text: string, values: unknown[]): Promise<pg.QueryResult> {
    this.#keepsStatements ??= await this.#checkServer();
    const name = this.#keepsStatements ? statementName(text) : undefined;
    return super.query({ text, values, name } as pg.QueryConfig);
  }

  /** Says whether the connection is the server's own. A pooler gives each transaction another, and makes up the id. */
  async #checkServer(): Promise<boolean> {
    const [{ pid, encoding }] = (await super.query(ABOUT_THE_SERVER)).rows;
    if (!ENCODINGS.includes(encoding)) throw new Error(`its encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
    return pid === this.processID;
  }
}
