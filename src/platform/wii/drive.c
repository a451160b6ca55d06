/*
 * The SD card or USB drive, and our folder on it. It is mounted only while it is in use. The libraries cache sectors,
 * so a mount that lasted would show the old card's files after a swap, and write its tables to the new one.
 */
#include <fat.h>
#include <gccore.h>
#include <ogc/lwp_watchdog.h>
#include <ogc/usbstorage.h>
#include <sdcard/gcsd.h>
#include <sdcard/wiisd_io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "platform.h"

/* The Homebrew Channel restarts the system software just before it starts us, and a hard disk may spin down. */
#define PATIENCE_SECONDS 20
#define FRAMES_BETWEEN_TRIES 15
/* A small cache makes for a quick mount. */
#define CACHE_PAGES 8
#define SECTORS_A_PAGE 8
/* One volume is mounted at a time, under this name. */
#define MOUNT "drive"
#define APPS MOUNT ":/apps"
#define USUAL_FOLDER APPS "/horror-vacui"
#define USUAL_PROGRAM "boot.dol"

static const struct {
    const char *name;
    const DISC_INTERFACE *disc;
} DEVICES[] = {{"sd", &__io_wiisd}, {"usb", &__io_usbstorage}, {"carda", &__io_gcsda}, {"cardb", &__io_gcsdb}};
#define DEVICE_COUNT (int)(sizeof DEVICES / sizeof DEVICES[0])
/* A set of devices has a bit for each. */
#define SD_AND_USB 3

/* A folder on one volume. With no `folder`, it is nowhere. */
typedef struct {
    const char *folder;
    int device;
    int partition;
    bool has_saves;
    bool has_program;
    /* It is the volume that the loader's number means, or else the first. */
    bool expected;
} Place;

/* What the loader's path says. Loaders name and number devices in their own ways: `usb1:` is USB Loader GX's first. */
static struct {
    char folder[FOLDER_SIZE];
    const char *program;
    int devices;
    int number;
    /* The name is the libraries' own for a device, as the Homebrew Channel's are, and so can be taken at its word. */
    bool plain;
} origin;

static Place place;
static const char *const *save_names;

static bool mount_at(int device, sec_t start)
{
    return fatMount(MOUNT, DEVICES[device].disc, start, CACHE_PAGES, SECTORS_A_PAGE);
}

void drive_unmount(void)
{
    fatUnmount(MOUNT ":");
}

