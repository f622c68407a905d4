import * as Data from "effect/Data"
import * as Predicate from "effect/Predicate"
import { isPath } from "./internal/names.ts"
import { parseStatus, reasonOf } from "./internal/status.ts"
import { describeBody, describeSubject, oneLine } from "./internal/wording.ts"
import type { Method, Target } from "./KubeRequest.ts"
import type { Status } from "./objects.ts"
import type { Reason } from "./Reason.ts"
import type { KubeResponse } from "./responses.ts"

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
  /** The HTTP code, where there was an answer. */
  readonly code?: number | undefined
  /** The server's Status, where it sent one, less any copy of the request's body in its messages. */
  readonly status?: Status | undefined
  /** The answer's `retry-after`, `warning` and `audit-id` headers, where it had them. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Set only by `enrichErrors`. */
  readonly diagnosis?: Diagnosis | undefined
  /** The error underneath, such as the socket's. */
  readonly cause?: unknown
}

const keptHeaders = new Set(["retry-after", "warning", "audit-id"])

/** The one error of a request. */
export class KubeError extends Data.TaggedError("KubeError")<Fields> {
  /** Whether a value is a `KubeError`. */
  static is(this: void, value: unknown): value is KubeError {
    return Predicate.isTagged(value, "KubeError")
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

  /** The error for an answer that is not 2xx. */
  static fromResponse(subject: Subject, response: KubeResponse): KubeError {
    const { code } = response
    const status = parseStatus(response.body)
    const detail = typeof status?.message === "string" ? status.message : describeBody(response)
    const headers = Object.fromEntries(Object.entries(response.headers).filter(([name]) => keptHeaders.has(name)))
    return KubeError.make(subject, reasonOf(code, status), detail, { code, status, headers })
  }

  /** A copy that carries a diagnosis, and adds it to its message. */
  withDiagnosis(diagnosis: Diagnosis): KubeError {
    const { reason, request, code, status, headers, cause } = this
    const message = `${this.message.replace(/\.$/, "")}. ${oneLine(diagnosis.summary)} ${oneLine(diagnosis.remedy)}`
    return new KubeError({ reason, message, request, code, status, headers, diagnosis, ...(cause ? { cause } : {}) })
  }
}
