import * as Effect from "effect/Effect"
import { KubeconfigError } from "./KubeconfigError.ts"
import { load } from "./load.ts"
import { type Source, sourceProblem } from "./options.ts"

/** One context of a kubeconfig. It holds no credential. */
export interface ContextInfo {
  readonly name: string
  readonly isCurrent: boolean
  readonly cluster: string | undefined
  /** The cluster's URL. */
  readonly server: string | undefined
  readonly user: string | undefined
  readonly namespace: string | undefined
}

/** The contexts of a kubeconfig, in its order. It runs no plugin, and reads no file that the kubeconfig names. */
export const contexts: (source?: Source) => Effect.Effect<Array<ContextInfo>, KubeconfigError> = Effect.fnUntraced(
  function* (source: Source = {}) {
    const problem = sourceProblem(source)
    if (problem !== undefined) return yield* new KubeconfigError({ message: `Kubeconfig.contexts: ${problem}` })
    const merged = yield* load(source)
    const current = merged.current?.raw("current-context")
    const all: Array<ContextInfo> = []
    for (const [name, context] of merged.context) {
      const cluster = yield* context.text("cluster")
      const url = yield* merged.cluster.get(cluster ?? "")?.text("server") ?? Effect.undefined
      const server = url?.replace(/^(\w+:\/\/)?[^/]*@/, "$1")
      const user = yield* context.text("user")
      all.push({
        name,
        isCurrent: name === current,
        cluster,
        server,
        user,
        namespace: yield* context.text("namespace"),
      })
    }
    return all
  },
)
