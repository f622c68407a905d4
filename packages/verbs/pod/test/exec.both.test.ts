import { randomBytes } from "node:crypto"
import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { Pod } from "@kubeverb/kinds"
import { dryRun, readOnly } from "@kubeverb/middleware"
import { attach, exec, portForward, proxy } from "@kubeverb/pod"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Deferred, Effect, Fiber, Queue, Stream } from "effect"
import { cat, failure, flood, onlyV4, textOf } from "./support.ts"

for (const [version, over] of [
  ["v5", (effect) => effect],
  ["v4", onlyV4],
] as const) {
  onCluster(`${version}: gives stdout, stderr and the exit code`, function* () {
    yield* runPod("web", {
      exec: ({ command }) => ({ stdout: "üit\n", stderr: "érr\n", exitCode: Number(command[1]) }),
    })
    for (const exitCode of [0, 1, 137, 255]) {
      const result = yield* over(exec(Pod, "web", ["exit", String(exitCode)], { ignoreExitCode: true }))
      expect(result).toEqual({ exitCode, stdout: "üit\n", stderr: "érr\n" })
    }
  })

  onCluster(`${version}: talks with a process on a terminal, and resizes it`, function* () {
    yield* runPod("web", {
      exec: Effect.fnUntraced(function* ({ tty, stdin, sizes, stdout, stderr }) {
        yield* Stream.runForEach(Stream.take(sizes, 2), ({ columns, rows }) => stdout(`${columns}x${rows} `))
        yield* stderr(`tty=${tty} `)
        return { stdout: yield* textOf(Stream.take(stdin, 1)), exitCode: 7 }
      }),
    })
    const [keys, sizes] = [yield* Queue.unbounded(), yield* Queue.unbounded()]
    yield* Queue.offer(sizes, { columns: 80, rows: 24 })
    let screen = ""
    const onStdout = (data) => {
      screen += Buffer.from(data).toString()
      if (screen.endsWith("24 ")) return Queue.offer(sizes, { columns: 120, rows: 40 })
      return screen.endsWith("true ") ? Queue.offer(keys, "exit") : Effect.void
    }
    const options = {
      tty: true,
      stdin: Stream.fromQueue(keys),
      resize: Stream.fromQueue(sizes),
      onStdout,
      ignoreExitCode: true,
    }
    expect(yield* over(exec(Pod, "web", ["sh"], options))).toEqual({ exitCode: 7, stdout: "", stderr: "" })
    expect(screen).toBe("80x24 120x40 tty=true exit")
  })
}

onCluster("closes stdin at its end, and carries bytes unchanged", function* () {
  yield* runPod("web", { exec: cat })
  expect((yield* exec(Pod, "web", ["cat"], { stdin: "" })).stdout).toBe("")
  expect((yield* exec(Pod, "web", ["cat"])).stdout).toBe("")
  const text = "🙂é".repeat(50_000)
  expect((yield* exec(Pod, "web", ["cat"], { stdin: text })).stdout).toBe(text)

  const [sent, got] = [randomBytes(8 * 1024 * 1024), []]
  yield* exec(Pod, "web", ["cat"], { stdin: sent, onStdout: (data) => Effect.sync(() => got.push(data)) })
  expect(Buffer.concat(got).equals(sent)).toBe(true)
})

onCluster("v4 cannot close stdin, which is an error rather than a hang", function* () {
  yield* runPod("cat", { exec: cat })
  expect(yield* failure(onlyV4(exec(Pod, "cat", ["cat"], { stdin: "a" })))).toEqual([
    "Unsupported",
    expect.stringContaining("set closeStdin to false"),
  ])
  yield* runPod("head", { exec: ({ stdin, stdout }) => cat({ stdin: Stream.take(stdin, 1), stdout }) })
  expect((yield* onlyV4(exec(Pod, "head", ["head"], { stdin: "a", closeStdin: false }))).stdout).toBe("a")
})

onCluster("a command that exits without reading its input still gives its code", function* () {
  yield* runPod("web", { exec: () => ({ stderr: "no", exitCode: 2 }) })
  expect(yield* exec(Pod, "web", ["false"], { stdin: flood().source, ignoreExitCode: true })).toEqual({
    exitCode: 2,
    stdout: "",
    stderr: "no",
  })
})

onCluster("arguments stay text", function* () {
  yield* runPod(
    "web",
    { exec: ({ command, container }) => ({ stdout: JSON.stringify([container, command]) }) },
    { containers: ["app", "other"] },
  )
  const command = [
    "echo",
    "a b",
    "",
    "a,b",
    "&container=other",
    "; ls",
    "$HOME",
    "100%",
    "%20+",
    "#?",
    "'\"\\",
    "\n\t",
    "é🙂",
  ]
  expect(JSON.parse((yield* exec(Pod, "web", command)).stdout)).toEqual(["app", command])
  expect(JSON.parse((yield* exec(Pod, "web", ["a,b c"], { container: "other" })).stdout)).toEqual(["other", ["a,b c"]])
})

