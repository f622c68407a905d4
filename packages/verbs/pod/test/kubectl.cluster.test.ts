// kubectl's own client reads the stand-in, so that the stand-in and the verbs cannot agree on the same mistake.
import { execFile } from "node:child_process"
import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { Pod } from "@kubeverb/kinds"
import { attach, exec, logs } from "@kubeverb/pod"
import { controlPlane, onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Effect } from "effect"
import { cat, texts, textOf } from "./support.ts"

const kubectl = (args: Array<string>, stdin = "") =>
  Transport.use(({ namespace }) =>
    Effect.callback((resume) => {
      const all = ["--kubeconfig", controlPlane.kubeconfig, "--cache-dir=", "--namespace", namespace, ...args]
      execFile(controlPlane.kubectl, all, (error, stdout, stderr) =>
        resume(Effect.succeed({ exitCode: error?.code ?? 0, stdout, stderr })),
      ).stdin.end(stdin)
    }),
  )

onCluster("kubectl logs reads what logs does", function* () {
  yield* runPod("web", { logs: "one\ntwö\nthree\n" })
  expect(yield* kubectl(["logs", "web", "--tail=2"])).toEqual({ exitCode: 0, stdout: "twö\nthree\n", stderr: "" })
  expect(yield* texts(logs(Pod, "web", { tail: 2 }))).toEqual(["twö", "three"])
})

onCluster("kubectl exec gets the output and the exit code that exec does, once it has closed stdin", function* () {
  yield* runPod("web", {
    exec: ({ command, stdin }) =>
      Effect.map(textOf(stdin), (text) => ({
        stdout: text.toUpperCase(),
        stderr: `${command.join("|")}\n`,
        exitCode: 3,
      })),
  })
  const ours = yield* exec(Pod, "web", ["tr", "a b", "&é"], { stdin: "shout", ignoreExitCode: true })
  expect(ours).toEqual({ exitCode: 3, stdout: "SHOUT", stderr: "tr|a b|&é\n" })
  expect(yield* kubectl(["exec", "-i", "web", "--", "tr", "a b", "&é"], "shout")).toEqual({
    ...ours,
    stderr: `${ours.stderr}command terminated with exit code 3\n`,
  })
})

onCluster("kubectl attach gets what attach does", function* () {
  yield* runPod("web", { attach: cat })
  const ours = yield* attach(Pod, "web", { stdin: "hello" })
  expect(ours).toEqual({ exitCode: 0, stdout: "hello", stderr: "" })
  expect(yield* kubectl(["attach", "-i", "--quiet", "web"], "hello")).toEqual(ours)
})
