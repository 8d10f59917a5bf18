import type { ToolkitModel } from "../spec/model.ts";

export interface ActionStamp {
  /** Covers the request, auth, effect and schemas, and no prose. */
  digest: string;
  /** The version in which the digest last changed. */
  changedIn: string;
}

/** A toolkit as it stands at one release, or at `draft`. */
export interface Snapshot extends ToolkitModel {
  version: string;
  /** Covers the whole release, prose included. A draft is meant to change, so it has only the word `draft`. */
  digest: string;
  stamps: Map<string, ActionStamp>;
  /** The releases up to and including this one, oldest first, so that a later release changes no output. */
  history: string[];
}