static bool read_table(int device, Partitions *table)
{
    if (partitions_read(DEVICES[device].disc, table)) return true;
    /* A card that has been out answers only after its driver has started afresh. */
    DEVICES[device].disc->shutdown();
    return partitions_read(DEVICES[device].disc, table);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void path_in(char *path, const char *folder, const char *name)
{
    snprintf(path, PATH_SIZE, "%s%s%.*s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", NAME_SIZE - 1, name);
}

void drive_path(char *path, const char *name)
{
    path_in(path, place.folder, name);
}

static bool has_file(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    struct stat status;
    path_in(path, folder, name);
    return stat(path, &status) == 0;
}

/* Saves come first. Of two sets, the expected volume's is the one that earlier releases wrote to. */
static int rank_of(Place candidate)
{
    if (!candidate.folder) return 0;
    return candidate.has_saves ? 8 + 2 * candidate.expected + candidate.has_program : 1 + 2 * candidate.has_program + candidate.expected;
}

typedef struct {
    const char *folder;
    const char *program;
    int number;
    /* Makes the usual folder on the first volume that will take it. */
    bool create;
    Place best;
    /* A device or a volume did not answer, so the folder may yet turn up. */
    bool incomplete;
} Search;

static void search_volume(Search *search, Place candidate)
{
    if (search->create && !search->best.folder) {
        mkdir(APPS, 0777);
        mkdir(USUAL_FOLDER, 0777);
    }
    if (!is_folder(search->folder)) return;
    candidate.has_saves = has_file(search->folder, save_names[0]) || has_file(search->folder, save_names[1]);
    candidate.has_program = has_file(search->folder, search->program);
    if (rank_of(candidate) > rank_of(search->best)) search->best = candidate;
}

static void search_device(Search *search, int device)
{
    Partitions table;
    if (!read_table(device, &table)) {
        search->incomplete = true;
        return;
    }
    int volumes = 0;
    for (int i = 0; i < table.count; i++) {
        if (partitions_is_foreign(DEVICES[device].disc, table.list[i].start)) continue;
        if (!mount_at(device, table.list[i].start)) {
            search->incomplete = true;
            continue;
        }
        const bool expected = search->number ? search->number == table.list[i].number : volumes++ == 0;
        search_volume(search, (Place){.folder = search->folder, .device = device, .partition = i, .expected = expected});
        drive_unmount();
    }
}

static Search search_devices(int devices, Search search)
{
    for (int device = 0; device < DEVICE_COUNT; device++) {
        if (devices & 1 << device) search_device(&search, device);
    }
    return search;
}

static Place usual_place(bool may_create)
{
    Search usual = {.folder = USUAL_FOLDER, .program = USUAL_PROGRAM};
    const Place found = search_devices(SD_AND_USB, usual).best;
    usual.create = true;
    return found.folder || !may_create ? found : search_devices(SD_AND_USB, usual).best;
}

typedef enum { WHILE_WAITING, AT_LAST, DURING_PLAY } Moment;

static Place program_place(Moment moment)
{
    const Search wanted = {.folder = origin.folder, .program = origin.program, .number = origin.number};
    const Search named = search_devices(origin.devices, wanted);
    Place found = named.best;
    if (origin.plain) return found;
    if (!found.folder && (moment == AT_LAST || !named.incomplete)) {
        const Place other = search_devices(SD_AND_USB & ~origin.devices, wanted).best;
        if (other.has_program) found = other;
        /* The program is where we cannot follow, as on NTFS or a network. During play, this may be someone else's card. */
        else if (!named.incomplete || origin.devices == SD_AND_USB) return usual_place(moment != DURING_PLAY);
    }
    if (!found.folder || found.has_saves) return found;
    /* The first release saved in the usual folder when it did not know the device's name. */
    const Place usual = usual_place(false);
    return usual.has_saves ? usual : found;
}

bool drive_mount(void)
{
    if (!place.folder) place = program_place(DURING_PLAY);
    Partitions table;
    return place.folder && read_table(place.device, &table) && place.partition < table.count &&
           mount_at(place.device, table.list[place.partition].start);
}

/* Dolphin and network loaders give no path. */
static bool read_origin(const char *path)
{
    const char *colon = path ? strstr(path, ":/") : NULL;
    if (!colon) return false;
    const char *slash = strrchr(colon, '/');
    /* The top folder of a device is named with its slash. */
    const int length = slash - colon + (slash == colon + 1);
    if (snprintf(origin.folder, sizeof origin.folder, MOUNT "%.*s", length, colon) >= (int)sizeof origin.folder) return false;
    origin.program = slash + 1;
    origin.devices = SD_AND_USB;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        const size_t letters = strlen(DEVICES[device].name);
        if (strncasecmp(path, DEVICES[device].name, letters) != 0) continue;
        origin.devices = 1 << device;
        origin.number = atoi(path + letters);
        origin.plain = path + letters == colon;
    }
    return true;
}

/* GRRLIB_Init has mounted whatever was ready. libdvm adds a digit for each partition after the first. */
static void unmount_all(void)
{
    static const char *const ENDINGS[] = {":", "2:", "3:", "4:"};
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (int i = 0; i < 4; i++) {
            char root[16];
            snprintf(root, sizeof root, "%s%s", DEVICES[device].name, ENDINGS[i]);
            fatUnmount(root);
        }
    }
}

DriveSearch drive_find(const char *program, const char *const saves[2], bool (*wait_a_frame)(void))
{
    save_names = saves;
    unmount_all();
    if (!read_origin(program)) {
        place = usual_place(true);
        return place.folder ? DRIVE_FOUND : DRIVE_NONE;
    }
    const u64 start = gettime();
    for (;;) {
        const bool last = diff_sec(start, gettime()) >= PATIENCE_SECONDS;
        place = program_place(last ? AT_LAST : WHILE_WAITING);
        if (place.folder) return DRIVE_FOUND;
        if (last) return DRIVE_SILENT;
        for (int frame = 0; frame < FRAMES_BETWEEN_TRIES; frame++) {
            if (!wait_a_frame()) return DRIVE_SILENT;
        }
    }
}
