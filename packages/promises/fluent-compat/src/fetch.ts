/** What `fetch` returns. */
export interface FetchResponse<T> {
  /** The body: parsed if its content type is `application/json`, and else text. With `e`, it is `undefined`. */
  data: T
  /** Whether the status is 2xx and the body could be read. */
  ok: boolean
  /** The HTTP code. If no response came it is 400, as programs for kubernetes-fluent-client expect. */
  status: number
  /** If no response came, the message of `e`. */
  statusText: string
  headers: Headers
  /** What went wrong, if no response came or its body could not be read. */
  e?: unknown
}

const failed = <T>(e: unknown, response?: Response): FetchResponse<T> => ({
  data: undefined as T,
  ok: false,
  status: response?.status ?? 400,
  statusText: response?.statusText ?? (e instanceof Error ? e.message : String(e)),
  headers: response?.headers ?? new Headers(),
  e,
})

const read = async <T>(response: Response): Promise<FetchResponse<T>> => {
  const { ok, status, statusText, headers } = response
  const isJson = headers.get("content-type")?.includes("application/json")
  return { data: (await (isJson ? response.json() : response.text())) as T, ok, status, statusText, headers }
}

/**
 * Node's `fetch`, with the body already read. It never rejects: look at `ok`. It is for other services than the
 * cluster, and sends none of the cluster's credentials. Nothing checks that the body is a `T`.
 */
export const fetch = <T>(url: string | URL | Request, init?: RequestInit): Promise<FetchResponse<T>> =>
  globalThis.fetch(url, init).then(
    (response) => read<T>(response).catch((error: unknown) => failed<T>(error, response)),
    (error: unknown) => failed<T>(error),
  )
