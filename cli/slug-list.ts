import { InvalidArgumentError } from "commander";

/** Reads an option that names tools. An empty one, as from an unset variable, must not come to mean all of them. */
export function slugList(text: string, earlier: string[] = []): string[] {
  const slugs = text.toUpperCase().match(/[^\s,]+/g);
  if (!slugs) throw new InvalidArgumentError("It must name at least one tool.");
  return [...earlier, ...slugs];
}
