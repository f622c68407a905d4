import * as Predicate from "effect/Predicate"
import { describeBody, oneLine } from "./internal/messages.ts"
import { isPath } from "./internal/names.ts"
import { immutableFieldsIn, parseStatus, reasonOf } from "./internal/status.ts"
import type { Descriptor } from "./Kind.ts"
import type { Method, Target } from "./KubeRequest.ts"
import type { KubeResponse } from "./KubeResponse.ts"
import type { Status } from "./objects.ts"
import type { Reason } from "./Reason.ts"
import { fromRequest } from "./RequestInfo.ts"
import { TaggedError } from "./TaggedError.ts"

/** What failed: a request less its query, headers and body, which may hold secrets. Any `KubeRequest` will do. */
export interface Subject {
  readonly verb: string
  readonly method?: Method | undefined
  readonly path?: string | undefined
  readonly target?: Target | undefined
}

/** The cause behind a failure, as `enrichErrors` found it. Each `_tag` adds facts of its own. */
export interface Diagnosis {
  readonly _tag: string
  /** What is the case, as a sentence. */
  readonly summary: string
  /** What to do about it, as a sentence. */
  readonly remedy: string
  readonly [fact: string]: unknown
}

interface Fields {
  readonly reason: Reason
  /** The verb, the object and the server's words, in one line. */
  readonly message: string
  readonly request: Subject
  /** The HTTP code, where there was a response. */
  readonly code?: number | undefined
  /** The server's Status, where it sent one, less any copy of the request's body in its messages. */
  readonly status?: Status | undefined
  /** The response's `retry-after`, `warning` and `audit-id` headers, where it had them. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Set only by `enrichErrors`. */
  readonly diagnosis?: Diagnosis | undefined
  /** The error underneath, such as the socket's. */
  readonly cause?: unknown
}

/** `apply Deployment web/shop`, or `raw GET /version`. */
export const describeSubject = ({ verb, method, path, target }: Subject): string => {
  if (target === undefined) return [verb, method, path].filter((part) => typeof part === "string").join(" ")
  const object = [target.namespace, target.name].filter(Boolean).join("/")
  const where = target.name === undefined && object !== "" ? `in ${object}` : object
  return [verb, target.kind, where, target.subresource && `(${target.subresource})`].filter(Boolean).join(" ")
}

const keptHeaders = new Set(["retry-after", "warning", "audit-id"])

/** What each error that has a diagnosis was before it. */
const undiagnosed = new WeakMap<KubeError, KubeError>()

/** A 404 for an object names it in its Status. One for a route names nothing, or is not a Status at all. */
const whatIsMissing = (error: unknown): "object" | "namespace" | "route" | undefined => {
  if (!KubeError.is(error) || error.reason._tag !== "NotFound") return undefined
  // With no code, the error is from a cache, which knows only objects.
  if (error.code === undefined) return "object"
  const { kind, name } = error.status?.details ?? {}
  if (!name) return "route"
  return kind === "namespaces" && fromRequest(error.request)?.namespace === name ? "namespace" : "object"
}

/** The one error of a request. */
export class KubeError extends TaggedError("KubeError")<Fields> {
  /** Whether a value is a `KubeError`. */
  static is(this: void, value: unknown): value is KubeError {
    return Predicate.isTagged(value, "KubeError")
  }

  /** Whether a value is a `KubeError` with one of these reasons. */
  static hasReason(this: void, value: unknown, ...tags: ReadonlyArray<Reason["_tag"]>): boolean {
    return KubeError.is(value) && tags.includes(value.reason._tag)
  }

  /** Whether the object has changed since it was read, or a precondition does not hold. */
  static isConflict(this: void, value: unknown): boolean {
    return KubeError.hasReason(value, "Conflict")
  }

  /** Whether the name is taken. */
  static isAlreadyExists(this: void, value: unknown): boolean {
    return KubeError.hasReason(value, "AlreadyExists")
  }

  /** Whether the server has the kind, but no such object. A 404 of a proxy, or for a wrong plural, is not that. */
  static isObjectMissing(this: void, value: unknown): boolean {
    return whatIsMissing(value) === "object"
  }

