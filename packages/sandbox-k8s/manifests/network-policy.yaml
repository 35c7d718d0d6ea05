# Nothing gets in or out of a workspace, unless it was made with the network on.
# It takes a network plugin that enforces policies, and no other policy that lets these pods through.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kerf-default-deny
spec:
  podSelector:
    matchLabels:
      kerf.network: denied
  policyTypes: [Ingress, Egress]
---
# A workspace with the network on may call out, but can't be called.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kerf-deny-ingress
spec:
  podSelector:
    matchLabels:
      kerf.network: allowed
  policyTypes: [Ingress]
