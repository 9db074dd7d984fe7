// Package discovery is the program that runs on each node and finds an HSMDevice's tokens on USB.
//
// At each interval it scans the bus, picks the devices that match its flags, offers each to the kubelet through a
// device plugin, and writes what it found into an annotation of its own pod. The operator makes the flags with Args,
// and reads the annotation with ReadReport. No other package uses gousb.
package discovery
