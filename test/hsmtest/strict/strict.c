// A PKCS#11 module that wraps SoftHSM and adds the habits of a smart card behind OpenSC.
// Tests steer it through a shared file; see card.go for what each field means.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>

#include "pkcs11go.h"

enum { LABEL = 64, MAX_STUCK = 16, MAX_VALUE = 4032, KEPT_OF_LARGE = 3669, TRIES = 3, SO_TRIES = 15, SESSIONS = 4096 };
enum { REMEMBERED = 1024, HANDLES = 4096, APDUS_TO_CONNECT = 9, APDUS_TO_READ = 5, CLASS_PROFILE = 9 };

static struct {
	_Atomic int64_t capacity, removed, plugs, hang, loggedOut, noKeys, nitrokey, firmwareDestroyed, shared;
	_Atomic int64_t yubiHSM, findLimit, reseated, noDataObjects;
	_Atomic int64_t stopAfter, forgetAt, truncateAt, stickAt, refuseAt;
	_Atomic int64_t cutGenerationAt, linkFailsAt, linkFailsFor, linkError;
	_Atomic int64_t calls, creates, destroys, logins, wrongPINs, triesUsed, inits;
	_Atomic int64_t sessions, overlaps, commands, soTriesUsed, needlessFinalizes, deviceSessions, stuckCount;
	char stuck[MAX_STUCK][LABEL];
	uint64_t createdCount, createdLabels[REMEMBERED];
} *card;

static CK_FUNCTION_LIST real, wrapped;
static int64_t plugsAtInit;
static int initialized;
// OpenSC notes the SO PIN at the login, and sends it with the next C_InitPIN.
static CK_UTF8CHAR notedSOPIN[16];
static _Atomic int busy[SESSIONS];
// wasRead marks the objects whose values OpenSC has in its cache.
static _Atomic char wasRead[HANDLES];
static CK_BBOOL yes = CK_TRUE, no = CK_FALSE;

// due counts down, and is true at the call that a test has chosen.
static int due(_Atomic int64_t *counter) { return *counter > 0 && --*counter == 0; }

static CK_RV enter(CK_RV ifRemoved) {
	card->calls++;
	while (card->hang) usleep(2000);
	if (card->removed) return ifRemoved;
	// After a replug or a restart of pcscd, nothing works until the module is initialized again.
	return card->plugs == plugsAtInit ? CKR_OK : CKR_GENERAL_ERROR;
}

static int lockCard(void) {
	if (!card->shared) return -1;
	int fd = open(getenv("STRICT_TOKEN_STATE"), O_RDONLY);
	while (flock(fd, LOCK_EX) != 0 && errno == EINTR) {}
	return fd;
}

static void unlockCard(int *fd) { if (*fd >= 0) close(*fd); }

// WHOLE_CALL keeps other processes off a shared card until the function returns.
#define WHOLE_CALL __attribute__((cleanup(unlockCard), unused)) int lock = lockCard()

#define ENTER(ifRemoved) CK_RV entered = enter(ifRemoved); if (entered != CKR_OK) return entered; WHOLE_CALL

static void mutated(void) {
	if (due(&card->stopAfter)) { card->removed = 1; card->plugs++; }
}

static void pad(CK_UTF8CHAR *field, size_t size, const char *text) {
	memset(field, ' ', size);
	memcpy(field, text, strlen(text));
}

static CK_ATTRIBUTE *find(CK_ATTRIBUTE *template, CK_ULONG count, CK_ATTRIBUTE_TYPE type) {
	for (CK_ULONG i = 0; i < count; i++) if (template[i].type == type) return &template[i];
	return NULL;
}

static CK_ULONG countObjects(CK_SESSION_HANDLE s) {
	CK_OBJECT_HANDLE found[512];
	CK_ATTRIBUTE onToken = {CKA_TOKEN, &yes, sizeof yes};
	CK_ULONG n = 0;
	real.C_FindObjectsInit(s, &onToken, 1);
	real.C_FindObjects(s, found, 512, &n);
	real.C_FindObjectsFinal(s);
	return n;
}

static void labelOf(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o, char label[LABEL]) {
	CK_ATTRIBUTE attribute = {CKA_LABEL, label, LABEL - 1};
	memset(label, 0, LABEL);
	real.C_GetAttributeValue(s, o, &attribute, 1);
}

