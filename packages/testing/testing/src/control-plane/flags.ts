import { spawnSync } from "node:child_process"
import { join } from "node:path"

export const etcdFlags = (etcd: string, directory: string, clientUrl: string, peerUrl: string): Array<string> => {
  // Without progress notices, a watch with no resourceVersion ends in a 504. etcd 3.6 renamed the flag.
  const isOld = /Version: 3\.[45]\./.test(spawnSync(etcd, ["--version"], { encoding: "utf8" }).stdout ?? "")
  return [
    `--data-dir=${join(directory, "etcd")}`,
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    "--unsafe-no-fsync",
    `--${isOld ? "experimental-" : ""}watch-progress-notify-interval=250ms`,
  ]
}

const enablesServiceAccounts = (flag: string): boolean => /^--enable-admission-plugins=.*\bServiceAccount\b/.test(flag)

export const apiServerFlags = (
  directory: string,
  port: number,
  etcdUrl: string,
  more: ReadonlyArray<string>,
): Array<string> => [
  `--etcd-servers=${etcdUrl}`,
  `--secure-port=${port}`,
  "--bind-address=127.0.0.1",
  "--advertise-address=127.0.0.1",
  "--endpoint-reconciler-type=none",
  // Without this, a webhook or an APIService in a manifest makes the server dial a cluster IP, off loopback.
  "--enable-aggregator-routing",
  `--tls-cert-file=${join(directory, "server.crt")}`,
  `--tls-private-key-file=${join(directory, "server.key")}`,
  `--client-ca-file=${join(directory, "ca.crt")}`,
  `--token-auth-file=${join(directory, "tokens.csv")}`,
  "--authorization-mode=RBAC",
  "--service-cluster-ip-range=10.0.0.0/16",
  "--service-account-issuer=https://kubernetes.default.svc",
  `--service-account-key-file=${join(directory, "accounts.key")}`,
  `--service-account-signing-key-file=${join(directory, "accounts.key")}`,
  // No controller makes the default ServiceAccount, so this plugin would refuse every Pod.
  ...(more.some(enablesServiceAccounts) ? [] : ["--disable-admission-plugins=ServiceAccount"]),
  "--allow-privileged",
  ...more,
]

export const controllerManagerFlags = (kubeconfig: string, directory: string): Array<string> => [
  `--kubeconfig=${kubeconfig}`,
  `--flex-volume-plugin-dir=${join(directory, "volume-plugins")}`,
  "--secure-port=0",
  "--leader-elect=false",
  "--v=1",
]
