import { connect, kind } from "@kubeverb/fluent"
import { Recorder } from "@kubeverb/testing"
import * as Mock from "@kubeverb/transport-mock"
import { onTestFinished } from "vitest"

export const open = (options: Parameters<typeof connect>[0]) => {
  const connection = connect(options)
  onTestFinished(connection.close)
  return connection
}

/** A mock of its own, and the requests that reach it. */
export const onMock = (options: Mock.Options = {}) => {
  const recorder = Recorder.make()
  const connection = open({ transport: Mock.layer(options).pipe(recorder.middleware) })
  return { ...connection, recorder, maps: connection.K8s(kind.ConfigMap).InNamespace("default") }
}

export const configMap = (name: string, metadata = {}, data = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, ...metadata },
  data,
})

export const names = ({ items }) => items.map(({ metadata }) => metadata.name)

export const definition = (group: string, kind: string, plural: string) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `${plural}.${group}` },
  spec: {
    group,
    scope: "Namespaced",
    names: { kind, plural },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
})