static int isStuck(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o) {
	char label[LABEL];
	if (card->stuckCount > 0) labelOf(s, o, label);
	for (int i = 0; i < card->stuckCount; i++) if (strcmp(label, card->stuck[i]) == 0) return 1;
	return 0;
}

static uint64_t hashOfLabel(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o) {
	char label[LABEL];
	uint64_t hash = 0;
	labelOf(s, o, label);
	for (char *c = label; *c; c++) hash = hash * 131 + *c;
	return hash;
}

// SoftHSM doesn't keep the order in which objects were created, so the card does.
static void rememberCreation(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o) {
	if (card->findLimit) card->createdLabels[card->createdCount++ % REMEMBERED] = hashOfLabel(s, o);
}

// newness is higher for an object that was created later, and 0 if that was before searches were limited.
static int newness(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o) {
	uint64_t hash = hashOfLabel(s, o);
	for (int i = 0; i < card->createdCount && i < REMEMBERED; i++) if (card->createdLabels[i] == hash) return i + 1;
	return 0;
}

// linkFails is true if the next command doesn't reach a YubiHSM.
static int linkFails(void) {
	if (card->linkFailsAt > 0 && --card->linkFailsAt > 0) return 0;
	return card->linkFailsFor > 0 && card->linkFailsFor-- > 0;
}

static CK_RV yubiHSMCommand(void) {
	card->commands++;
	return linkFails() ? card->linkError : CKR_OK;
}

