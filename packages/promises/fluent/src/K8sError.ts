import { type Diagnosis, KubeError, type Reason, type Status } from "@kubeverb/core"

/** What every fluent method rejects with. `cause` is the `KubeError`, or the error of the kubeconfig. */
export class K8sError extends Error {
  override readonly name = "K8sError"
  readonly ok = false
  /** The HTTP code. It is `undefined` if no response came, and 404 for a kind that the server does not have. */
  readonly status: number | undefined
  /** Such as `Not Found`, and then the diagnosis in brackets. With no `status`, it is the message. */
  readonly statusText: string
  /** The server's Status. Where it sent none, one that holds the message. */
  readonly data: Status
  /** The response's `retry-after`, `warning` and `audit-id`. */
  readonly headers: Headers
  /** Why the request failed, such as `"Unreachable"`. It is `undefined` if there was no cluster to ask. */
  readonly reason: Reason["_tag"] | undefined
  readonly diagnosis: Diagnosis | undefined

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause })
    const { reason, code, status, headers, diagnosis }: Partial<KubeError> = KubeError.is(cause) ? cause : {}
    this.reason = reason?._tag
    this.diagnosis = diagnosis
    // Discovery has spared a request that would have got a 404, which is how programs tell that a CRD is missing.
    this.status = this.reason === "UnknownKind" ? 404 : code
    // An import of node:http reads all its exports, and that loads Node's own fetch.
    const { STATUS_CODES } = process.getBuiltinModule("node:http")
    const phrase = this.status === undefined ? undefined : STATUS_CODES[this.status]
    this.statusText =
      phrase && diagnosis ? `${phrase} (${diagnosis.summary} ${diagnosis.remedy})` : (phrase ?? this.message)
    this.data = status ?? { kind: "Status", status: "Failure", message: this.message }
    this.headers = new Headers(headers)
  }

  /** For `JSON.stringify`, which would leave out the message and the headers. */
  toJSON(): object {
    const { name, message, ok, status, statusText, data, headers, reason, diagnosis } = this
    return { name, message, ok, status, statusText, data, headers: Object.fromEntries(headers), reason, diagnosis }
  }
}
