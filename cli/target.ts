/** Reads `github` or `github@20270102_00`. */
export function parseTarget(target: string): { name: string; version: string | undefined } {
  const [, name = target, version] = /^(.+?)@(.*)$/.exec(target) ?? [];
  return { name, version };
}
