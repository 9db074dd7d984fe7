package discovery

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	deviceplugin "k8s.io/kubelet/pkg/apis/deviceplugin/v1beta1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/daemon"
)

type node struct {
	matcher  matcher
	sysRoot  string
	plugins  plugins
	reporter reporter
}

// NewCommand returns the discovery subcommand.
func NewCommand() *cobra.Command {
	n := &node{plugins: plugins{running: map[string]*plugin{}}}
	return n.command()
}

func (n *node) command() *cobra.Command {
	var kubeconfig string
	var interval time.Duration
	cmd := daemon.NewCommand("discovery", "Find tokens on this node's USB (runs in a pod)", func(ctx context.Context) error {
		if err := n.connect(kubeconfig); err != nil {
			return err
		}
		klog.InfoS("Watching USB", "node", os.Getenv("NODE_NAME"), "device", n.matcher.device)
		wait.UntilWithContext(ctx, n.look, interval)
		return n.plugins.offer(ctx, nil)
	})
	flags := cmd.Flags()
	flags.StringVar(&n.matcher.device, "device", "", "the HSMDevice, as namespace/name")
	flags.Func("usb", "match `vendor:product[:serial]`; may be repeated", func(s string) error {
		selector, err := parseSelector(s)
		n.matcher.selectors = append(n.matcher.selectors, selector)
		return err
	})
	flags.StringVar(&n.matcher.glob, "device-path", "", "match the device nodes under /dev that this glob names or links to")
	flags.StringVar(&n.matcher.devRoot, "dev-root", "/dev", "where the node's /dev is mounted")
	flags.StringVar(&n.sysRoot, "sys-root", "/sys", "where the node's /sys is mounted")
	flags.StringVar(&n.plugins.dir, "plugin-dir", deviceplugin.DevicePluginPath, "the kubelet's directory of device plugins")
	flags.DurationVar(&interval, "interval", 2*time.Second, "how often to look")
	flags.StringVar(&kubeconfig, "kubeconfig", "", "a kubeconfig, in place of the pod's service account")
	return cmd
}

func (n *node) connect(kubeconfig string) error {
	namespace := os.Getenv("POD_NAMESPACE")
	if n.reporter.pod = os.Getenv("POD_NAME"); n.reporter.pod == "" || namespace == "" {
		return errors.New("discovery reports on its own pod, so POD_NAMESPACE and POD_NAME must be set")
	}
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	config.Timeout = 30 * time.Second
	client, err := corev1client.NewForConfig(config)
	if err == nil {
		n.reporter.pods = client.Pods(namespace)
	}
	return err
}

func (n *node) look(ctx context.Context) {
	all, err := scan(n.sysRoot)
	report := Report{Devices: n.matcher.match(all)}
	if err = errors.Join(err, n.plugins.offer(ctx, report.Devices)); err != nil {
		report.Error = err.Error()
	}
	if err := n.reporter.send(ctx, report); err != nil && ctx.Err() == nil {
		klog.ErrorS(err, "Reporting failed; trying again")
	}
}
