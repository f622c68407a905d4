// The built-in kinds. Each name is a class, for `K8s(kind.Pod)` and `new kind.Pod()`, and the type of its objects.
import * as Kinds from "@kubeverb/kinds"
import * as EventsV1 from "@kubeverb/kinds/events/v1"
import type { Metadata, Model } from "./objects.ts"
import { builtIn } from "./registry.ts"

export { GenericKind } from "./objects.ts"

export interface APIService extends Model<Kinds.APIService> {}
export const APIService = builtIn<APIService>(Kinds.APIService)

export interface CSIDriver extends Model<Kinds.CSIDriver> {}
export const CSIDriver = builtIn<CSIDriver>(Kinds.CSIDriver)

export interface CSIStorageCapacity extends Model<Kinds.CSIStorageCapacity> {}
export const CSIStorageCapacity = builtIn<CSIStorageCapacity>(Kinds.CSIStorageCapacity)

export interface CertificateSigningRequest extends Model<Kinds.CertificateSigningRequest> {}
export const CertificateSigningRequest = builtIn<CertificateSigningRequest>(Kinds.CertificateSigningRequest)

export interface ClusterRole extends Model<Kinds.ClusterRole> {}
export const ClusterRole = builtIn<ClusterRole>(Kinds.ClusterRole)

export interface ClusterRoleBinding extends Model<Kinds.ClusterRoleBinding> {}
export const ClusterRoleBinding = builtIn<ClusterRoleBinding>(Kinds.ClusterRoleBinding)

export interface ConfigMap extends Model<Kinds.ConfigMap> {}
export const ConfigMap = builtIn<ConfigMap>(Kinds.ConfigMap)

export interface ControllerRevision extends Model<Kinds.ControllerRevision> {}
export const ControllerRevision = builtIn<ControllerRevision>(Kinds.ControllerRevision)

export interface CoreEvent extends Model<Kinds.Event> {
  metadata: Metadata
}
export const CoreEvent = builtIn<CoreEvent>(Kinds.Event, "CoreV1Event")

export interface CronJob extends Model<Kinds.CronJob> {}
export const CronJob = builtIn<CronJob>(Kinds.CronJob)

export interface CustomResourceDefinition extends Model<Kinds.CustomResourceDefinition> {}
export const CustomResourceDefinition = builtIn<CustomResourceDefinition>(Kinds.CustomResourceDefinition)

export interface DaemonSet extends Model<Kinds.DaemonSet> {}
export const DaemonSet = builtIn<DaemonSet>(Kinds.DaemonSet)

export interface Deployment extends Model<Kinds.Deployment> {}
export const Deployment = builtIn<Deployment>(Kinds.Deployment)

export interface EndpointSlice extends Model<Kinds.EndpointSlice> {}
export const EndpointSlice = builtIn<EndpointSlice>(Kinds.EndpointSlice)

export interface Endpoints extends Model<Kinds.Endpoints> {}
export const Endpoints = builtIn<Endpoints>(Kinds.Endpoints)

export interface Event extends Model<EventsV1.Event> {}
export const Event = builtIn<Event>(EventsV1.Event, "EventsV1Event")

export interface HorizontalPodAutoscaler extends Model<Kinds.HorizontalPodAutoscaler> {}
export const HorizontalPodAutoscaler = builtIn<HorizontalPodAutoscaler>(Kinds.HorizontalPodAutoscaler)

export interface Ingress extends Model<Kinds.Ingress> {}
export const Ingress = builtIn<Ingress>(Kinds.Ingress)

export interface IngressClass extends Model<Kinds.IngressClass> {}
export const IngressClass = builtIn<IngressClass>(Kinds.IngressClass)

export interface Job extends Model<Kinds.Job> {}
export const Job = builtIn<Job>(Kinds.Job)

export interface LimitRange extends Model<Kinds.LimitRange> {}
export const LimitRange = builtIn<LimitRange>(Kinds.LimitRange)

export interface LocalSubjectAccessReview extends Model<Kinds.LocalSubjectAccessReview> {}
export const LocalSubjectAccessReview = builtIn<LocalSubjectAccessReview>(Kinds.LocalSubjectAccessReview)

export interface MutatingWebhookConfiguration extends Model<Kinds.MutatingWebhookConfiguration> {}
export const MutatingWebhookConfiguration = builtIn<MutatingWebhookConfiguration>(Kinds.MutatingWebhookConfiguration)

