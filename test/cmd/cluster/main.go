// cluster starts and removes a local cluster that outlives the command.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

const (
	pidFile   = "pid"
	readyLine = "ready"
)

var (
	dir        = pflag.String("dir", checkout.Path("_output/cluster"), "the directory that holds the cluster")
	tokensFrom = pflag.String("tokens-from", "", "a SoftHSM token directory to start with, in place of a new token")
)

func main() {
	pflag.Parse()
	verbs := map[string]func() error{"up": up, "down": down, "run": run}
	verb, err := verbs[pflag.Arg(0)], errors.New("usage: cluster up|down [flags]")
	if verb != nil {
		if *dir, err = filepath.Abs(*dir); err == nil {
			err = verb()
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// lock opens the pid file, whose lock is held for as long as the cluster runs. A stale pid is thus never signalled.
func lock() (file *os.File, running bool, err error) {
	if file, err = os.OpenFile(filepath.Join(*dir, pidFile), os.O_RDWR, 0); err != nil {
		return nil, false, err
	}
	return file, syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil, nil
}

func up() error {
	if file, running, err := lock(); err == nil && file.Close() == nil && running {
		fmt.Printf("The cluster is already running; `make cluster-down` removes it. To use it:\n  . %s/env\n", *dir)
		return nil
	}
	if err := down(); err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(filepath.Join(*dir, "logs"), 0o700), os.WriteFile(filepath.Join(*dir, pidFile), nil, 0o600)); err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(context.Background(), self, "run", "--dir", *dir, "--tokens-from", *tokensFrom)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if cmd.Stderr, err = os.Create(filepath.Join(*dir, "logs/cluster.log")); err != nil {
		return err
	}
	progress, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	for lines := bufio.NewScanner(progress); lines.Scan(); fmt.Fprintln(os.Stderr, lines.Text()) {
		if lines.Text() == readyLine {
			fmt.Printf("The cluster is running. To use it:\n  . %s/env\n", *dir)
			return nil
		}
	}
	return errors.New("the cluster did not start")
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT)
	defer stop()
	file, _, err := lock()
	if err != nil {
		return err
	}
	defer file.Close()
	fmt.Fprint(file, os.Getpid())

	cluster, err := localcluster.Start(ctx, localcluster.Options{Dir: *dir, Progress: os.Stdout, HelmArgs: []string{"--set=certificates.grant=true"}})
	if err == nil {
		defer cluster.Stop()
		err = cluster.AddSoftHSM(ctx, *tokensFrom)
	}
	if err != nil {
		fmt.Println(err)
		return err
	}
	fmt.Println(readyLine)
	<-ctx.Done()
	return nil
}

// down removes only a directory that has our pid file.
func down() error {
	file, running, err := lock()
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if running {
		text, _ := os.ReadFile(file.Name())
		pid, err := strconv.Atoi(string(text))
		if err != nil {
			return errors.New("the cluster is just starting; try again")
		}
		if err := errors.Join(syscall.Kill(pid, syscall.SIGTERM), syscall.Flock(int(file.Fd()), syscall.LOCK_EX)); err != nil {
			return err
		}
	}
	return os.RemoveAll(*dir)
}
