import type { Kysely } from "kysely";
import type { LinkRow } from "../connect/table.ts";
import type { ConsoleTables } from "../console/data/tables.ts";

/** Times are milliseconds since 1970, flags are 0 or 1, and lists are JSON text: the same on every database. */
type Flag = 0 | 1;

export interface ProjectRow {
  id: string;
  name: string;
  /** A JSON object. */
  settings: string;
  created_at: number;
}

export interface ApiKeyRow {
  id: string;
  project_id: string;
  name: string | null;
  /** SHA-256 of the key. */
  hash: string;
  /** The key's first characters, by which people tell it from others. */
  hint: string;
  /** `KeyRights` as JSON. */
  rights: string;
  created_at: number;
  expires_at: number | null;
  revoked_at: number | null;
}

export interface AuthConfigRow {
  id: string;
  project_id: string;
  toolkit: string;
  name: string;
  /** A key under the toolkit's `auth`. */
  scheme: string;
  /** Sealed: an OAuth client's id and secret, and the like. */
  secret: string | null;
  scopes: string | null;
  allowed_tools: string | null;
  disabled: Flag;
  created_at: number;
  updated_at: number;
}

export type AccountStatus = "INITIATED" | "ACTIVE" | "FAILED" | "EXPIRED" | "REVOKED";

export interface AccountRow {
  id: string;
  project_id: string;
  toolkit: string;
  user_id: string;
  auth_config_id: string;
  scheme: string;
  status: AccountStatus;
  status_reason: string | null;
  disabled: Flag;
  /** Sealed: an `AccountSecret`. */
  secret: string;
  /** The scopes that were granted, where they are known. */
  scopes: string | null;
  token_expires_at: number | null;
  /** Goes up with each change of the secret, so that a late writer can tell that it is late. */
  revision: number;
  allowed_tools: string | null;
  created_at: number;
  updated_at: number;
}

/** A key that seals data, itself sealed with the master key. The highest id seals new data. */
export interface DataKeyRow {
  id: number;
  wrapped: string;
  created_at: number;
}

export interface LeaseRow {
  name: string;
  holder: string;
  expires_at: number;
}

export interface IdempotencyRow {
  /** A hash of the project, the account and the caller's key, after the key's time if it has one. */
  id: string;
  request_hash: string;
  log_id: string;
  /** Sealed. Null while the call is under way, and for good if its process died. */
  answer: string | null;
  /** The process that makes the call keeps moving this on. */
  alive_until: number;
  expires_at: number;
}

/** `line` is the entry. The other columns repeat parts of it for filtering, and `verify` checks that they do. */
export interface JournalRow {
  seq: number;
  time: number;
  type: string;
  project_id: string | null;
  account_id: string | null;
  tool: string | null;
  outcome: string | null;
  log_id: string | null;
  line: string;
}

export interface Tables extends ConsoleTables {
  projects: ProjectRow;
  api_keys: ApiKeyRow;
  auth_configs: AuthConfigRow;
  accounts: AccountRow;
  connect_links: LinkRow;
  data_keys: DataKeyRow;
  leases: LeaseRow;
  idempotency: IdempotencyRow;
  journal: JournalRow;
}

/** Each comes after those that it refers to. */
export const TABLES_IN_ORDER: (keyof Tables)[] = [
  "operators",
  "operator_sessions",
  "sign_in_tries",
  "call_counts",
  "console_state",
  "projects",
  "api_keys",
  "auth_configs",
  "accounts",
  "connect_links",
  "data_keys",
  "leases",
  "idempotency",
  "journal",
];

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

export const listColumn = (list: string[] | undefined | null): string | null => (list ? JSON.stringify(list) : null);
export const readList = (column: string | null): string[] | undefined =>
  column === null ? undefined : JSON.parse(column);
