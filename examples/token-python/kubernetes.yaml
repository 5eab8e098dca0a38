# Push the image and name it below. Then:
#   kubectl create secret generic team --from-file=.env
#   kubectl apply -f kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "team"
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: "team"
  template:
    metadata:
      labels:
        app.kubernetes.io/name: "team"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # Their variables could be mistaken for settings.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: server
          image: registry.example.com/team:0.1.0
          ports:
            - { name: http, containerPort: 8000 }
          env: # These win over the Secret.
            - { name: MCP_TRANSPORT, value: http }
            - { name: MCP_HOST, value: 0.0.0.0 }
            - { name: MCP_PORT, value: "8000" }
            - { name: NAMESPACE, valueFrom: { fieldRef: { fieldPath: metadata.namespace } } }
            # The Service's own names. Public ones go in the Secret's MCP_ALLOWED_HOSTS.
            - name: MCP_SERVICE_NAMES
              value: >-
                team,team.$(NAMESPACE),team.$(NAMESPACE).svc,team.*.svc.cluster.local
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: http }
            initialDelaySeconds: 15
            timeoutSeconds: 5
          lifecycle:
            preStop: # Keep serving until the Service has stopped sending requests here.
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            # The server reads the file itself, so each value is what it is on your computer.
            - { name: settings, mountPath: /app/.env, subPath: .env, readOnly: true }
      volumes:
        - { name: tmp, emptyDir: {} }
        - name: settings
          secret: { secretName: "team", items: [{ key: .env, path: .env }] }
---
apiVersion: v1
kind: Service
metadata:
  name: "team"
spec:
  selector:
    app.kubernetes.io/name: "team"
  ports:
    - { name: http, port: 80, targetPort: http }
