image:
  pullPolicy: Never
replicas: 2
devices:
- name: reader
  spec:
    deviceType: Generic
    discovery:
      usb: {vendorId: "08E6", productId: "4433"}
    pkcs11:
      pinSecret: {name: hsm-pin}
