package plugin

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// The conditions of an HSMPool that the plugin reads in addition to Ready.
const (
	// conditionDeviceAggregation is false if the search for tokens has something to report.
	conditionDeviceAggregation = "DeviceAggregation"
	conditionNearlyFull        = "NearlyFull"
	conditionConflicts         = "Conflicts"
	conditionBackupBehind      = "BackupBehind"
)

// The reasons of an HSMPool's Ready condition that doctor tells apart.
const (
	reasonInvalidSpec = "InvalidSpec"
	reasonPartial     = "Partial"
)

// The reasons of an HSMSecret's Ready condition that doctor tells apart.
const (
	reasonNoDevice         = "NoDevice"
	reasonAccessDenied     = "AccessDenied"
	reasonAmbiguousDevice  = "AmbiguousDevice"
	reasonEntryDeleted     = "EntryDeleted"
	reasonEntryNotFound    = "EntryNotFound"
	reasonEntryAmbiguous   = "EntryAmbiguous"
	reasonTokenUnavailable = "TokenUnavailable"
	reasonTokenBehind      = "TokenBehind"

	reasonSealedValueInvalid = "SealedValueInvalid"
	reasonSealingKeyNotFound = "SealingKeyNotFound"
)

// isPoolWarning reports whether a condition warns of something that doesn't yet keep the pool from working.
func isPoolWarning(condition metav1.Condition) bool {
	isWarningType := condition.Type == conditionNearlyFull || condition.Type == conditionConflicts
	return isWarningType && condition.Status == metav1.ConditionTrue
}
