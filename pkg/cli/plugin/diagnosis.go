package plugin

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// link is one step of the chain that leads from a token on USB to a Secret.
type link string

// The links, in the order in which doctor checks them.
const (
	linkCluster   link = "cluster"
	linkCRDs      link = "CRDs"
	linkOperator  link = "operator"
	linkDevice    link = "HSMDevice"
	linkDiscovery link = "discovery"
	linkAgent     link = "agent"
	linkToken     link = "token"
	linkPIN       link = "PIN"
	linkQuorum    link = "quorum"
	linkStore     link = "store"
	linkKeys      link = "keys"
	linkBackup    link = "backup"
	linkQuota     link = "quota"
	linkAPI       link = "API"
	linkRights    link = "rights"
	linkHSMSecret link = "HSMSecret"
	linkGrant     link = "grant"
	linkEntry     link = "entry"
	linkSealed    link = "sealed"
	linkSecret    link = "Secret"
	linkVolume    link = "volume"
)

// linkState is how the check of a link came out.
type linkState string

const (
	stateOK      linkState = "ok"
	stateWarning linkState = "warning"
	// stateSkipped is for a link that was not checked, usually because the user may not see it.
	stateSkipped linkState = "skipped"
	stateBroken  linkState = "broken"
)

// The advice that several findings end with.
const (
	adviceInstall = "install the chart or the OLM bundle, as docs/install.md says"
	adviceSeePods = "see `kubectl get pods --all-namespaces -l " + names.LabelName + "=" + names.Operator + "`, " +
		"and the operator's log"
)

// finding is the result of checking one link.
type finding struct {
	Link  link      `json:"link"`
	State linkState `json:"state"`
	// Detail ends with what to do, if something is wrong.
	Detail string `json:"detail"`
}

// diagnosis collects doctor's findings.
type diagnosis struct {
	// Healthy is true until a link is found broken.
	Healthy  bool      `json:"healthy"`
	Findings []finding `json:"findings"`
}

func newDiagnosis() *diagnosis {
	return &diagnosis{Healthy: true}
}

// add records a finding. It ignores every finding after the first broken link, since those are only its consequences.
func (d *diagnosis) add(link link, state linkState, format string, args ...any) {
	if !d.Healthy {
		return
	}
	d.Findings = append(d.Findings, finding{Link: link, State: state, Detail: fmt.Sprintf(format, args...)})
	d.Healthy = state != stateBroken
}

// print shows the findings. If a link is broken, that is the name for -o name, and it is also returned as an error.
func (d *diagnosis) print(cmd *cobra.Command, format cli.Format) error {
	if d.Healthy {
		return cli.Print(cmd, format, d, d.writeTable)
	}

	broken := d.Findings[len(d.Findings)-1]
	printErr := cli.Print(cmd, format, d, d.writeTable, string(broken.Link))
	return errors.Join(fmt.Errorf("the first broken link is %s: %s", broken.Link, broken.Detail), printErr)
}

func (d *diagnosis) writeTable(out io.Writer) {
	cli.Row(out, "LINK", "STATE", "DETAIL")
	for _, finding := range d.Findings {
		cli.Row(out, string(finding.Link), string(finding.State), finding.Detail)
	}
}
