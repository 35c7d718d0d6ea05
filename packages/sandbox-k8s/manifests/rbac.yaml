# The least that Kerf needs. Apply it to a namespace that holds nothing else:
# whoever may make pods and run commands in them can reach all that is there.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kerf
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kerf
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [create, get, list, delete]
  # A WebSocket opens with GET. Newer clusters ask for `create` as well.
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [get, create]
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    resourceNames: [kerf-default-deny]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kerf
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kerf
subjects:
  - kind: ServiceAccount
    name: kerf
