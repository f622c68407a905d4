import { KubeError, type KubeObject, type KubeRequest } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { longestLine, makeSplitter } from "./lines.ts"

/** One line of a watch, as the server sends it. */
export interface Notice {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK"
  readonly object: KubeObject
}

const types = new Set<unknown>(["ADDED", "MODIFIED", "DELETED", "BOOKMARK"])

const parse = (line: string): unknown => {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

const readLine = (request: KubeRequest, line: string): Notice | KubeError => {
  const value = parse(line)
  if (Predicate.isObject(value) && Predicate.isObject(value["object"])) {
    const { type, object } = value
    const { metadata, code } = object
    if (type === "ERROR" && typeof code === "number") {
      return KubeError.fromResponse(request, { code, headers: {}, body: JSON.stringify(object) })
    }
    if (types.has(type) && Predicate.isObject(metadata) && typeof metadata["resourceVersion"] === "string") {
      if (type === "BOOKMARK" || typeof metadata["name"] === "string") return value as unknown as Notice
    }
  }
  // The line may be part of a Secret, so it is not quoted.
  return KubeError.make(request, { _tag: "Decode" }, "the server sent a line that is not a watch event")
}

/** The notices in a watch's body, a batch for each read. Those before a bad line or an ERROR are given first. */
export const notices = <R>(
  request: KubeRequest,
  body: Stream.Stream<Uint8Array, KubeError, R>,
): Stream.Stream<ReadonlyArray<Notice>, KubeError, R> =>
  Stream.suspend(() => {
    const split = makeSplitter()
    let failure: KubeError | undefined

    const read = (pieces: ReadonlyArray<Uint8Array>): ReadonlyArray<Notice> => {
      const lines: Array<string> = []
      if (!pieces.every((piece) => split(piece, lines))) {
        failure = KubeError.make(request, { _tag: "TooLarge" }, `an event is longer than ${longestLine / 2 ** 20} MiB`)
      }
      const batch: Array<Notice> = []
      for (const line of lines) {
        if (line.trim() === "") continue
        const notice = readLine(request, line)
        if (notice instanceof KubeError) {
          failure = notice
          break
        }
        batch.push(notice)
      }
      return batch
    }

    return body.pipe(
      Stream.mapArray((pieces) => [read(pieces)]),
      Stream.takeUntil(() => failure !== undefined),
      Stream.concat(Stream.suspend(() => (failure ? Stream.fail(failure) : Stream.empty))),
    )
  })
