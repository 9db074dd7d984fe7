package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

var programs = []string{"hsm-secrets-operator", "kubectl-hsm"}

//go:embed describe.go
var describeSource []byte

// compareCommands checks that the programs still take each released command line, with the same defaults.
func compareCommands(release, tree string) (findings, error) {
	var found findings
	for _, program := range programs {
		before, err := describeProgram(release, program)
		if err != nil {
			return nil, err
		}
		after, err := describeProgram(tree, program)
		if err != nil {
			return nil, err
		}
		compareCommand(&found, program, before, after)
	}
	return found, nil
}

// describeProgram returns a program's commands and flags. Its help text leaves out the hidden ones, so we run the
// program with describe.go compiled in.
func describeProgram(dir, program string) (commandInfo, error) {
	var info commandInfo
	scratch, err := os.MkdirTemp("", "compat")
	if err != nil {
		return info, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	programDir := filepath.Join(dir, "cmd", program)
	overlay, err := writeOverlay(scratch, programDir)
	if err != nil {
		return info, err
	}

	// Linking is faster without the debug information.
	cmd := exec.CommandContext(context.Background(), "go", "run", "-ldflags=-s -w", "-overlay", overlay, ".", "--help")
	cmd.Dir = programDir
	cmd.Stderr = os.Stderr
	description, err := cmd.Output()
	if err != nil {
		return info, fmt.Errorf("running %s: %w", programDir, err)
	}
	err = json.Unmarshal(description, &info)
	return info, err
}

// writeOverlay writes a file for go's -overlay flag, which changes the program for one build and leaves its directory
// alone. It adds describe.go, and passes the root command through describedOnHelp.
func writeOverlay(scratch, programDir string) (string, error) {
	const call, describedCall = "cli.Main(root)", "cli.Main(describedOnHelp(root))"
	mainFile := filepath.Join(programDir, "main.go")
	mainSource, err := os.ReadFile(mainFile)
	if err != nil {
		return "", err
	}
	if !bytes.Contains(mainSource, []byte(call)) {
		return "", fmt.Errorf("%s doesn't call %s; adapt writeOverlay in hack/tools/compat", mainFile, call)
	}
	mainSource = bytes.Replace(mainSource, []byte(call), []byte(describedCall), 1)

	scratchMain := filepath.Join(scratch, "main.go")
	scratchDescribe := filepath.Join(scratch, "describe.go")
	overlay, err := json.Marshal(struct{ Replace map[string]string }{Replace: map[string]string{
		mainFile: scratchMain,
		filepath.Join(programDir, "compat_describe.go"): scratchDescribe,
	}})
	if err != nil {
		return "", err
	}

	overlayFile := filepath.Join(scratch, "overlay.json")
	return overlayFile, errors.Join(
		os.WriteFile(scratchMain, mainSource, 0o600),
		os.WriteFile(scratchDescribe, describeSource, 0o600),
		os.WriteFile(overlayFile, overlay, 0o600),
	)
}

func compareCommand(found *findings, location string, before, after commandInfo) {
	for name, oldFlag := range before.Flags {
		newFlag, exists := after.Flags[name]
		if !exists {
			found.add(location+" --"+name, "the flag was removed")
			continue
		}
		compareFlag(found, location+" --"+name, oldFlag, newFlag)
	}
	for name, newFlag := range after.Flags {
		if newFlag.Required && !before.Flags[name].Required {
			found.add(location+" --"+name, "the flag became required")
		}
	}

	for name, oldSubcommand := range before.Subcommands {
		newSubcommand, exists := after.Subcommands[name]
		if !exists {
			found.add(location+" "+name, "the command or alias was removed")
			continue
		}
		compareCommand(found, location+" "+name, oldSubcommand, newSubcommand)
	}
}

func compareFlag(found *findings, location string, before, after flagInfo) {
	mustStay := func(what, oldValue, newValue string) {
		if oldValue != newValue {
			found.add(location, "the %s changed from %q to %q", what, oldValue, newValue)
		}
	}
	mustStay("type", before.Type, after.Type)
	mustStay("default", before.Default, after.Default)
	mustStay("value when given alone", before.BareValue, after.BareValue)
	// A flag may gain a shorthand.
	if before.Shorthand != "" {
		mustStay("shorthand", before.Shorthand, after.Shorthand)
	}
}
