/** A kubeconfig with one context, its CA inline. JSON is YAML, and needs no care with quoting. */
export const kubeconfigText = (
  name: string,
  { server, ca, token }: { readonly server: string; readonly ca: string; readonly token: string },
): string => {
  const config = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    clusters: [{ name, cluster: { server, "certificate-authority-data": Buffer.from(ca).toString("base64") } }],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name } }],
  }
  return `${JSON.stringify(config, null, 2)}\n`
}
