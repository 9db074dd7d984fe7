apiVersion: v1
kind: Pod
metadata:
  name: consumer
  namespace: shop
spec:
  containers:
  - name: consumer
    image: localhost/busybox:e2e
    imagePullPolicy: Never
    volumeMounts:
    - {name: db, mountPath: /db}
  volumes:
  - name: db
    secret: {secretName: db}
