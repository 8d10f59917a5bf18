import { isBinary, isObject } from "./objects.ts";

export function holdsFile(value: unknown): boolean {
  return typeof value === "object" && value !== null && (isBinary(value) || Object.values(value).some(holdsFile));
}

/** JSON with each file in it replaced. What holds no file is not copied. */
export async function mapFiles(value: unknown, replace: (file: Blob | Uint8Array) => unknown): Promise<unknown> {
  if (isBinary(value)) return replace(value);
  if (!holdsFile(value)) return value;
  if (!isObject(value)) return Promise.all((value as unknown[]).map((item) => mapFiles(item, replace)));
  const fields = Object.entries(value).map(async ([key, field]) => [key, await mapFiles(field, replace)]);
  return Object.fromEntries(await Promise.all(fields));
}
