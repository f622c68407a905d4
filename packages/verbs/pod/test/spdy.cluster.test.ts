// The shared server passes WebSockets to the kubelet as they are. This one has the default, and turns them into SPDY.
import { execFile } from "node:child_process"
import { expect, layer } from "@effect/vitest"
import { Pod } from "@kubeverb/kinds"
import { attach, exec } from "@kubeverb/pod"
import { controlPlane } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { ControlPlane } from "@kubeverb/testing"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { Effect, Layer, Stream } from "effect"
import { cat, textOf } from "./support.ts"

let path: string
const defaultServer = Layer.unwrap(
  Effect.map(
    ControlPlane.start({ apiServerFlags: ["--kubelet-preferred-address-types=InternalIP"] }),
    ({ kubeconfig }) => Kubeconfig.layer({ path: (path = kubeconfig) }),
  ),
)

layer(defaultServer, { excludeTestServices: true, timeout: "3 minutes" })("through SPDY", (it) => {
  it.effect("exec gets the output and the exit code that kubectl does", () =>
    Effect.gen(function* () {
      yield* runPod("shout", {
        exec: ({ command, stdin }) =>
          Effect.map(textOf(stdin), (text) => ({ stdout: text.toUpperCase(), stderr: command.join("|"), exitCode: 3 })),
      })
      const ours = yield* exec(Pod, "shout", ["tr", "a b"], { stdin: "shout", ignoreExitCode: true })
      expect(ours).toEqual({ exitCode: 3, stdout: "SHOUT", stderr: "tr|a b" })
      const args = ["--kubeconfig", path, "--cache-dir=", "exec", "-i", "shout", "--", "tr", "a b"]
      const theirs = yield* Effect.callback((resume) => {
        execFile(controlPlane.kubectl, args, (error, stdout) =>
          resume(Effect.succeed([error?.code, stdout])),
        ).stdin.end("shout")
      })
      expect(theirs).toEqual([3, "SHOUT"])
    }),
  )

  it.effect("4 MiB of stdin comes back whole", () =>
    Effect.gen(function* () {
      yield* runPod("cat", { exec: cat })
      const stdin = "0123456789abcdef".repeat(2 ** 18)
      expect((yield* exec(Pod, "cat", ["cat"], { stdin })).stdout === stdin).toBe(true)
    }),
  )

  it.effect("attach has the container's terminal, and resizes it", () =>
    Effect.gen(function* () {
      const size = ({ sizes }) =>
        Effect.map(Stream.runHead(sizes), ({ value }) => ({ stdout: `${value.columns}x${value.rows}` }))
      yield* runPod("shell", { attach: size }, { tty: true })
      const resize = Stream.succeed({ columns: 80, rows: 24 })
      expect(yield* attach(Pod, "shell", { resize })).toEqual({ exitCode: 0, stdout: "80x24", stderr: "" })
    }),
  )

  it.effect("a slow reader gets all that a finished command wrote", () =>
    Effect.gen(function* () {
      const part = Buffer.alloc(32 * 1024)
      yield* runPod("dump", { exec: ({ stdout }) => Effect.as(Effect.replicateEffect(stdout(part), 64), {}) })
      let length = 0
      const onStdout = (data) => ((length += data.length), Effect.sleep(data.length / 512))
      const read = exec(Pod, "dump", ["dump"], { onStdout })
      const { exitCode } = yield* Effect.provide(read, Kubeconfig.layer({ path, pingInterval: "1 second" }))
      expect([exitCode, length]).toEqual([0, 64 * part.length])
    }),
  )
})
