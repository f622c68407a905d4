import { type Command, InvalidArgumentError } from "commander"

/** What kubectl's flags for choosing a cluster said, under the names that `Client.layer` takes. */
export interface ClusterOptions {
  readonly path: string | undefined
  readonly context: string | undefined
  readonly namespace: string | undefined
}

/** An unset shell variable must not choose a default, such as the current cluster. */
export const notEmpty = (text: string): string => {
  if (text === "") throw new InvalidArgumentError("It cannot be empty.")
  return text
}

/** Adds `--kubeconfig`, `--context` and `-n`. */
export const addClusterFlags = (command: Command): Command =>
  command
    .option("--kubeconfig <file>", "the kubeconfig to use, instead of KUBECONFIG or ~/.kube/config", notEmpty)
    .option("--context <name>", "the kubeconfig's context to use, instead of its current one", notEmpty)
    .option("-n, --namespace <name>", "the namespace of objects that name none, instead of the context's", notEmpty)

/** Reads the flags that `addClusterFlags` added. */
export const clusterOptions = (command: Command): ClusterOptions => {
  const { kubeconfig, context, namespace } = command.opts<Record<string, string | undefined>>()
  return { path: kubeconfig, context, namespace }
}
