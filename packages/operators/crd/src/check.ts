import * as Result from "effect/Result"
import * as Schema from "effect/Schema"

/** A Kind's `check` from a Schema. It reports the first mismatch with its path, and leaves the object as it is. */
export const check = (schema: Schema.Decoder<unknown>): ((object: unknown) => string | undefined) => {
  const decode = Schema.decodeUnknownResult(schema)
  return (object) => {
    const result = decode(object)
    return Result.isFailure(result) ? `the object does not match its schema: ${result.failure.message}` : undefined
  }
}
