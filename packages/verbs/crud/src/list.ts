import { Check, type Kind, KubeError, type KubeObject, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import {
  acceptFor,
  cacheable,
  decodeError,
  decodeJson,
  OptionRules,
  refuse,
  subjectOf,
  toEffect,
} from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { hasMetadata } from "./internal/read.ts"

/** An object that failed its kind's own check. */
export interface InvalidObject {
  readonly object: KubeObject
  /** A `Decode` error that names the object and what is wrong with it. */
  readonly error: KubeError
}

/** The options of `list` and `listStream`. */
export interface ListOptions extends Verb.CollectionOptions {
  /** How many objects to ask for at a time. By default 500. It shrinks if a page is too large to read. */
  readonly pageSize?: number | undefined
  /** Is given each object that fails the kind's check, which is then left out. Without it, the list fails. */
  readonly onInvalid?: ((invalid: InvalidObject) => Effect.Effect<void> | PromiseLike<unknown> | void) | undefined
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
  /** Only if the page size that was asked for made too large a response: the size that worked, for the next page. */
  readonly pageSize?: number
}

interface WireList {
  readonly kind?: unknown
  readonly items?: unknown
  readonly metadata?: { resourceVersion?: string; continue?: string; remainingItemCount?: number } | null
}

const defaultPageSize = 500

const smaller = (limit: number = defaultPageSize): number => Math.ceil(Math.min(limit, defaultPageSize * 8) / 8)

const decodePage = (kind: Kind, response: Verb.Response): Effect.Effect<Page<KubeObject>, KubeError> =>
  Effect.flatMap(decodeJson(response.request, response, kind), (value) => {
    const { kind: listKind, items, metadata } = (value ?? {}) as WireList
    const objects: unknown = items === null ? [] : items
    if (!Array.isArray(objects) || !objects.every(hasMetadata)) {
      return Effect.fail(decodeError(response.request, response, `expected a list of ${kind.kind} objects`))
    }
    const token: unknown = metadata?.continue || undefined
    if (token !== undefined && (typeof token !== "string" || token === response.request.query["continue"])) {
      return Effect.fail(
        decodeError(response.request, response, "the server gave a malformed or the same continue token"),
      )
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

const rules: Check.Rules<ListOptions> = {
  ...OptionRules.collection,
  pageSize: Check.integer,
  onInvalid: Check.callback,
}
const listProblem = Check.options<ListOptions>(rules)
const pageProblem = Check.options<ListPageOptions>({ ...rules, continue: true })

/** Asks for `limit` objects, or with none for all. If the response is too large to read, it asks for fewer. */
const fetchPage = (
  kind: Kind,
  options: ListOptions,
  token: string | undefined,
  limit: number | undefined,
): Verb<Page<KubeObject>> =>
  Verb.collection("list", kind, options).pipe(
    Effect.map(acceptFor(kind, "list")),
    Effect.map(KubeRequest.setQuery({ limit, continue: token })),
    Effect.flatMap(Verb.send),
    Effect.flatMap((response) => decodePage(kind, response)),
    Effect.catchIf(
      (error) => error.reason._tag === "TooLarge" && limit !== 1,
      () =>
        Effect.map(fetchPage(kind, options, token, smaller(limit)), (page) => ({
          ...page,
          pageSize: page.pageSize ?? smaller(limit),
        })),
    ),
  )

/** All the pages of a list as one. With no `limit` it is one request, which cannot expire. */
const fetchAll = Effect.fnUntraced(function* (kind: Kind, options: ListOptions, limit: number | undefined) {
  let page = yield* fetchPage(kind, options, undefined, limit)
  const { items, resourceVersion } = page
  while (page.continue !== undefined) {
    limit = page.pageSize ?? limit
    page = yield* fetchPage(kind, options, page.continue, limit)
    for (const item of page.items) items.push(item)
  }
  return { items, resourceVersion }
})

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
      const error = KubeError.make(subjectOf("list", kind, object.metadata), { _tag: "Decode" }, problem)
      yield* onInvalid ? toEffect(onInvalid({ object, error })) : error
    }
  }
  return valid
})

/** One page of a collection, with its resourceVersion and the token for the next. */
export const listPage = <T extends KubeObject>(kind: Kind.OneOf<T>, options: ListPageOptions = {}): Verb<Page<T>> => {
  const problem = pageProblem(options)
  if (problem !== undefined) return refuse("list", kind, problem)
  return Effect.flatMap(fetchPage(kind, options, options.continue, options.pageSize ?? defaultPageSize), (page) =>
    Effect.map(checked(kind, page.items, options), (items) => ({ ...page, items })),
  )
}

/**
 * The objects of a collection at one version, holding a page at a time. If the consumer is so slow that the server has
 * forgotten that version (about five minutes), it fails with `Gone`: going on could skip or repeat objects.
 */
export const listStream = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  options: ListOptions = {},
): Stream.Stream<T, KubeError, Transport> => {
  const problem = listProblem(options)
  if (problem !== undefined) return Stream.fromEffect(refuse("list", kind, problem))
  return Stream.paginate<ListPageOptions, T, KubeError, Transport>({ ...options, continue: undefined }, (current) =>
    Effect.map(listPage(kind, current), ({ items, continue: next, pageSize = current.pageSize }) => [
      items,
      next === undefined ? Option.none() : Option.some({ ...options, pageSize, continue: next }),
    ]),
  )
}

/** As `list`, with the version of the list. */
export const listWithVersion = <T extends KubeObject>(
  kind: Kind<T>,
  options: ListOptions,
): Verb<Pick<Page<T>, "items" | "resourceVersion">> =>
  fetchAll(kind, options, options.pageSize ?? defaultPageSize).pipe(
    Effect.catchReason("KubeError", "Gone", () => fetchAll(kind, options, undefined)),
    Effect.flatMap((all) => Effect.map(checked(kind, all.items, options), (items) => ({ ...all, items }))),
  )

/**
 * Every object of a collection at one version, paged underneath. If that version expires midway, it starts over.
 * @example
 * ```ts
 * import { list } from "kubeverb/crud"
 * import { Pod } from "kubeverb/kinds"
 * list(Pod, { allNamespaces: true, labels: { app: "web" } })
 * ```
 */
export const list = <T extends KubeObject>(kind: Kind.OneOf<T>, options: ListOptions = {}): Verb<Array<T>> => {
  const problem = listProblem(options)
  if (problem !== undefined) return refuse("list", kind, problem)
  return Effect.map(listWithVersion<T>(cacheable(kind), options), ({ items }) => items)
}
