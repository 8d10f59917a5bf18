import { setFlagsFromString } from "node:v8";

const FLAGS = {
  /** A command ends before the optimiser is done inlining, which meanwhile takes most of a second core. */
  "short run": "--no-turbo-inlining",
  /** Nearly all that a conversion makes lives on, so each collection only copies it. */
  "few collections": "--semi-space-growth-factor=16",
  /** Printing makes mostly short-lived text, for which a larger young generation is 30 MB and no quicker. */
  "small heap": "--semi-space-growth-factor=1",
};

/**
 * Fits V8 to a command. Call it after the command's modules are loaded, since Node's own compiled code is not used once
 * a flag has changed. Only Node 20's engine has been measured, and flags come and go, so others are left as they are.
 */
export function tuneEngine(...aims: (keyof typeof FLAGS)[]): void {
  if (process.versions.v8.startsWith("11.")) for (const aim of aims) setFlagsFromString(FLAGS[aim]);
}
