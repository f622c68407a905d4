const app = (name: string) => [
  `apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${name}
`,
  `apiVersion: v1
kind: ConfigMap
metadata:
  name: ${name}
data:
  settings.conf: |
    listen 8080
    workers 4
`,
  `apiVersion: v1
kind: Secret
metadata:
  name: ${name}
stringData:
  token: not-a-real-one
`,
  `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  selector:
    matchLabels: { app: ${name} }
  template:
    metadata:
      labels: { app: ${name} }
    spec:
      serviceAccountName: ${name}
      containers:
        - name: app
          image: app:1
          ports:
            - containerPort: 8080
          envFrom:
            - secretRef: { name: ${name} }
`,
]

/** YAML documents, one for each object: an account, a ConfigMap, a Secret and a Deployment in turn. */
export const manifests = (count: number) =>
  Array.from({ length: Math.ceil(count / 4) }, (_, index) => app(`app-${index}`))
    .flat()
    .slice(0, count)
