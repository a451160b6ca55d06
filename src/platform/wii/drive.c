/*
 * The SD card or USB drive, and our folder on it. It is mounted only while it is in use. The libraries cache sectors,
 * so a mount that lasted would show the old card's files after a swap, and write its tables to the new one.
 */
#include <fat.h>
#include <gccore.h>
#include <ogc/lwp_watchdog.h>
#include <ogc/usbstorage.h>
#include <sdcard/wiisd_io.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "platform.h"

/* The Homebrew Channel restarts the system software just before it starts us, and a hard disk may spin down. */
#define PATIENCE_SECONDS 20
#define FRAMES_BETWEEN_TRIES 15
/* A small cache makes for a quick mount. */
#define CACHE_PAGES 8
#define SECTORS_A_PAGE 8

typedef struct {
    const char *name;
    const char *root;
    const DISC_INTERFACE *disc;
} Device;

static const Device DEVICES[] = {{"sd", "sd:", &__io_wiisd}, {"usb", "usb:", &__io_usbstorage}};
#define DEVICE_COUNT (int)(sizeof DEVICES / sizeof DEVICES[0])

static char folder[FOLDER_SIZE];
/* NULL for a device that only the libraries know, such as a second partition. That stays mounted. */
static const Device *device;

static bool mount(void)
{
    return fatMount(device->name, device->disc, 0, CACHE_PAGES, SECTORS_A_PAGE);
}

bool drive_mount(void)
{
    if (!device || mount()) return true;
    /* A card that has been out answers only after its driver has started afresh. */
    device->disc->shutdown();
    return mount();
}

void drive_unmount(void)
{
    if (device) fatUnmount(device->root);
}

const char *drive_folder(void)
{
    return folder;
}

static bool has_folder(void)
{
    struct stat status;
    return stat(folder, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Dolphin and network loaders give no path. */
static bool use_usual_folder(const Device *candidate, bool create)
{
    snprintf(folder, sizeof folder, "%s/apps", candidate->root);
    if (create) mkdir(folder, 0777);
    strcat(folder, "/horror-vacui");
    if (create) mkdir(folder, 0777);
    device = candidate;
    return has_folder();
}

static bool find_usual_folder(void)
{
    for (int create = 0; create < 2; create++) {
        for (int i = 0; i < DEVICE_COUNT; i++) {
            if (use_usual_folder(&DEVICES[i], create)) return true;
        }
    }
    return false;
}

static bool is_there(void)
{
    if (!drive_mount()) return false;
    const bool there = has_folder();
    drive_unmount();
    return there;
}

static bool wait_for_drive(bool (*wait_a_frame)(void))
{
    const u64 start = gettime();
    while (!is_there()) {
        if (!device || diff_sec(start, gettime()) >= PATIENCE_SECONDS) return false;
        for (int frame = 0; frame < FRAMES_BETWEEN_TRIES; frame++) {
            if (!wait_a_frame()) return false;
        }
    }
    return true;
}

static void use_folder_of(const char *program, const char *end)
{
    /* The top folder of a device is named with its slash. */
    snprintf(folder, sizeof folder, "%.*s", (int)(end - program) + (end[-1] == ':'), program);
    for (int i = 0; i < DEVICE_COUNT; i++) {
        if (strncmp(program, DEVICES[i].root, strlen(DEVICES[i].root)) == 0) device = &DEVICES[i];
    }
}

/* GRRLIB_Init has mounted whatever was ready. */
DriveSearch drive_find(const char *program, bool (*wait_a_frame)(void))
{
    const char *end = program && strstr(program, ":/") ? strrchr(program, '/') : NULL;
    const bool named = end && (size_t)(end - program) + 1 < sizeof folder;
    if (named) use_folder_of(program, end);
    const bool found = !named && find_usual_folder();
    for (int i = 0; i < DEVICE_COUNT; i++) fatUnmount(DEVICES[i].root);
    if (named) return wait_for_drive(wait_a_frame) ? DRIVE_FOUND : DRIVE_SILENT;
    return found ? DRIVE_FOUND : DRIVE_NONE;
}
