/** What a client needs to reach a server. `ca` is PEM. */
export interface Access {
  readonly server: string
  readonly ca: string
  readonly token: string
  readonly namespace?: string | undefined
}

/** A kubeconfig with one context, its CA inline. JSON is YAML, and needs no care with quoting. */
export const kubeconfigText = (name: string, { server, ca, token, namespace }: Access): string => {
  const config = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    clusters: [{ name, cluster: { server, "certificate-authority-data": Buffer.from(ca).toString("base64") } }],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
  }
  return `${JSON.stringify(config, null, 2)}\n`
}