  /** Whether an object could not be created because its namespace does not exist. */
  static isNamespaceMissing(this: void, value: unknown): boolean {
    return whatIsMissing(value) === "namespace"
  }

  /** Whether nothing is served at the path: the kind, the version or the subresource is unknown. */
  static isRouteMissing(this: void, value: unknown): boolean {
    return whatIsMissing(value) === "route" || KubeError.hasReason(value, "UnknownKind")
  }

  /** An error whose message is the verb, the object and `detail`. */
  static make(
    { verb, method, path, target }: Subject,
    reason: Reason,
    detail: string,
    more?: Pick<Fields, "code" | "status" | "headers" | "cause">,
  ): KubeError {
    const request = { verb, method, path: isPath(path) ? path : undefined, target }
    const message = `${oneLine(describeSubject(request))}: ${oneLine(detail)}`
    return new KubeError({ reason, message, request, ...more })
  }

  /** The error for input that is refused before anything is sent. */
  static invalid(subject: Subject, detail: string): KubeError {
    return KubeError.make(subject, { _tag: "InvalidRequest" }, detail)
  }

  /** The error for a write to an object that has been deleted, and perhaps created again under its name. */
  static uidMismatch(subject: Subject): KubeError {
    return KubeError.make(
      subject,
      { _tag: "Conflict", uidMismatch: true },
      "the object of this name now has another uid",
    )
  }

  /** The error for a response that is not 2xx. */
  static fromResponse(subject: Subject, response: KubeResponse): KubeError {
    const { code } = response
    const status = parseStatus(response.body)
    const detail = typeof status?.message === "string" ? status.message : describeBody(response)
    const headers = Object.fromEntries(Object.entries(response.headers).filter(([name]) => keptHeaders.has(name)))
    return KubeError.make(subject, reasonOf(code, status), detail, { code, status, headers })
  }

  /** The fields that the server says cannot change. Of a Pod, a StatefulSet or a claim it names only `spec`. */
  immutableFields(): Array<string> {
    return this.reason._tag === "Invalid" ? immutableFieldsIn(this.reason.causes) : []
  }

  /** How many milliseconds from `now` the server asked the client to wait, if it did. Retry-After can be a date. */
  retryAfter(now: number): number | undefined {
    const value = this.headers?.["retry-after"] ?? String(this.status?.details?.retryAfterSeconds)
    const millis = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now
    return Number.isNaN(millis) ? undefined : Math.max(millis, 0)
  }

  /** A copy that carries a diagnosis, and adds it to its message. */
  withDiagnosis(diagnosis: Diagnosis): KubeError {
    const message = `${this.message.replace(/\.$/, "")}. ${oneLine(diagnosis.summary)} ${oneLine(diagnosis.remedy)}`
    const diagnosed = amend(this, { message, diagnosis })
    undiagnosed.set(diagnosed, this)
    return diagnosed
  }
}

/** Whether the link or the server is down or busy, which passes. */
export const isTransient = (error: unknown): boolean =>
  KubeError.hasReason(error, "Unreachable", "Timeout", "TooManyRequests", "ServerError")

/** A copy of an error with some fields changed. */
export const amend = (error: KubeError, changes: Partial<Fields>): KubeError => {
  const { reason, message, request, code, status, headers, diagnosis, cause } = error
  const kept = { reason, message, request, code, status, headers, diagnosis, ...(cause ? { cause } : {}) }
  return new KubeError({ ...kept, ...changes })
}

/** A copy of an error with a corrected reason. Whatever was added to explain the old reason goes with it. */
export const withReason = (error: KubeError, reason: Reason): KubeError =>
  amend(undiagnosed.get(error) ?? error, { reason })

/** The subject of an error that has no request. The kind may not have been checked yet. */
export const subjectOf = (verb: string, kind: Descriptor, place?: Pick<Target, "namespace" | "name">): Subject =>
  typeof kind?.kind === "string"
    ? { verb, target: { apiVersion: kind.apiVersion, kind: kind.kind, namespace: place?.namespace, name: place?.name } }
    : { verb }
