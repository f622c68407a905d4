import type { AnyObject } from "@kubeverb/core"
import { load, ManifestError } from "@kubeverb/manifest"
import * as Effect from "effect/Effect"
import type { Flags } from "./flags.ts"

/** A generator that fails leaves an empty pipe or file, and a prune would then delete all that it used to make. */
const emptyPath = (path: string): ManifestError => {
  const source = path === "-" ? "standard input" : path
  const message = `${source} holds no objects, so --prune would delete what it held: if that is meant, add --allow-empty`
  return new ManifestError({ source, message })
}

/** Reads the objects that `-f` names. */
export const readInput = ({ filename, prune, allowEmpty }: Flags): Effect.Effect<Array<AnyObject>, ManifestError> =>
  Effect.forEach(filename, (path) =>
    Effect.filterOrFail(
      load(path),
      (objects) => objects.length > 0 || !prune || allowEmpty === true,
      () => emptyPath(path),
    ),
  ).pipe(Effect.map((objects) => objects.flat()))
