import { Check } from "@kubeverb/core"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { isRecord } from "../json.ts"
import type { Call } from "../request/Call.ts"
import { flag } from "../request/options.ts"
import { behaviorOf, containerOf, fetchPod } from "./lookUp.ts"
import type { PodProcess, ProcessOutcome } from "./PodBehavior.ts"
import { inputOf, type OutputOf, runHandler, runWritingHandler } from "./runHandler.ts"
import { makePipe, type MockSocket, negotiate, runSession, type Upgrade, type Write } from "./socket.ts"

export const channel = { stdin: 0, stdout: 1, stderr: 2, status: 3, resize: 4, close: 255 } as const
const v5 = "v5.channel.k8s.io"

const exited = (exitCode: number): object =>
  exitCode === 0
    ? { status: "Success" }
    : {
        status: "Failure",
        message: `command terminated with non-zero exit code: ${exitCode}`,
        reason: "NonZeroExitCode",
        details: { causes: [{ reason: "ExitCode", message: String(exitCode) }] },
      }

const failed = (message: string): object => ({
  status: "Failure",
  message: `Internal error occurred: ${message}`,
  reason: "InternalError",
  code: 500,
})

const problemWith = Check.options<ProcessOutcome>({ stdout: true, stderr: true, exitCode: true })

/** A behavior that has no response to a command must not pass for one that ran it. */
const finish = (
  process: Pick<PodProcess, "command"> & Record<"stdout" | "stderr", Write>,
  outcome: ProcessOutcome,
): Effect.Effect<object, string> => {
  if (!isRecord(outcome as unknown)) {
    return Effect.fail(
      `the pod's behavior returned no { stdout, stderr, exitCode } for ${JSON.stringify(process.command)}`,
    )
  }
  const problem = problemWith(outcome)
  if (problem !== undefined) return Effect.fail(`in what the pod's behavior returned, ${problem}`)
  const { stdout = "", stderr = "", exitCode = 0 } = outcome
  return runHandler(() => Effect.as(Effect.andThen(process.stdout(stdout), process.stderr(stderr)), exited(exitCode)))
}

const sizeIn = (data: Uint8Array): { columns: number; rows: number } => {
  const { Width, Height } = JSON.parse(new TextDecoder().decode(data)) as { Width: number; Height: number }
  return { columns: Width, rows: Height }
}

/** A Pod's `/exec` or `/attach`. */
export const runProcess = (call: Call, what: "exec" | "attach"): Upgrade => {
  const pod = fetchPod(call, call.name)
  const container = containerOf(call, pod)
  const behavior = behaviorOf(call, pod, what)
  const protocol = negotiate(call, [v5, "v4.channel.k8s.io"])
  const command = call.query("command")
  const tty = flag(call, "tty") ?? false
  const open: Upgrade["open"] = Effect.fnUntraced(function* () {
    const stdin = yield* makePipe
    const sizes = yield* Queue.sliding<Uint8Array, Cause.Done>(1024)
    if (!flag(call, "stdin")) yield* Queue.end(stdin)
    const messages = yield* runSession(stdin, (send) => {
      const ifAsked = (name: "stdout" | "stderr"): Write => (flag(call, name) ? send(channel[name]) : () => Effect.void)
      const stdout = ifAsked("stdout")
      const stderr = ifAsked(tty ? "stdout" : "stderr")
      const processOf = (outputOf: OutputOf): PodProcess => ({
        pod,
        container,
        command,
        tty,
        stdin: inputOf(Stream.fromQueue(stdin)),
        sizes: inputOf(Stream.map(Stream.fromQueue(sizes), sizeIn)),
        stdout: outputOf(stdout),
        stderr: outputOf(stderr),
      })
      return runWritingHandler((outputOf) => behavior(processOf(outputOf))).pipe(
        Effect.flatMap((outcome) => finish({ command, stdout, stderr }, outcome)),
        Effect.ensuring(Queue.end(sizes)),
        Effect.catch((message) => Effect.succeed(failed(message))),
        Effect.flatMap((status) => send(channel.status)(JSON.stringify({ metadata: {}, ...status }))),
      )
    })
    const receive: MockSocket["receive"] = (on, data) => {
      if (on === channel.stdin) return Queue.offer(stdin, data)
      if (on === channel.resize) return Queue.offer(sizes, data)
      return on === channel.close && protocol === v5 && data[0] === channel.stdin ? Queue.end(stdin) : Effect.void
    }
    return { messages, receive, endInput: Queue.end(stdin) }
  })
  return { protocol, open }
}
