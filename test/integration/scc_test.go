package integration

import (
	"encoding/json"
	"slices"
	"testing"

	securityv1 "github.com/openshift/api/security/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
)

// awaitSCCs waits until an account may use just these of our SCCs.
func (e *env) awaitSCCs(namespace, account string, want ...string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		var usable []string
		for _, name := range []string{"hsm-secrets-discovery", "hsm-secrets-agent", "hsm-secrets-agent-hostpath", "hsm-secrets-csi-provider", "privileged"} {
			review, err := e.Kube.AuthorizationV1().SubjectAccessReviews().Create(e.ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User:   "system:serviceaccount:" + namespace + ":" + account,
				Groups: []string{"system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + namespace},
				ResourceAttributes: &authorizationv1.ResourceAttributes{
					Namespace: namespace, Verb: "use", Group: securityv1.GroupName, Resource: "securitycontextconstraints", Name: name,
				},
			}}, metav1.CreateOptions{})
			require.NoError(t, err)
			if review.Status.Allowed {
				usable = append(usable, name)
			}
		}
		assert.Equal(t, want, usable, account)
	})
}

// narrowestSCC checks that a pod restricts itself. It returns the narrowest SCC that admits the pod and would change
// nothing in an admin's unrelated pod, apart from giving it the namespace's SELinux level.
func narrowestSCC(t require.TestingT, pod corev1.PodSpec, otherVolumes ...securityv1.FSType) securityv1.SecurityContextConstraints {
	require.Len(t, slices.Concat(pod.InitContainers, pod.Containers), 1)
	container := pod.Containers[0]
	own := container.SecurityContext
	// Any other field would need a rule below.
	assert.Equal(t, &corev1.PodSecurityContext{RunAsUser: new(int64(0)), SeccompProfile: &corev1.SeccompProfile{Type: "RuntimeDefault"}}, pod.SecurityContext)
	assert.Equal(t, &corev1.SecurityContext{
		AllowPrivilegeEscalation: new(false), ReadOnlyRootFilesystem: new(true),
		Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}}, SELinuxOptions: own.SELinuxOptions,
	}, own)

	seLinux := securityv1.SELinuxStrategyMustRunAs
	if own.SELinuxOptions != nil {
		seLinux = securityv1.SELinuxStrategyRunAsAny
	}
	volumes := sets.New(otherVolumes...)
	for _, volume := range pod.Volumes {
		source, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&volume.VolumeSource)
		require.NoError(t, err)
		for kind := range source {
			volumes.Insert(securityv1.FSType(kind))
		}
	}
	return securityv1.SecurityContextConstraints{
		AllowHostNetwork: pod.HostNetwork, AllowHostPID: pod.HostPID, AllowHostIPC: pod.HostIPC,
		AllowHostPorts: slices.ContainsFunc(container.Ports, func(p corev1.ContainerPort) bool { return p.HostPort != 0 }),
		Volumes:        sets.List(volumes), AllowHostDirVolumePlugin: volumes.Has(securityv1.FSTypeHostPath),
		AllowPrivilegeEscalation: new(true),
		SeccompProfiles:          []string{"*"}, ForbiddenSysctls: []string{"*"}, UserNamespaceLevel: securityv1.NamespaceLevelAllowHost,
		RunAsUser:          securityv1.RunAsUserStrategyOptions{Type: securityv1.RunAsUserStrategyRunAsAny},
		SELinuxContext:     securityv1.SELinuxContextStrategyOptions{Type: seLinux},
		FSGroup:            securityv1.FSGroupStrategyOptions{Type: securityv1.FSGroupStrategyRunAsAny},
		SupplementalGroups: securityv1.SupplementalGroupsStrategyOptions{Type: securityv1.SupplementalGroupsStrategyRunAsAny},
	}
}

// awaitFit waits until an SCC is the narrowest for the device's one pod of a component, and is the only one that the pod may use.
func (d *device) awaitFit(component, name string, otherVolumes ...securityv1.FSType) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) {
		pods := d.pods(component)
		require.Len(t, pods, 1)
		assert.Equal(t, d.name+"-"+component, pods[0].Spec.ServiceAccountName)
		want := narrowestSCC(t, pods[0].Spec, otherVolumes...)

		output, err := d.Run(d.ctx, "", "kubectl", "get", "securitycontextconstraints", name, "-o", "json")
		require.NoError(t, err)
		var got securityv1.SecurityContextConstraints
		require.NoError(t, json.Unmarshal([]byte(output), &got))
		got.TypeMeta, got.ObjectMeta = metav1.TypeMeta{}, metav1.ObjectMeta{}
		assert.Equal(t, want, got)
	})
	d.awaitSCCs(operatorNamespace, d.name+"-"+component, name)
}

func TestEachNodePodJustFitsItsSCC(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startUSBDevice("node-3")
	d.report(usbToken("for-the-scc", 7, 7))
	d.awaitFit("discovery", "hsm-secrets-discovery")

	// These are the volumes of the YubiHSM and SoftHSM examples.
	config := `{"name":"config","configMap":{"name":"module"}}`
	d.awaitSCCs(operatorNamespace, d.name+"-agent", "hsm-secrets-agent")
	d.patch(`{"agent":{"volumes":[` + config + `,{"name":"tokens","hostPath":{"path":"/tokens"}}]}}`)
	d.awaitFit("agent", "hsm-secrets-agent-hostpath", securityv1.FSTypePersistentVolumeClaim)
	d.kubectl("patch", "securitycontextconstraints", "hsm-secrets-agent", "--type=merge", "-p", `{"allowHostPID":true,"users":["someone"]}`)
	d.patch(`{"agent":{"volumes":[` + config + `]}}`)
	d.awaitFit("agent", "hsm-secrets-agent", securityv1.FSTypePersistentVolumeClaim)
	d.awaitSCCs(operatorNamespace, "default")
}

func TestTheOperatorsPodIsRestricted(t *testing.T) {
	t.Parallel()
	e := newEnv(t)
	e.kubectl("label", "namespace", e.name, "pod-security.kubernetes.io/enforce=restricted")
	e.kubectl("-n", e.name, "create", "serviceaccount", "hsm-secrets-operator")
	deployment, err := e.Kube.AppsV1().Deployments(operatorNamespace).Get(e.ctx, "hsm-secrets-operator", metav1.GetOptions{})
	require.NoError(t, err)
	template := deployment.Spec.Template
	assert.Equal(t, "restricted-v2", template.Annotations[securityv1.RequiredSCCAnnotation])
	spec, err := json.Marshal(template.Spec)
	require.NoError(t, err)
	assert.NotRegexp(t, "runAsUser|runAsGroup|fsGroup|supplementalGroups|seLinuxOptions", string(spec), "OpenShift chooses these")

	create := func(uid *int64) error {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "operator"}, Spec: *template.Spec.DeepCopy()}
		pod.Spec.SecurityContext.RunAsUser = uid
		_, err := e.Kube.CoreV1().Pods(e.name).Create(e.ctx, pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	// Once root is refused, the level is in force.
	e.eventually(func(t *assert.CollectT) {
		assert.ErrorContains(t, create(new(int64(0))), `violates PodSecurity "restricted`)
	})
	require.NoError(t, create(nil))
	require.NoError(t, create(new(int64(1000680000))))
}
