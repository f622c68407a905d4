import * as Data from "effect/Data"

/** An option of `Http.layer` cannot be used. It never quotes a credential. */
export class HttpOptionsError extends Data.TaggedError("HttpOptionsError")<{
  /** The option's name, such as `server`. */
  readonly field: string
  /** What is wrong with it, as words that follow its name. */
  readonly problem: string
}> {
  override get message(): string {
    return `the option ${this.field} ${this.problem}`
  }
}
