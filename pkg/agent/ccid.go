package agent

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// The CCID driver serves only the readers in its Info.plist, which lists them in three parallel arrays.
const (
	vendorArray  = "ifdVendorID"
	productArray = "ifdProductID"
	nameArray    = "ifdFriendlyName"
)

var (
	usbIDPattern = regexp.MustCompile(`^[0-9a-fA-F]{4}:[0-9a-fA-F]{4}$`)
	plistString  = regexp.MustCompile(`<string>(.*?)</string>`)
)

// addReader returns the driver's Info.plist with one more reader, unless it lists that one already.
func addReader(plist []byte, usbID string) ([]byte, error) {
	if !usbIDPattern.MatchString(usbID) {
		return nil, errors.New("a USB id looks like 2e8a:10fd")
	}
	vendorDigits, productDigits, _ := strings.Cut(strings.ToUpper(usbID), ":")
	vendor := "0x" + vendorDigits
	product := "0x" + productDigits

	patched, vendors, err := appendToArray(plist, vendorArray, vendor)
	if err != nil {
		return nil, err
	}
	patched, products, err := appendToArray(patched, productArray, product)
	if err != nil {
		return nil, err
	}
	patched, _, err = appendToArray(patched, nameArray, "HSM token")
	if err != nil {
		return nil, err
	}

	for i := range min(len(vendors), len(products)) {
		if strings.EqualFold(vendors[i], vendor) && strings.EqualFold(products[i], product) {
			return plist, nil
		}
	}
	return patched, nil
}

// appendToArray adds a string to the array that has this key. It also returns the strings that were there before.
func appendToArray(plist []byte, key, value string) (patched []byte, before []string, err error) {
	array := regexp.MustCompile(`(?s)<key>` + key + `</key>\s*<array>.*?(</array>)`).FindSubmatchIndex(plist)
	if array == nil {
		return nil, nil, fmt.Errorf("the driver's Info.plist has no list %s", key)
	}
	start, closingTag := array[0], array[2]

	for _, match := range plistString.FindAllSubmatch(plist[start:closingTag], -1) {
		before = append(before, string(match[1]))
	}
	patched = fmt.Appendf(nil, "%s\t<string>%s</string>\n\t%s", plist[:closingTag], value, plist[closingTag:])
	return patched, before, nil
}
