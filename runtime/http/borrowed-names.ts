import type { ActionCall } from "../definition/action.ts";
import { getOwn, isObject } from "../json/objects.ts";
import type { Arguments } from "../transport.ts";
import { type Styled, unsendable } from "./styles.ts";

// An exploded object's keys, and an undeclared argument's name, go out as names that the caller chose. None may stand
// beside a value that the call already has under that name: it may be bound, and servers differ on which one wins.

/** The names that a value goes out under, where they are not its own. */
export const spreadKeys = (value: unknown, { style, explode }: Styled): string[] =>
  explode && style !== "json" && style !== "deepObject" && isObject(value) ? Object.keys(value) : [];

export const namesOf = (names: string[]): Set<string> => new Set(names.map((name) => name.toLowerCase()));

/** Many servers read `KEY` or `key[]` as `key`. */
export function refuseTaken(argument: string, chosen: string[], taken: Set<string>): void {
  for (const name of chosen) {
    const folded = name.toLowerCase();
    if (taken.has(folded) || taken.has(folded.replace(/[[=].*/s, ""))) {
      throw unsendable(argument, `would send "${name.slice(0, 100)}", which this call already sets`);
    }
  }
}

/** For the query and the cookies. */
export function refuseBorrowedNames({ params, query = {}, extras, body }: ActionCall, args: Arguments): void {
  const extrasGoTo = extras ?? (body ? "body" : "query");
  for (const argument of Object.keys(args)) {
    const param = getOwn(params, argument);
    const place = param?.in ?? extrasGoTo;
    if (place !== "query" && place !== "cookie") continue;
    const chosen = spreadKeys(args[argument], (param as Styled | undefined) ?? { style: "form", explode: true });
    if (!param) chosen.push(argument);
    if (chosen.length === 0) continue;

    const others = Object.entries(params).flatMap(([name, other]) =>
      other.in === place && name !== argument && Object.hasOwn(args, name) ? (other.name ?? name) : [],
    );
    refuseTaken(argument, chosen, namesOf(place === "query" ? [...others, ...Object.keys(query)] : others));
  }
}
