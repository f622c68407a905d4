import { TaggedError } from "@kubeverb/core"

/** The mock could not listen on its port, or could not write its kubeconfig. */
export class MockServerError extends TaggedError("MockServerError")<{
  readonly message: string
  readonly cause?: unknown
}> {}

/** For the `catch` of `Effect.tryPromise`. */
export const toMockServerError =
  (what: string) =>
  (cause: unknown): MockServerError =>
    new MockServerError({ message: `${what}: ${(cause as Error).message}`, cause })