onCluster("tells why a command did not run", function* () {
  yield* runPod("web", { exec: () => Effect.fail(new Error("executable file not found")) })
  expect(yield* failure(exec(Pod, "web", ["nope"]))).toEqual([
    "ServerError",
    expect.stringMatching(/^exec Pod \S+\/web \(exec\): .*executable file not found$/),
  ])
  expect(yield* failure(exec(Pod, "web", ["ls"], { container: "db" }))).toEqual([
    "BadRequest",
    expect.stringContaining("container db is not valid for pod web"),
  ])
  expect(yield* failure(exec(Pod, "none", ["ls"], { container: "app" }))).toEqual([
    "NotFound",
    expect.stringContaining('pods "none" not found'),
  ])
})

onCluster("fails with the caller's own error, or past maxOutputBytes", function* () {
  yield* runPod("web", { exec: cat })
  expect(yield* Effect.flip(exec(Pod, "web", ["cat"], { stdin: Stream.fail("unreadable") }))).toBe("unreadable")
  expect(yield* Effect.flip(exec(Pod, "web", ["cat"], { stdin: "a", onStdout: () => Effect.fail("full") }))).toBe(
    "full",
  )
  expect((yield* exec(Pod, "web", ["cat"], { stdin: "abc", maxOutputBytes: 3 })).stdout).toBe("abc")
  expect(yield* failure(exec(Pod, "web", ["cat"], { stdin: "abcd", maxOutputBytes: 3 }))).toEqual([
    "TooLarge",
    expect.stringContaining("stdout is longer than maxOutputBytes (3)"),
  ])
})

onCluster("a stuck reader holds back the process, and so its input", function* () {
  const { source, settled } = flood()
  yield* runPod("web", { exec: cat })
  yield* Effect.forkChild(exec(Pod, "web", ["cat"], { stdin: source, onStdout: () => Effect.never }))
  expect(yield* settled).toBeLessThan(2048)
})

onCluster("attaches until it is interrupted", function* () {
  const [heard, left] = [yield* Deferred.make(), yield* Deferred.make()]
  yield* runPod("web", { attach: (process) => Effect.ensuring(cat(process), Deferred.succeed(left, process.command)) })
  const onStdout = (data) => Deferred.succeed(heard, Buffer.from(data).toString())
  const attached = yield* Effect.forkChild(attach(Pod, "web", { stdin: "hello", closeStdin: false, onStdout }))
  expect(yield* Deferred.await(heard)).toBe("hello")
  yield* Fiber.interrupt(attached)
  expect(yield* Deferred.await(left)).toEqual([])
})

onCluster("dryRun and readOnly refuse whatever reaches into a pod", function* () {
  yield* runPod("web", { exec: cat, attach: cat, portForward: () => Effect.void })
  const calls = [
    exec(Pod, "web", ["ls"]),
    attach(Pod, "web"),
    portForward(Pod, "web", 80),
    proxy(Pod, "web", { port: 80, method: "POST" }),
  ]
  for (const guard of [dryRun(), readOnly()]) {
    for (const call of calls) {
      expect(yield* failure(Middleware.around(guard)(call))).toEqual([
        "InvalidRequest",
        expect.stringContaining("refused by"),
      ])
    }
  }
})

onCluster("attach has a terminal if the container does", function* () {
  const behavior = { attach: ({ tty }) => ({ stdout: String(tty) }) }
  yield* runPod("shell", behavior, { tty: true })
  yield* runPod("web", behavior)
  const calls = [attach(Pod, "shell"), attach(Pod, "shell", { container: "app" }), attach(Pod, "web")]
  expect((yield* Effect.all(calls)).map(({ stdout }) => stdout)).toEqual(["true", "true", "false"])
})

onCluster("a command that fails is an error, with its code and its output", function* () {
  yield* runPod("web", { exec: () => ({ stdout: "half a dump", stderr: "no space left\n", exitCode: 1 }) })
  const { reason, message } = yield* Effect.flip(exec(Pod, "web", ["pg_dump"]))
  expect([reason._tag, reason.exitCode, reason.stdout, reason.stderr]).toEqual([
    "CommandFailed",
    1,
    "half a dump",
    "no space left\n",
  ])
  expect(message).toMatch(/exited with code 1: no space left$/)
})

onCluster("output that is not UTF-8 is an error, unless a handler takes it, which may be async", function* () {
  const gzip = Uint8Array.of(0x1f, 0x8b, 0xff)
  yield* runPod("web", { exec: () => ({ stdout: gzip }) })
  expect(yield* failure(exec(Pod, "web", ["gzip"]))).toEqual(["Decode", expect.stringContaining("onStdout")])
  const got = []
  yield* exec(Pod, "web", ["gzip"], { onStdout: async (data) => got.push(...(await Promise.resolve(data))) })
  expect(got).toEqual([...gzip])
})
