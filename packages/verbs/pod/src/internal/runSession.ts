import { KubeError, KubeRequest, type Transport } from "@kubeverb/core"
import { concatBytes, toEffect } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { ExecOptions, ExecResult, TerminalSize } from "../ExecOptions.ts"
import { type Channels, openChannels, decodeError, v4, v5 } from "./Channels.ts"
import { rangeProblem } from "./checks.ts"
import { findContainer } from "./containers.ts"
import { exitCodeOf } from "./exitCodeOf.ts"

/** Gathers the pieces of one channel, up to a limit. */
interface Collector {
  readonly add: (data: Uint8Array) => Effect.Effect<void, KubeError>
  readonly bytes: () => Uint8Array
}

/** `tooLargeMessage` is what the error says past `maxBytes`. */
const makeCollector = (request: KubeRequest, maxBytes: number, tooLargeMessage: string): Collector => {
  const pieces: Array<Uint8Array> = []
  let size = 0
  return {
    add: (data) =>
      Effect.suspend(() => {
        size += data.length
        if (size > maxBytes) return Effect.fail(KubeError.make(request, { _tag: "TooLarge" }, tooLargeMessage))
        pieces.push(data)
        return Effect.void
      }),
    bytes: () => concatBytes(pieces),
  }
}

const channel = { stdin: 0, stdout: 1, stderr: 2, status: 3, resize: 4, close: 255 }

const toText = (bytes: Uint8Array, fatal = false): string =>
  new TextDecoder("utf-8", { fatal, ignoreBOM: true }).decode(bytes)

const maxStatusBytes = 1024 * 1024

/** A command may exit before it has read its input. So a failed write is not an error here: the exit status decides. */
const trySend = (channels: Channels, to: number, data: string | Uint8Array): Effect.Effect<boolean> =>
  Effect.isSuccess(channels.send(to, data))

const feedStdin = Effect.fnUntraced(function* <E, R>(
  request: KubeRequest,
  channels: Channels,
  { stdin, closeStdin = true }: ExecOptions<E, R>,
): Effect.fn.Return<void, E | KubeError, R> {
  if (stdin === undefined) return
  const input = typeof stdin === "string" || stdin instanceof Uint8Array ? Stream.succeed(stdin) : stdin
  let isOpen = true
  yield* Stream.runForEachWhile(input, (data) =>
    Effect.map(trySend(channels, channel.stdin, data), (wasSent) => (isOpen = wasSent)),
  )
  if (!isOpen || !closeStdin) return
  if (channels.protocol === v5) return yield* Effect.ignore(channels.send(channel.close, Uint8Array.of(channel.stdin)))
  // Without this error, a command that reads to the end of its input would hang.
  const detail = `stdin was sent, but the server speaks only ${v4}, which cannot close it. If the command ends by itself, set closeStdin to false`
  return yield* KubeError.make(request, { _tag: "Unsupported" }, detail)
})

const resizeTo = (
  request: KubeRequest,
  channels: Channels,
  { columns, rows }: TerminalSize,
): Effect.Effect<boolean, KubeError> => {
  const problem = rangeProblem("columns", columns ?? -1, 0, 65_535) ?? rangeProblem("rows", rows ?? -1, 0, 65_535)
  return problem === undefined
    ? trySend(channels, channel.resize, JSON.stringify({ Width: columns, Height: rows }))
    : Effect.fail(KubeError.invalid(request, problem))
}

const maxQuotedLength = 1000

/** What a command prints as its result may be a dump or a password, so `stdout` is not enumerable, and is never logged. */
const commandFailed = (request: KubeRequest, { exitCode, stdout, stderr }: ExecResult): KubeError => {
  const reason = { _tag: "CommandFailed", exitCode, stdout, stderr } as const
  Object.defineProperty(reason, "stdout", { enumerable: false })
  const lastWords = stderr.slice(-maxQuotedLength).trim()
  return KubeError.make(request, reason, `the command exited with code ${exitCode}${lastWords && `: ${lastWords}`}`)
}

/** Reads to the end of the socket, and not just to the status, so that no output is lost. */
const readOutput = Effect.fnUntraced(function* <E, R>(
  request: KubeRequest,
  { frames }: Channels,
  { onStdout, onStderr, maxOutputBytes = 16 * 1024 * 1024, ignoreExitCode }: ExecOptions<E, R>,
): Effect.fn.Return<ExecResult, E | KubeError, R> {
  const past = `is longer than maxOutputBytes (${maxOutputBytes})`
  const stdout = makeCollector(request, maxOutputBytes, `stdout ${past}: take it with onStdout`)
  const stderr = makeCollector(request, maxOutputBytes, `stderr ${past}: take it with onStderr`)
  const status = makeCollector(request, maxStatusBytes, "the exit status is longer than 1 MiB")
  const readers: Record<number, (data: Uint8Array) => Effect.Effect<unknown, E | KubeError, R>> = {
    [channel.stdout]: onStdout ? (data) => toEffect(onStdout(data)) : stdout.add,
    [channel.stderr]: onStderr ? (data) => toEffect(onStderr(data)) : stderr.add,
    [channel.status]: status.add,
    [channel.close]: () => Effect.void,
  }
  yield* frames.pipe(
    // A server that closes with input unread resets the connection. After the exit status, that is no error.
    Stream.catch((error) => (status.bytes().length === 0 ? Stream.fail(error) : Stream.empty)),
    Stream.runForEach(
      ({ channel, data }) =>
        readers[channel]?.(data) ??
        Effect.fail(decodeError(request, `a message came on the unknown channel ${channel}`)),
    ),
  )
  const exitCode = yield* exitCodeOf(request, toText(status.bytes()))
  const output = { Stdout: stdout.bytes(), Stderr: stderr.bytes() }
  const result = { exitCode, stdout: toText(output.Stdout), stderr: toText(output.Stderr) }
  if (exitCode !== 0 && !ignoreExitCode) return yield* commandFailed(request, result)
  const binary = (["Stdout", "Stderr"] as const).find((name) =>
    Result.isFailure(Result.try(() => toText(output[name], true))),
  )
  if (binary === undefined) return result
  const detail = `the command exited with code ${exitCode}, but its output is not UTF-8: take its bytes with on${binary}`
  return yield* decodeError(request, detail)
})

/** Carries a process's input and output until it has exited. */
export const runSession = <E, R>(
  request: KubeRequest,
  options: ExecOptions<E, R>,
): Effect.Effect<ExecResult, E | KubeError, R | Transport> =>
  Effect.gen(function* () {
    const { stdin, tty = false, resize = Stream.empty } = options
    if (options.resize && !tty) return yield* KubeError.invalid(request, "resize needs tty")
    const container = options.container || (yield* findContainer(request, undefined)).name
    const query = { container, stdin: stdin !== undefined, stdout: true, stderr: !tty, tty }
    return yield* Effect.scopedWith((scope) =>
      Effect.flatMap(Scope.provide(openChannels(KubeRequest.setQuery(query)(request), [v5, v4]), scope), (channels) => {
        const resizing = Stream.runForEachWhile(resize, (size) => resizeTo(request, channels, size))
        const input = Effect.all([resizing, feedStdin(request, channels, options)], { concurrency: 2 })
        return Effect.raceFirst(Effect.andThen(input, Effect.never), readOutput(request, channels, options))
      }),
    )
  })
