import type * as V1 from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import { roundResources } from "../quantity.ts"
import { defaultClaimSpec } from "../storage/claim.ts"
import { defaultSource } from "../storage/sources.ts"
import { containersOf } from "./resources.ts"

const host = /^(?:[a-zA-Z\d][a-zA-Z\d.-]*|\[[a-fA-F\d:]+\])(?::\d+)?\/(?=.)/
const repository = /^[a-z\d]+(?:(?:[._/]|__|-+)[a-z\d]+)*(?::(\w[\w.-]{0,127}))?(@sha(?:256|384|512):[a-f\d]{64,128})?$/

/** An image with no tag and no digest means `latest`. One that cannot be read does not. */
const isLatest = (image = ""): boolean => {
  const [whole, tag, digest] = repository.exec(image.replace(host, "")) ?? []
  return tag === "latest" || (whole !== undefined && tag === undefined && digest === undefined)
}

const defaultHandler = (handler: V1.LifecycleHandler | undefined): void => {
  if (handler?.httpGet === undefined) return
  handler.httpGet.path ||= "/"
  handler.httpGet.scheme ||= "HTTP"
}

const defaultProbe = (probe: V1.Probe | undefined): void => {
  if (probe === undefined) return
  probe.timeoutSeconds ||= 1
  probe.periodSeconds ||= 10
  probe.successThreshold ||= 1
  probe.failureThreshold ||= 3
  if (probe.grpc) probe.grpc.service ??= ""
  defaultHandler(probe)
}

const defaultFieldRef = (source: { fieldRef?: V1.ObjectFieldSelector } | undefined): void => {
  if (source?.fieldRef) source.fieldRef.apiVersion ||= "v1"
}

const defaultContainer = (container: V1.Container): void => {
  container.imagePullPolicy ||= isLatest(container.image) ? "Always" : "IfNotPresent"
  container.terminationMessagePath ||= "/dev/termination-log"
  container.terminationMessagePolicy ||= "File"
  for (const port of container.ports ?? []) port.protocol ||= "TCP"
  for (const { valueFrom } of container.env ?? []) defaultFieldRef(valueFrom)
  for (const probe of [container.livenessProbe, container.readinessProbe, container.startupProbe]) defaultProbe(probe)
  defaultHandler(container.lifecycle?.postStart)
  defaultHandler(container.lifecycle?.preStop)
  roundResources(container.resources?.limits)
  roundResources(container.resources?.requests)
}

const defaultVolume = (volume: V1.Volume): void => {
  if (Object.keys(volume).every((key) => key === "name")) volume.emptyDir = {}
  for (const files of [volume.secret, volume.configMap, volume.downwardAPI, volume.projected]) {
    if (files) files.defaultMode ??= 0o644
  }
  for (const { downwardAPI, serviceAccountToken } of volume.projected?.sources ?? []) {
    downwardAPI?.items?.forEach(defaultFieldRef)
    if (serviceAccountToken) serviceAccountToken.expirationSeconds ??= 3600
  }
  volume.downwardAPI?.items?.forEach(defaultFieldRef)
  if (volume.ephemeral?.volumeClaimTemplate) defaultClaimSpec(volume.ephemeral.volumeClaimTemplate.spec)
  defaultSource(volume)
}

/** The defaults of a pod's spec, in a template as in a Pod. */
export const defaultPodSpec = (spec: V1.PodSpec | undefined): void => {
  if (spec === undefined) return
  spec.dnsPolicy ||= "ClusterFirst"
  spec.restartPolicy ||= "Always"
  spec.schedulerName ||= "default-scheduler"
  spec.securityContext ??= {}
  spec.terminationGracePeriodSeconds ??= 30
  const account = spec.serviceAccountName || spec.serviceAccount
  if (account) spec.serviceAccount = spec.serviceAccountName = account
  containersOf(spec).forEach(defaultContainer)
  spec.ephemeralContainers?.forEach(defaultContainer)
  spec.volumes?.forEach(defaultVolume)
  for (const resources of [spec.overhead, spec.resources?.limits, spec.resources?.requests]) roundResources(resources)
}

/** Drops the fields whose feature gates are off by default. */
export const dropGatedFields = (spec: V1.PodSpec | undefined): void => {
  delete spec?.hostnameOverride
  for (const container of spec?.containers ?? []) delete container.restartPolicy
  for (const container of spec?.initContainers ?? [])
    if (container.restartPolicy !== "Always") delete container.restartPolicy
  for (const container of [...containersOf(spec), ...(spec?.ephemeralContainers ?? [])]) {
    delete container.restartPolicyRules
    if (container.lifecycle?.stopSignal !== undefined) {
      delete container.lifecycle.stopSignal
      if (isEmpty(container.lifecycle)) delete container.lifecycle
    }
    for (const { valueFrom } of container.env ?? []) delete valueFrom?.fileKeyRef
  }
  const images = new Set(spec?.volumes?.filter(({ image }) => image).map(({ name }) => name))
  if (spec?.volumes && images.size > 0) {
    const isKept = ({ name }: { name: string }): boolean => !images.has(name)
    spec.volumes = spec.volumes.filter(isKept)
    for (const container of containersOf(spec)) container.volumeMounts &&= container.volumeMounts.filter(isKept)
  }
  for (const volume of spec?.volumes ?? []) {
    for (const source of volume.projected?.sources ?? []) {
      delete source.clusterTrustBundle
      delete source.podCertificate
    }
  }
}