static int mapCard(void) {
	if (card) munmap(card, sizeof *card);
	int fd = open(getenv("STRICT_TOKEN_STATE"), O_RDWR);
	card = mmap(NULL, sizeof *card, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
	close(fd);
	if (card == MAP_FAILED) card = NULL;
	return card != NULL;
}

// wolfPKCS11 2.0.0 is unusable after it was finalized without being initialized.
static CK_RV finalize(CK_VOID_PTR reserved) {
	if (!initialized && mapCard()) card->needlessFinalizes++;
	initialized = 0;
	return real.C_Finalize(reserved);
}

static CK_RV initialize(CK_VOID_PTR args) {
	if (initialized) return CKR_CRYPTOKI_ALREADY_INITIALIZED;
	if (!mapCard()) return CKR_GENERAL_ERROR;
	initialized = 1;
	plugsAtInit = card->plugs;
	card->inits++;
	card->loggedOut = card->sessions = card->reseated = 0;
	if (!card->removed && !card->yubiHSM) card->commands += APDUS_TO_CONNECT;
	for (int i = 0; i < HANDLES; i++) wasRead[i] = 0;
	enter(CKR_OK);
	WHOLE_CALL;
	return real.C_Initialize(args);
}

static CK_RV getInfo(CK_INFO_PTR info) {
	CK_RV rv = real.C_GetInfo(info);
	pad(info->manufacturerID, sizeof info->manufacturerID, card->yubiHSM ? "Yubico (www.yubico.com)" : "OpenSC Project");
	return rv;
}

// SoftHSM lists a spare slot after its tokens. A reader has only the one.
static CK_RV getSlotList(CK_BBOOL present, CK_SLOT_ID_PTR slots, CK_ULONG_PTR count) {
	CK_SLOT_ID all[8];
	CK_ULONG n = 8;
	if (enter(CKR_DEVICE_REMOVED) != CKR_OK) { *count = 0; return CKR_OK; }
	WHOLE_CALL;
	CK_RV rv = real.C_GetSlotList(present, all, &n);
	if (slots) slots[0] = all[0];
	*count = 1;
	return rv;
}

static CK_RV getTokenInfo(CK_SLOT_ID slot, CK_TOKEN_INFO_PTR info) {
	ENTER(CKR_TOKEN_NOT_PRESENT);
	CK_RV rv = real.C_GetTokenInfo(slot, info);
	int blank = !(info->flags & CKF_USER_PIN_INITIALIZED);
	static const CK_FLAGS byTries[] = {0, CKF_USER_PIN_COUNT_LOW, CKF_USER_PIN_FINAL_TRY, CKF_USER_PIN_LOCKED};
	info->flags = CKF_RNG | CKF_TOKEN_INITIALIZED | (blank ? 0 : CKF_USER_PIN_INITIALIZED | byTries[card->triesUsed]);
	info->ulMinPinLen = blank ? 4 : 6;
	info->ulMaxPinLen = blank ? 8 : 15;
	pad(info->model, sizeof info->model, "PKCS#15 emulated");
	pad(info->serialNumber, sizeof info->serialNumber, card->nitrokey ? "DENK0100000" : blank ? "" : "ESPICOHSMTR");
	size_t length = 22;
	while (length > 0 && info->label[length - 1] == ' ') length--;
	pad(info->label + length, sizeof info->label - length, blank ? "" : " (UserPIN)");
	if (card->yubiHSM) {
		pad(info->model, sizeof info->model, "YubiHSM");
		pad(info->serialNumber, sizeof info->serialNumber, "07550000");
		info->ulMaxPinLen = 64;
	} else if (!blank) {
		card->commands++;
	}
	return rv;
}

// OpenSC writes the label, and a Pico's firmware writes it over its own code.
static CK_RV initToken(CK_SLOT_ID slot, CK_UTF8CHAR_PTR soPIN, CK_ULONG length, CK_UTF8CHAR_PTR label) {
	ENTER(CKR_TOKEN_NOT_PRESENT);
	if (card->nitrokey) return real.C_InitToken(slot, soPIN, length, label);
	card->firmwareDestroyed = card->removed = 1;
	return CKR_DEVICE_REMOVED;
}

static CK_RV openSession(CK_SLOT_ID slot, CK_FLAGS flags, CK_VOID_PTR app, CK_NOTIFY notify, CK_SESSION_HANDLE_PTR s) {
	ENTER(CKR_TOKEN_NOT_PRESENT);
	card->sessions++;
	return real.C_OpenSession(slot, flags, app, notify, s);
}

static CK_RV closeSession(CK_SESSION_HANDLE s) {
	card->sessions--;
	return real.C_CloseSession(s);
}

static CK_RV getSessionInfo(CK_SESSION_HANDLE s, CK_SESSION_INFO_PTR info) {
	ENTER(CKR_SESSION_HANDLE_INVALID);
	if (card->reseated) return CKR_SESSION_HANDLE_INVALID;
	if (!card->yubiHSM) card->commands++;
	CK_RV rv = real.C_GetSessionInfo(s, info);
	if (card->loggedOut) info->state = CKS_RW_PUBLIC_SESSION;
	return rv;
}

static CK_RV login(CK_SESSION_HANDLE s, CK_USER_TYPE user, CK_UTF8CHAR_PTR pin, CK_ULONG length) {
	ENTER(CKR_DEVICE_REMOVED);
	if (user != CKU_USER) {
		if (length != sizeof notedSOPIN) return CKR_PIN_LEN_RANGE;
		memcpy(notedSOPIN, pin, length);
		return CKR_OK;
	}
	if (!card->yubiHSM && (length < 6 || length > 15)) return CKR_PIN_LEN_RANGE;
	if (card->triesUsed == TRIES) return CKR_PIN_LOCKED;
	CK_RV rv = real.C_Login(s, user, pin, length);
	if (rv == CKR_OK) { card->logins++; card->triesUsed = 0; card->deviceSessions += card->yubiHSM; }
	if (rv == CKR_PIN_INCORRECT) { card->wrongPINs++; if (++card->triesUsed == TRIES) rv = CKR_PIN_LOCKED; }
	return rv;
}

// A YubiHSM keeps its side of a session until the logout. Finalizing the module doesn't end it.
static CK_RV logout(CK_SESSION_HANDLE s) {
	ENTER(CKR_DEVICE_REMOVED);
	card->deviceSessions -= card->yubiHSM;
	return real.C_Logout(s);
}

static CK_RV initPIN(CK_SESSION_HANDLE s, CK_UTF8CHAR_PTR pin, CK_ULONG length) {
	ENTER(CKR_DEVICE_REMOVED);
	if (card->soTriesUsed == SO_TRIES) return CKR_PIN_LOCKED;
	CK_RV rv = real.C_Login(s, CKU_SO, notedSOPIN, sizeof notedSOPIN);
	if (rv == CKR_PIN_INCORRECT) card->soTriesUsed++;
	if (rv == CKR_OK) rv = real.C_InitPIN(s, pin, length);
	if (rv == CKR_OK) card->triesUsed = card->soTriesUsed = 0;
	return rv;
}

static CK_RV setPIN(CK_SESSION_HANDLE s, CK_UTF8CHAR_PTR old, CK_ULONG oldLength, CK_UTF8CHAR_PTR pin, CK_ULONG length) {
	ENTER(CKR_DEVICE_REMOVED);
	if (card->yubiHSM) return CKR_FUNCTION_NOT_SUPPORTED;
	CK_RV rv = real.C_SetPIN(s, old, oldLength, pin, length);
	if (rv == CKR_PIN_INCORRECT) { card->wrongPINs++; card->triesUsed++; }
	mutated();
	return rv;
}

// cached makes an object that reads back now, and is gone after a reconnect.
static CK_RV cached(CK_SESSION_HANDLE s, CK_ATTRIBUTE_PTR template, CK_ULONG count, CK_OBJECT_HANDLE_PTR o) {
	CK_ATTRIBUTE copy[count];
	memcpy(copy, template, sizeof copy);
	find(copy, count, CKA_TOKEN)->pValue = &no;
	return real.C_CreateObject(s, copy, count, o);
}

static CK_RV createObject(CK_SESSION_HANDLE s, CK_ATTRIBUTE_PTR template, CK_ULONG count, CK_OBJECT_HANDLE_PTR o) {
	ENTER(CKR_DEVICE_REMOVED);
	CK_ATTRIBUTE *value = find(template, count, CKA_VALUE);
	if (!value || value->ulValueLen == 0 || find(template, count, CKA_ID)) return CKR_ARGUMENTS_BAD;
	if (card->noDataObjects) return CKR_ATTRIBUTE_VALUE_INVALID;
	card->creates++;
	if (countObjects(s) + 1 >= (CK_ULONG)card->capacity) { *o = 0; return CKR_OK; }
	if (due(&card->forgetAt) || card->loggedOut) return cached(s, template, count, o);

	CK_ULONG whole = value->ulValueLen;
	if (due(&card->truncateAt)) value->ulValueLen = whole - 1;
	if (whole > MAX_VALUE) value->ulValueLen = KEPT_OF_LARGE;
	CK_RV rv = real.C_CreateObject(s, template, count, o);
	if (rv == CKR_OK) rememberCreation(s, *o);
	if (value->ulValueLen != whole) {
		value->ulValueLen = whole;
		rv = cached(s, template, count, o);
	}
	mutated();
	return rv;
}

static CK_RV destroyObject(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o) {
	ENTER(CKR_DEVICE_REMOVED);
	if (isStuck(s, o) || due(&card->refuseAt)) return CKR_GENERAL_ERROR;
	if (due(&card->stickAt) && card->stuckCount < MAX_STUCK) {
		labelOf(s, o, card->stuck[card->stuckCount]);
		card->stuckCount++;
		return CKR_GENERAL_ERROR;
	}
	card->destroys++;
	CK_RV rv = real.C_DestroyObject(s, o);
	mutated();
	return rv;
}

static CK_RV generateKeyPair(CK_SESSION_HANDLE s, CK_MECHANISM_PTR m, CK_ATTRIBUTE_PTR public, CK_ULONG publicCount,
		CK_ATTRIBUTE_PTR private, CK_ULONG privateCount, CK_OBJECT_HANDLE_PTR publicKey, CK_OBJECT_HANDLE_PTR privateKey) {
	ENTER(CKR_DEVICE_REMOVED);
	if (card->noKeys == 1 || (card->noKeys == 2 && m->mechanism == CKM_EC_KEY_PAIR_GEN)) return CKR_MECHANISM_INVALID;
	if (countObjects(s) + 2 >= (CK_ULONG)card->capacity) return CKR_DEVICE_MEMORY;
	CK_RV rv = real.C_GenerateKeyPair(s, m, public, publicCount, private, privateCount, publicKey, privateKey);
	card->creates += 2;
	if (rv == CKR_OK) rememberCreation(s, *privateKey);
	if (rv == CKR_OK && due(&card->cutGenerationAt)) {
		CK_ATTRIBUTE placeholder[] = {{CKA_LABEL, "", 0}, {CKA_ID, "1", 1}};
		real.C_SetAttributeValue(s, *publicKey, placeholder, 2);
		real.C_SetAttributeValue(s, *privateKey, placeholder, 2);
		card->removed = 1;
		card->plugs++;
		return CKR_DEVICE_REMOVED;
	}
	mutated();
	return rv;
}

static CK_RV describe(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o, CK_ATTRIBUTE_PTR template, CK_ULONG count) {
	// A YubiHSM's module blames the handle if it fails to fetch an object's description.
	if (card->yubiHSM && linkFails()) return CKR_OBJECT_HANDLE_INVALID;
	CK_RV rv = real.C_GetAttributeValue(s, o, template, count);

	// OpenSC 0.27 lists a profile object. SoftHSM can't make one, so an object with the label "profile" stands in.
	char label[LABEL];
	CK_ATTRIBUTE *class = find(template, count, CKA_CLASS);
	if (rv != CKR_OK || !class || !class->pValue) return rv;
	labelOf(s, o, label);
	if (strcmp(label, "profile") == 0) *(CK_OBJECT_CLASS *)class->pValue = CLASS_PROFILE;
	return rv;
}

// Only values come from the card. Finds and other attributes are answered from a cache, even once it is gone.
static CK_RV getAttributeValue(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE o, CK_ATTRIBUTE_PTR template, CK_ULONG count) {
	WHOLE_CALL;
	if (!find(template, count, CKA_VALUE)) return describe(s, o, template, count);
	if (busy[s % SESSIONS]++ > 0) card->overlaps++;
	CK_RV rv = enter(CKR_DEVICE_REMOVED);
	if (rv == CKR_OK && card->yubiHSM) rv = yubiHSMCommand();
	if (rv == CKR_OK && !card->yubiHSM && !wasRead[o % HANDLES]) {
		wasRead[o % HANDLES] = 1;
		card->commands += APDUS_TO_READ;
	}
	if (rv == CKR_OK) rv = isStuck(s, o) ? CKR_GENERAL_ERROR : real.C_GetAttributeValue(s, o, template, count);
	busy[s % SESSIONS]--;
	return rv;
}

static CK_RV findObjectsInit(CK_SESSION_HANDLE s, CK_ATTRIBUTE_PTR template, CK_ULONG count) {
	card->calls++;
	WHOLE_CALL;
	CK_RV rv = card->yubiHSM ? yubiHSMCommand() : CKR_OK;
	return rv == CKR_OK ? real.C_FindObjectsInit(s, template, count) : rv;
}

static CK_RV findObjects(CK_SESSION_HANDLE s, CK_OBJECT_HANDLE_PTR found, CK_ULONG most, CK_ULONG_PTR count) {
	CK_RV rv = real.C_FindObjects(s, found, most, count);
	while (rv == CKR_OK && card->findLimit && *count > (CK_ULONG)card->findLimit) {
		CK_ULONG oldest = 0;
		for (CK_ULONG i = 1; i < *count; i++) if (newness(s, found[i]) < newness(s, found[oldest])) oldest = i;
		found[oldest] = found[--*count];
	}
	return rv;
}

static CK_RV findObjectsFinal(CK_SESSION_HANDLE s) {
	return card->reseated ? CKR_SESSION_HANDLE_INVALID : real.C_FindObjectsFinal(s);
}

static CK_RV decryptInit(CK_SESSION_HANDLE s, CK_MECHANISM_PTR mechanism, CK_OBJECT_HANDLE key) {
	ENTER(CKR_DEVICE_REMOVED);
	return real.C_DecryptInit(s, mechanism, key);
}

CK_RV C_GetFunctionList(CK_FUNCTION_LIST_PTR_PTR list) {
	CK_FUNCTION_LIST_PTR backend;
	CK_C_GetFunctionList get = (CK_C_GetFunctionList)dlsym(dlopen(BACKEND, RTLD_NOW | RTLD_LOCAL), "C_GetFunctionList");
	if (!get || get(&backend) != CKR_OK) return CKR_GENERAL_ERROR;
	wrapped = real = *backend;
	wrapped.C_Initialize = initialize;
	wrapped.C_Finalize = finalize;
	wrapped.C_GetInfo = getInfo;
	wrapped.C_GetSlotList = getSlotList;
	wrapped.C_GetTokenInfo = getTokenInfo;
	wrapped.C_InitToken = initToken;
	wrapped.C_OpenSession = openSession;
	wrapped.C_CloseSession = closeSession;
	wrapped.C_GetSessionInfo = getSessionInfo;
	wrapped.C_Login = login;
	wrapped.C_Logout = logout;
	wrapped.C_InitPIN = initPIN;
	wrapped.C_SetPIN = setPIN;
	wrapped.C_CreateObject = createObject;
	wrapped.C_DestroyObject = destroyObject;
	wrapped.C_GenerateKeyPair = generateKeyPair;
	wrapped.C_GetAttributeValue = getAttributeValue;
	wrapped.C_FindObjectsInit = findObjectsInit;
	wrapped.C_FindObjects = findObjects;
	wrapped.C_FindObjectsFinal = findObjectsFinal;
	wrapped.C_DecryptInit = decryptInit;
	*list = &wrapped;
	return CKR_OK;
}
