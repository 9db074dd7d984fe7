package mounts

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func TestWhichPodsANodeMayAskFor(t *testing.T) {
	request := wire.MountRequest{Namespace: "shop", Pod: "app", PodUID: "uid", Class: "db"}
	newPod := func() *corev1.Pod {
		csi := &corev1.CSIVolumeSource{Driver: driverName, VolumeAttributes: map[string]string{classAttribute: "db"}}
		return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{UID: "uid"}, Spec: corev1.PodSpec{
			NodeName: "node-1",
			Volumes:  []corev1.Volume{{Name: "other"}, {VolumeSource: corev1.VolumeSource{CSI: csi}}},
		}}
	}
	assert.True(t, mounts(newPod(), "node-1", request))
	assert.False(t, mounts(nil, "node-1", request))

	for name, edit := range map[string]func(*corev1.Pod){
		"on another node":      func(p *corev1.Pod) { p.Spec.NodeName = "node-2" },
		"on no node yet":       func(p *corev1.Pod) { p.Spec.NodeName = "" },
		"another of that name": func(p *corev1.Pod) { p.UID = "other" },
		"that has ended":       func(p *corev1.Pod) { p.Status.Phase = corev1.PodSucceeded },
		"that has failed":      func(p *corev1.Pod) { p.Status.Phase = corev1.PodFailed },
		"that the node made":   func(p *corev1.Pod) { p.Annotations = map[string]string{corev1.MirrorPodAnnotationKey: ""} },
		"with another class":   func(p *corev1.Pod) { p.Spec.Volumes[1].CSI.VolumeAttributes[classAttribute] = "other" },
		"with another driver":  func(p *corev1.Pod) { p.Spec.Volumes[1].CSI.Driver = "other" },
	} {
		pod := newPod()
		edit(pod)
		assert.False(t, mounts(pod, "node-1", request), "a pod %s", name)
	}
}
