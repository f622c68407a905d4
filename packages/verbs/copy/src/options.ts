import { posix } from "node:path"
import { Check, type Kind, KubeError, type KubeRequest, type Subject, Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** The options of `copyToPod` and `copyFromPod`. */
export interface CopyOptions extends Verb.Options {
  /** By default the one that kubectl would pick. */
  readonly container?: string | undefined
  /** Replaces a file that exists, or copies into a folder that exists. By default that fails with `AlreadyExists`. */
  readonly overwrite?: boolean | undefined
  /** Copies what symbolic links point to. */
  readonly followLinks?: boolean | undefined
}

const problemWith = Check.options<CopyOptions>({
  ...OptionRules.place,
  container: Check.text,
  overwrite: Check.flag,
  followLinks: Check.flag,
})

const isPath = (path: unknown): boolean => typeof path === "string" && path !== "" && !path.includes("\0")

/** Checks a copy's arguments, and returns the subject of its errors. */
export const subjectOfCopy = (
  verb: string,
  kind: Kind,
  name: string,
  paths: ReadonlyArray<string>,
  options: CopyOptions,
): Verb<KubeRequest> => {
  const problem = problemWith(options) ?? (paths.every(isPath) ? undefined : "give a source and a destination path")
  if (problem !== undefined) return refuse(verb, kind, problem)
  return Verb.request(verb, kind, { name, namespace: options.namespace })
}

/** A path in a container that no program can take for an option. */
export const asOperand = (path: string): string => (posix.isAbsolute(path) ? path : `./${path}`)

/** The error for a failure of this machine's files. */
export const localError = (subject: Subject, cause: unknown): KubeError =>
  KubeError.is(cause) ? cause : KubeError.make(subject, { _tag: "InvalidRequest" }, (cause as Error).message, { cause })

/** Works on this machine's files. */
export const locally = <A>(subject: Subject, work: () => Promise<A>): Effect.Effect<A, KubeError> =>
  Effect.tryPromise({ try: work, catch: (cause) => localError(subject, cause) })

/** The error for a destination that is there already. */
export const alreadyExists = (subject: Subject, path: string): KubeError =>
  KubeError.make(subject, { _tag: "AlreadyExists" }, `${path} exists: name a new path, or set overwrite`)
