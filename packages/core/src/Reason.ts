import type { StatusCause } from "./objects.ts"

/** A field that an apply wanted and another manager owns. */
export interface FieldConflict {
  readonly manager: string
  /** As the server writes it: `.spec.containers[name="app"].image`. */
  readonly field: string
}

/** What a transport knows of a connection that failed. */
interface Connection {
  /** The URL of the API server. */
  readonly server?: string | undefined
  /** The system's or the TLS library's code, such as `ECONNREFUSED`. */
  readonly errno?: string | undefined
}

/** Why a request failed. Match it with `Effect.catchReason("KubeError", tag, …)`. */
export type Reason =
  /** 404: no such object, namespace, kind or subresource. `enrichErrors` tells which. */
  | { readonly _tag: "NotFound" }
  /** 409: the name is taken. */
  | { readonly _tag: "AlreadyExists" }
  /** 409: the object has changed since it was read, or a precondition does not hold. */
  | {
      readonly _tag: "Conflict"
      /** The name now belongs to another object than the write is for, so trying again cannot help. */
      readonly uidMismatch?: true | undefined
    }
  /** 409: other managers own fields of the applied object. */
  | { readonly _tag: "ApplyConflict"; readonly conflicts: ReadonlyArray<FieldConflict> }
  /** 422: the object failed validation. */
  | { readonly _tag: "Invalid"; readonly causes: ReadonlyArray<StatusCause> }
  /** 400. */
  | { readonly _tag: "BadRequest" }
  /** 401. `expiredAt` is set if the refused token or certificate itself says that it has expired. */
  | { readonly _tag: "Unauthorized"; readonly expiredAt?: string | undefined }
  /** 403. */
  | { readonly _tag: "Forbidden" }
  /** 410: a resourceVersion or a continue token is too old. */
  | { readonly _tag: "Gone" }
  /** 405, 406 or 415. */
  | { readonly _tag: "Unsupported" }
  /** The request (413) or the response is past a limit of size. */
  | { readonly _tag: "TooLarge" }
  /** 429. */
  | { readonly _tag: "TooManyRequests" }
  /** 5xx. An apply with an unknown field or a wrong type also gets a 500. */
  | { readonly _tag: "ServerError" }
  /** Any other response, such as a redirect. */
  | { readonly _tag: "Unexpected" }
  /** The connection could not be made, or broke. If `mayHaveBeenSent`, a write may have taken effect. */
  | ({ readonly _tag: "Unreachable"; readonly mayHaveBeenSent: boolean } & Connection)
  /** No response came in time. If `mayHaveBeenSent`, a write may have taken effect. */
  | { readonly _tag: "Timeout"; readonly mayHaveBeenSent: boolean }
  /** The TLS handshake failed. */
  | ({
      readonly _tag: "Tls"
      /** Set if an earlier try may have reached the server. */
      readonly mayHaveBeenSent?: true | undefined
    } & Connection)
  /** No credential could be had, so nothing was sent. `expiredAt` is set if the only one at hand has expired. */
  | {
      readonly _tag: "Credentials"
      readonly expiredAt?: string | undefined
      /** Set if an earlier try, which did have a credential, may have reached the server. */
      readonly mayHaveBeenSent?: true | undefined
    }
  /** A command of `exec` or `attach` exited with a code other than 0. `stdout` is left out of logs and JSON. */
  | { readonly _tag: "CommandFailed"; readonly exitCode: number; readonly stdout: string; readonly stderr: string }
  /** The response is not what the verb expects. */
  | { readonly _tag: "Decode" }
  /** Discovery does not list the kind. */
  | { readonly _tag: "UnknownKind" }
  /** The request was refused before it was sent. */
  | { readonly _tag: "InvalidRequest" }
