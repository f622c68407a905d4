import { type Kind, KubeError, type KubeObject, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { refuseIf } from "./internal/lock.ts"
import { accepting, hasMetadata, undecodable } from "./internal/read.ts"

/** An object that failed its kind's own check. */
export interface InvalidObject {
  readonly object: KubeObject
  /** A `Decode` error that names the object and what is wrong with it. */
  readonly error: KubeError
}

/** The options of `list` and `listStream`. */
export interface ListOptions extends Verb.CollectionOptions {
  /** How many objects to ask for at a time. By default 500. */
  readonly pageSize?: number | undefined
  /** Is given each object that fails the kind's check, which is then left out. Without it, the list fails. */
  readonly onInvalid?: ((invalid: InvalidObject) => Effect.Effect<void>) | undefined
}

/** The options of `listPage`. */
export interface ListPageOptions extends ListOptions {
  /** The token of the page before. Once it has expired, the call fails with `Gone`. */
  readonly continue?: string | undefined
}

/** One page of a list. */
export interface Page<T> {
  readonly items: Array<T>
  /** The version of the whole list, the same on every page. A watch can start from it. */
  readonly resourceVersion: string
  /** Asks for the next page. It is `undefined` on the last, and only then: a page before it can be empty. */
  readonly continue: string | undefined
  /** About how many objects come after this page, where the server says. */
  readonly remainingItemCount: number | undefined
}

interface WireList {
  readonly kind?: unknown
  readonly items?: unknown
  readonly metadata?: { resourceVersion?: string; continue?: string; remainingItemCount?: number } | null
}

const defaultPageSize = 500

const decodePage = (kind: Kind, answer: Verb.Answer): Effect.Effect<Page<KubeObject>, KubeError> =>
  Effect.flatMap(Verb.json(answer), (value) => {
    const { kind: listKind, items, metadata } = (value ?? {}) as WireList
    const objects: unknown = items === null ? [] : items
    if (!Array.isArray(objects) || !objects.every(hasMetadata)) {
      return Effect.fail(undecodable(answer, `expected a list of ${kind.kind} objects`))
    }
    const token: unknown = metadata?.continue || undefined
    if (token !== undefined && (typeof token !== "string" || token === answer.request.query["continue"])) {
      return Effect.fail(undecodable(answer, "the server gave a malformed or the same continue token"))
    }
    // The items of a built-in list do not say what they are.
    const partial = listKind === "PartialObjectMetadataList"
    const apiVersion = partial ? "meta.k8s.io/v1" : kind.apiVersion
    const itemKind = partial ? "PartialObjectMetadata" : kind.kind
    return Effect.succeed({
      items: objects.map((item: Pick<KubeObject, "metadata">) => ({ kind: itemKind, apiVersion, ...item })),
      resourceVersion: metadata?.resourceVersion ?? "",
      continue: token,
      remainingItemCount: metadata?.remainingItemCount,
    })
  })

const pageSizeProblem = ({ pageSize = defaultPageSize }: ListOptions): string | undefined =>
  Number.isSafeInteger(pageSize) && pageSize > 0 ? undefined : "pageSize must be a whole number above 0"

const fetchPage = (kind: Kind, options: ListOptions, paging: KubeRequest.ParametersInput): Verb<Page<KubeObject>> =>
  Verb.collection("list", kind, options).pipe(
    Effect.flatMap(refuseIf(pageSizeProblem(options))),
    Effect.map(accepting(kind, "PartialObjectMetadataList")),
    Effect.map(KubeRequest.setQuery({ limit: options.pageSize ?? defaultPageSize, ...paging })),
    Effect.flatMap(Verb.send),
    Effect.flatMap((answer) => decodePage(kind, answer)),
  )

const checked = Effect.fnUntraced(function* <T extends KubeObject>(
  kind: Kind<T>,
  objects: Array<KubeObject>,
  { onInvalid }: ListOptions,
): Effect.fn.Return<Array<T>, KubeError> {
  if (kind.check === undefined) return objects as Array<T>
  const valid: Array<T> = []
  for (const object of objects) {
    const problem = kind.check(object)
    if (problem === undefined) valid.push(object as T)
    else {
      const { name, namespace } = object.metadata
      const target = { apiVersion: kind.apiVersion, kind: kind.kind, namespace, name }
      const error = KubeError.make({ verb: "list", target }, { _tag: "Decode" }, problem)
      yield* onInvalid ? onInvalid({ object, error }) : error
    }
  }
  return valid
})

/** One page of a collection, with its resourceVersion and the token for the next. */
export const listPage = <T extends KubeObject>(kind: Kind<T>, options: ListPageOptions = {}): Verb<Page<T>> =>
  Effect.flatMap(fetchPage(kind, options, { continue: options.continue }), (page) =>
    Effect.map(checked(kind, page.items, options), (items) => ({ ...page, items })),
  )

const itemsOf = <T>(page: (token: string | undefined) => Verb<Page<T>>): Stream.Stream<T, KubeError, Transport> =>
  Stream.paginate(undefined, (token: string | undefined) =>
    Effect.map(page(token), ({ items, continue: next }) => [items, Option.fromUndefinedOr(next)]),
  )

/**
 * The objects of a collection at one version, holding a page at a time. If the consumer is so slow that the server has
 * forgotten that version (about five minutes), it fails with `Gone`: going on could skip or repeat objects.
 */
export const listStream = <T extends KubeObject>(
  kind: Kind<T>,
  options: ListOptions = {},
): Stream.Stream<T, KubeError, Transport> => itemsOf((token) => listPage(kind, { ...options, continue: token }))

/** Every object of a collection at one version, paged underneath. If that version expires midway, it starts over. */
export const list = <T extends KubeObject>(kind: Kind<T>, options: ListOptions = {}): Verb<Array<T>> => {
  const all = (paging: KubeRequest.ParametersInput): Verb<Array<KubeObject>> =>
    Stream.runCollect(itemsOf((token) => fetchPage(kind, options, { ...paging, continue: token })))
  return all({}).pipe(
    // In one piece this time, which cannot expire.
    Effect.catchReason("KubeError", "Gone", () => all({ limit: undefined })),
    Effect.flatMap((objects) => checked(kind, objects, options)),
  )
}
