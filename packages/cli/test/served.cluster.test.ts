// Kubernetes' own clients, which send protobuf, against the served mock.
import { execFile, spawn } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it } from "@effect/vitest"
import { makeAuthority } from "@kubeverb/serving/internal"
import { controlPlane, unique } from "@kubeverb/test/cluster"
import { ControlPlane, MockServer } from "@kubeverb/testing"
import { Effect, Schedule } from "effect"

const served = Effect.gen(function* () {
  const folder = yield* Effect.acquireRelease(
    Effect.sync(() => mkdtempSync(join(tmpdir(), "kubeverb-served-"))),
    (path) => Effect.sync(() => rmSync(path, { recursive: true })),
  )
  const { kubeconfig } = yield* MockServer.start({ controllers: false })
  const command =
    (program: "kubectl" | "helm", config = kubeconfig) =>
    (line: string) =>
      Effect.flatMap(ControlPlane.locate(program), (path) =>
        Effect.tryPromise({
          try: async () =>
            (
              await promisify(execFile)(path, ["--kubeconfig", config, ...line.split(" ")], {
                cwd: folder,
                env: { HOME: folder },
              })
            ).stdout,
          catch: (error) => error as Error & { stdout: string },
        }),
      )
  return { folder, kubeconfig, command, kubectl: command("kubectl"), helm: command("helm") }
})

const creations = [
  "clusterrole NAME --verb=get,list --resource=pods,deployments.apps",
  "clusterrolebinding NAME --clusterrole=view --user=ann",
  "configmap NAME --from-literal=a=é --from-literal=empty= --from-file=binary",
  "cronjob NAME --image=app:1 --schedule=@daily -- echo hi",
  "deployment NAME --image=app:1 --replicas=0 --port=80",
  "ingress NAME --class=web --rule=a.example/b*=web:http,tls=cert",
  "job NAME --image=app:1",
  "namespace NAME",
  "poddisruptionbudget NAME --selector=app=web --min-available=50%",
  "priorityclass NAME --value=-5",
  "quota NAME --hard=cpu=1500m,memory=1Gi",
  "role NAME --verb=get --resource=pods/log",
  "rolebinding NAME --role=reader --serviceaccount=default:bot",
  "secret generic NAME --from-file=binary",
  "secret docker-registry NAME --docker-username=a --docker-password=b",
  "secret tls NAME --cert=tls.crt --key=tls.key",
  "service clusterip NAME --tcp=80:http",
  "service externalname NAME --external-name=a.example",
  "service loadbalancer NAME --tcp=80:8080",
  "service nodeport NAME --tcp=80:8080",
  "serviceaccount NAME",
]

const madeUp = /^(?:uid|resourceVersion|creationTimestamp|time|clusterIPs?|nodePort|(?:.*\/)?controller-uid)$/
const stable = (json: string) => JSON.parse(json, (key, value) => (madeUp.test(key) ? undefined : value))

it.live("kubectl create makes of each kind what it makes on the real server", () =>
  Effect.gen(function* () {
    const { folder, command, kubectl } = yield* served
    writeFileSync(join(folder, "binary"), Buffer.from([0, 255, 128]))
    const { cert, key } = yield* makeAuthority
    writeFileSync(join(folder, "tls.crt"), cert)
    writeFileSync(join(folder, "tls.key"), key)
    const real = command("kubectl", controlPlane!.kubeconfig)
    for (const creation of creations) {
      const line = `create ${creation.replace("NAME", `${unique("made")} -n default -o json --show-managed-fields`)}`
      const [ours, theirs] = yield* Effect.all([kubectl(line), real(line.replace(" -n ", " --dry-run=server -n "))], {
        concurrency: 2,
      })
      expect(stable(ours), creation).toEqual(stable(theirs))
    }
  }),
)

it.live("kubectl asks what a user may do, makes a token, lists with columns and deletes", () =>
  Effect.gen(function* () {
    const { kubectl } = yield* served
    yield* kubectl("create serviceaccount bot")
    yield* kubectl("create rolebinding bot --clusterrole=view --serviceaccount=default:bot")
    yield* kubectl("create deployment web --image=app:1 --replicas=2")
    const asBot = `--token=${(yield* kubectl("create token bot --duration=1h")).trim()}`
    expect(yield* kubectl(`${asBot} auth whoami`)).toContain("system:serviceaccount:default:bot")
    expect(yield* kubectl(`${asBot} auth can-i list pods`)).toBe("yes\n")
    expect(yield* Effect.flip(kubectl("--as=ann auth can-i list pods"))).toMatchObject({ stdout: "no\n" })
    expect(yield* kubectl(`${asBot} auth can-i --list`)).toMatch(/^pods +\[\] +\[\] +\[get list watch\]$/m)
    expect(yield* kubectl(`${asBot} get deployments`)).toMatch(
      /^NAME +READY +UP-TO-DATE +AVAILABLE +AGE\nweb +0\/2 +0 +0 +\d+s\n$/,
    )
    yield* kubectl("delete deployment web")
    expect(yield* kubectl("get deployments")).toBe("")
  }),
)

it.live("helm installs, upgrades, rolls back and uninstalls a chart", () =>
  Effect.gen(function* () {
    const { kubectl, helm } = yield* served
    const replicas = kubectl("get deployments -n shop -o jsonpath={.items[*].spec.replicas}")
    yield* helm("create chart")
    yield* helm("install web ./chart -n shop --create-namespace")
    expect(yield* replicas).toBe("1")
    yield* helm("upgrade web ./chart -n shop --set replicaCount=3")
    expect(yield* replicas).toBe("3")
    yield* helm("rollback web 1 -n shop")
    expect(yield* replicas).toBe("1")
    expect(yield* helm("history web -n shop")).toMatch(/^3\s.*deployed.*Rollback to 1/m)
    yield* helm("uninstall web -n shop")
    expect(yield* kubectl("get deployments,services,secrets -n shop -o name")).toBe("")
  }),
)

it.live("kube-controller-manager turns a Deployment into Pods, and collects them when it is deleted", () =>
  Effect.gen(function* () {
    const { folder, kubeconfig, kubectl } = yield* served
    const program = yield* ControlPlane.locate("kube-controller-manager")
    const flags = [`--kubeconfig=${kubeconfig}`, `--flex-volume-plugin-dir=${folder}`, "--secure-port=0"]
    yield* Effect.acquireRelease(
      Effect.sync(() => spawn(program, flags, { stdio: "ignore" })),
      (child) => Effect.sync(() => child.kill("SIGKILL")),
    )
    const pods = (count: number) =>
      kubectl("get pods -l app=web -o name").pipe(
        Effect.map((names) => names.match(/^pod\/web-/gm)?.length ?? 0),
        Effect.repeat({ until: (found) => found === count, schedule: Schedule.spaced(250), times: 100 }),
      )
    yield* kubectl("create deployment web --image=app:1 --replicas=3")
    expect(yield* pods(3)).toBe(3)
    yield* kubectl("delete deployment web")
    expect(yield* pods(0)).toBe(0)
  }),
)
