import type { Diagnosis, KubeError } from "@kubeverb/core"
import { applyFieldErrors, listed } from "../internal/messages.ts"

/** An applied field has the wrong type, or a list repeats or lacks a key. The server responds to that with a 500. */
export interface MalformedField extends Diagnosis {
  readonly _tag: "MalformedField"
  readonly problems: ReadonlyArray<{ readonly field: string; readonly problem: string }>
}

/** Stops before the value that the server got, which may be a Secret's. */
const fieldError =
  /: (expected [\w ()]{1,40}(?=, got |$)|duplicate entries for key .*|element \d+: associative list [\w -]+(?:"[^"]*")?)/

export const malformedField = (error: KubeError): MalformedField | undefined => {
  const problems = applyFieldErrors(error, fieldError)
  if (problems.length === 0) return undefined
  const each = problems.map(({ field, problem }) => `${field} (${problem})`)
  return {
    _tag: "MalformedField",
    summary: `The fault is in the object, not the server: ${listed(each)}.`,
    remedy: "Correct the object, since sending it again cannot help.",
    problems,
  }
}