export interface Namespace extends Model<Kinds.Namespace> {}
export const Namespace = builtIn<Namespace>(Kinds.Namespace)

export interface NetworkPolicy extends Model<Kinds.NetworkPolicy> {}
export const NetworkPolicy = builtIn<NetworkPolicy>(Kinds.NetworkPolicy)

export interface Node extends Model<Kinds.Node> {}
export const Node = builtIn<Node>(Kinds.Node)

export interface PersistentVolume extends Model<Kinds.PersistentVolume> {}
export const PersistentVolume = builtIn<PersistentVolume>(Kinds.PersistentVolume)

export interface PersistentVolumeClaim extends Model<Kinds.PersistentVolumeClaim> {}
export const PersistentVolumeClaim = builtIn<PersistentVolumeClaim>(Kinds.PersistentVolumeClaim)

export interface Pod extends Model<Kinds.Pod> {}
export const Pod = builtIn<Pod>(Kinds.Pod)

export interface PodDisruptionBudget extends Model<Kinds.PodDisruptionBudget> {}
export const PodDisruptionBudget = builtIn<PodDisruptionBudget>(Kinds.PodDisruptionBudget)

export interface PodTemplate extends Model<Kinds.PodTemplate> {}
export const PodTemplate = builtIn<PodTemplate>(Kinds.PodTemplate)

export interface ReplicaSet extends Model<Kinds.ReplicaSet> {}
export const ReplicaSet = builtIn<ReplicaSet>(Kinds.ReplicaSet)

export interface ReplicationController extends Model<Kinds.ReplicationController> {}
export const ReplicationController = builtIn<ReplicationController>(Kinds.ReplicationController)

export interface ResourceQuota extends Model<Kinds.ResourceQuota> {}
export const ResourceQuota = builtIn<ResourceQuota>(Kinds.ResourceQuota)

export interface Role extends Model<Kinds.Role> {}
export const Role = builtIn<Role>(Kinds.Role)

export interface RoleBinding extends Model<Kinds.RoleBinding> {}
export const RoleBinding = builtIn<RoleBinding>(Kinds.RoleBinding)

export interface RuntimeClass extends Model<Kinds.RuntimeClass> {}
export const RuntimeClass = builtIn<RuntimeClass>(Kinds.RuntimeClass)

export interface Secret extends Model<Kinds.Secret> {}
export const Secret = builtIn<Secret>(Kinds.Secret)

export interface SelfSubjectAccessReview extends Model<Kinds.SelfSubjectAccessReview> {}
export const SelfSubjectAccessReview = builtIn<SelfSubjectAccessReview>(Kinds.SelfSubjectAccessReview)

export interface SelfSubjectRulesReview extends Model<Kinds.SelfSubjectRulesReview> {}
export const SelfSubjectRulesReview = builtIn<SelfSubjectRulesReview>(Kinds.SelfSubjectRulesReview)

export interface Service extends Model<Kinds.Service> {}
export const Service = builtIn<Service>(Kinds.Service)

export interface ServiceAccount extends Model<Kinds.ServiceAccount> {}
export const ServiceAccount = builtIn<ServiceAccount>(Kinds.ServiceAccount)

export interface StatefulSet extends Model<Kinds.StatefulSet> {}
export const StatefulSet = builtIn<StatefulSet>(Kinds.StatefulSet)

export interface StorageClass extends Model<Kinds.StorageClass> {}
export const StorageClass = builtIn<StorageClass>(Kinds.StorageClass)

export interface SubjectAccessReview extends Model<Kinds.SubjectAccessReview> {}
export const SubjectAccessReview = builtIn<SubjectAccessReview>(Kinds.SubjectAccessReview)

export interface TokenReview extends Model<Kinds.TokenReview> {}
export const TokenReview = builtIn<TokenReview>(Kinds.TokenReview)

export interface ValidatingWebhookConfiguration extends Model<Kinds.ValidatingWebhookConfiguration> {}
export const ValidatingWebhookConfiguration = builtIn<ValidatingWebhookConfiguration>(
  Kinds.ValidatingWebhookConfiguration,
)

export interface VolumeAttachment extends Model<Kinds.VolumeAttachment> {}
export const VolumeAttachment = builtIn<VolumeAttachment>(Kinds.VolumeAttachment)
