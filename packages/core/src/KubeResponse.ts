/** What the responses to all three kinds of call have. */
export interface ResponseHead {
  readonly code: number
  /** Names are in lower case. The values of a repeated header are joined with `", "`. */
  readonly headers: Readonly<Record<string, string>>
}

/** A whole response, as text. For bytes, use a stream. */
export interface KubeResponse extends ResponseHead {
  readonly body: string
}
