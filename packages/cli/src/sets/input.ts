import type { AnyObject } from "@kubeverb/core"
import { load, ManifestError } from "@kubeverb/manifest"
import * as Effect from "effect/Effect"
import type { Flags } from "./flags.ts"

const withRemedy = ({ source, message }: ManifestError): ManifestError =>
  new ManifestError({
    source,
    message: `${message}, so --prune would delete what it held: if that is meant, add --allow-empty`,
  })

/** Reads the objects that `-f` names. */
export const readInput = ({ filename, prune, allowEmpty }: Flags): Effect.Effect<Array<AnyObject>, ManifestError> =>
  load(filename, { refuseEmpty: prune && !allowEmpty }).pipe(
    Effect.mapError((error) => (error.empty ? withRemedy(error) : error)),
  )
