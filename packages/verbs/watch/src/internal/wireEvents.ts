import { KubeError, type KubeObject, type KubeRequest } from "@kubeverb/core"
import { concatBytes, parseJson } from "@kubeverb/core/internal"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type * as Pull from "effect/Pull"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"

/** The server takes no object above 3 MiB, and escaping can make one six times as long. */
const maxLineBytes = 32 * 1024 * 1024

const newline = 10

const decoder = new TextDecoder()

/**
 * Makes a function that takes the pieces of a body in order and adds the lines that each completes to `lines`. It returns
 * false once a line is past the limit. A last line with no end is never given: it was cut short.
 */
const makeSplitter = (): ((piece: Uint8Array, lines: Array<string>) => boolean) => {
  let held: Array<Uint8Array> = []
  let heldBytes = 0
  return (piece, lines) => {
    const end = piece.lastIndexOf(newline) + 1
    if (end > 0) {
      const complete = piece.subarray(0, end - 1)
      // All lines at once, since a string is searched much faster than bytes are.
      for (const line of decoder.decode(heldBytes === 0 ? complete : concatBytes([...held, complete])).split("\n")) {
        if (line.length > maxLineBytes) return false
        lines.push(line)
      }
      held = []
      heldBytes = 0
    }
    if (end < piece.length) held.push(piece.subarray(end))
    heldBytes += piece.length - end
    return heldBytes <= maxLineBytes
  }
}

/** One line of a watch, as the server sends it. */
export interface WireEvent {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK"
  readonly object: KubeObject
}

const types = new Set<unknown>(["ADDED", "MODIFIED", "DELETED", "BOOKMARK"])

const readLine = (request: KubeRequest, line: string): WireEvent | KubeError => {
  const value = Result.getOrUndefined(parseJson(line))
  if (Predicate.isObject(value) && Predicate.isObject(value["object"])) {
    const { type, object } = value
    const { metadata, code } = object
    if (type === "ERROR" && typeof code === "number") {
      return KubeError.fromResponse(request, { code, headers: {}, body: JSON.stringify(object) })
    }
    if (types.has(type) && Predicate.isObject(metadata) && typeof metadata["resourceVersion"] === "string") {
      if (type === "BOOKMARK" || typeof metadata["name"] === "string") return value as unknown as WireEvent
    }
  }
  // The line may be part of a Secret, so it is not quoted.
  return KubeError.make(request, { _tag: "Decode" }, "the server sent a line that is not a watch event")
}

/**
 * What `follow` makes of the events in a watch's body, which it gets a batch for each read. Those before a bad line or
 * an ERROR are given first. `prepare` can change each line before it is parsed.
 */
export const wireEvents = <A>(
  request: KubeRequest,
  body: Stream.Stream<Uint8Array, KubeError>,
  prepare: (line: string) => string,
  follow: (batch: ReadonlyArray<WireEvent>) => Array<A>,
): Stream.Stream<A, KubeError> =>
  Stream.transformPull(body, (pull) => {
    const split = makeSplitter()
    let failure: KubeError | undefined

    const read = (pieces: ReadonlyArray<Uint8Array>): ReadonlyArray<WireEvent> => {
      const lines: Array<string> = []
      if (!pieces.every((piece) => split(piece, lines))) {
        failure = KubeError.make(request, { _tag: "TooLarge" }, `an event is longer than ${maxLineBytes / 2 ** 20} MiB`)
      }
      const batch: Array<WireEvent> = []
      for (const line of lines) {
        if (line.trim() === "") continue
        const event = readLine(request, prepare(line))
        if (event instanceof KubeError) {
          failure = event
          break
        }
        batch.push(event)
      }
      return batch
    }

    // One step, not a chain of Stream operators, since a busy watch runs it for nearly every event.
    const readMore: Pull.Pull<Arr.NonEmptyReadonlyArray<A>, KubeError> = Effect.flatMap(pull, (pieces) => {
      const results = follow(read(pieces))
      return Arr.isArrayNonEmpty(results) ? Effect.succeed(results) : next
    })
    const next = Effect.suspend(() => (failure ? Effect.fail(failure) : readMore))
    return Effect.succeed(next)
  })
