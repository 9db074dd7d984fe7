package monitoring

import (
	"maps"

	"github.com/prometheus/client_golang/prometheus"
)

const metricPrefix = "hsm_secrets_"

// sampleWriter sends samples that share their labels.
type sampleWriter struct {
	out    chan<- prometheus.Metric
	labels prometheus.Labels
}

// withLabel returns a writer whose samples have one more label.
func (w sampleWriter) withLabel(name, value string) sampleWriter {
	labels := prometheus.Labels{name: value}
	maps.Copy(labels, w.labels)
	return sampleWriter{out: w.out, labels: labels}
}

func (w sampleWriter) gauge(name, help string, value float64) {
	w.send(prometheus.GaugeValue, name, help, value)
}

// boolGauge sends 1 for true and 0 for false.
func (w sampleWriter) boolGauge(name, help string, value bool) {
	if value {
		w.gauge(name, help, 1)
	} else {
		w.gauge(name, help, 0)
	}
}

func (w sampleWriter) counter(name, help string, value float64) {
	w.send(prometheus.CounterValue, name, help, value)
}

func (w sampleWriter) send(valueType prometheus.ValueType, name, help string, value float64) {
	description := prometheus.NewDesc(metricPrefix+name, help, nil, w.labels)
	w.out <- prometheus.MustNewConstMetric(description, valueType, value)
}
