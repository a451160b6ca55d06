/*
 * Files live beside the program. A thread of low priority writes them, so that a slow card cannot stall the picture.
 * That thread never calls the core: it is handed all that it needs.
 */
#include <errno.h>
#include <fcntl.h>
#include <gccore.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform.h"

/* The main thread's is 64. */
#define WRITER_PRIORITY 40
#define WRITER_STACK (32 * 1024)
#define READ_TRIES 3

static lwp_t writer = LWP_THREAD_NULL;
static sem_t work;
/* The writer looks at the card, the core is asked whether to go on, and the writer writes. Or it reads the saves again. */
static volatile enum { IDLE, LOOKING, LOOKED, ASKING, ALLOWED, REFUSED, WRITTEN, FAILED, RELOADING, RELOADED } progress;
static volatile int32_t lengths[2];
static volatile bool name_taken;

static const char *slot_names[2];
static Uint8Array slot_bytes[2];
static Uint8Array head_bytes[2];
/* The core leaves the bytes alone until it is told the outcome. */
static struct {
    char name[NAME_SIZE];
    const uint8_t *bytes;
    int32_t length;
} job;

static int open_file(const char *name, int flags)
{
    char path[PATH_SIZE];
    drive_path(path, name);
    return open(path, flags, 0666);
}

/* Reads as much as fits. Returns the whole file's length, or a core_NoFile. */
static int32_t read_file(const char *name, Uint8Array into)
{
    const int file = open_file(name, O_RDONLY);
    if (file < 0) return errno == ENOENT ? core_NoFile_Missing : core_NoFile_Unreadable;
    struct stat status;
    bool good = fstat(file, &status) == 0 && status.st_size <= INT32_MAX;
    const ssize_t wanted = good && status.st_size < into.length ? status.st_size : into.length;
    good = good && (wanted == 0 || read(file, into.data, wanted) == wanted);
    close(file);
    return good ? (int32_t)status.st_size : core_NoFile_Unreadable;
}

static void read_saves(void)
{
    for (int slot = 0; slot < 2; slot++) {
        lengths[slot] = core_NoFile_Unreadable;
        for (int tries = 0; tries < READ_TRIES && lengths[slot] == core_NoFile_Unreadable; tries++) {
            if (!drive_mount()) continue;
            lengths[slot] = read_file(slot_names[slot], slot_bytes[slot]);
            drive_unmount();
        }
    }
}

static bool write_file(void)
{
    const int file = open_file(job.name, O_WRONLY | O_CREAT | O_TRUNC);
    if (file < 0) return false;
    const bool written = write(file, job.bytes, job.length) == job.length;
    if (close(file) == 0 && written) return true;
    /* What is left would pass for a damaged save. Only under this mount is the file sure to be the one that we opened. */
    char path[PATH_SIZE];
    drive_path(path, job.name);
    unlink(path);
    return false;
}

/* libdvm does not report a failure to flush its cache, so only a fresh mount shows what reached the card. */
static bool reads_back(void)
{
    if (!drive_mount()) return false;
    const int file = open_file(job.name, O_RDONLY);
    uint8_t part[4096];
    int32_t at = 0;
    ssize_t count = -1;
    while (file >= 0 && (count = read(file, part, sizeof part)) > 0 && count <= job.length - at &&
           memcmp(part, job.bytes + at, count) == 0)
        at += count;
    if (file >= 0) close(file);
    drive_unmount();
    return count == 0 && at == job.length;
}

static bool do_job(void)
{
    if (!drive_mount()) return false;
    for (int slot = 0; slot < 2; slot++) lengths[slot] = read_file(slot_names[slot], head_bytes[slot]);
    name_taken = read_file(job.name, (Uint8Array){NULL, 0}) != core_NoFile_Missing;
    progress = LOOKED;
    LWP_SemWait(work);
    const bool written = progress == ALLOWED && write_file();
    drive_unmount();
    return written && reads_back();
}

static void *run_writer(void *unused)
{
    while (LWP_SemWait(work) == 0) {
        if (progress == RELOADING) {
            read_saves();
            progress = RELOADED;
        } else {
            progress = do_job() ? WRITTEN : FAILED;
        }
    }
    return unused;
}

static bool start_writer(void)
{
    return LWP_SemInit(&work, 0, 1) == 0 && LWP_CreateThread(&writer, run_writer, NULL, NULL, WRITER_STACK, WRITER_PRIORITY) == 0;
}

Saves files_start(const char *program, bool (*wait_a_frame)(void))
{
    for (int32_t slot = 0; slot < 2; slot++) {
        slot_names[slot] = (const char *)core_slotName(slot).data;
        slot_bytes[slot] = core_slotBytes(slot);
        head_bytes[slot] = core_headBytes(slot);
    }
    const DriveSearch drive = drive_find(program, slot_names, wait_a_frame);
    if (drive == DRIVE_NONE) return (Saves){false, {core_NoFile_Missing, core_NoFile_Missing}};
    if (drive == DRIVE_FOUND) read_saves();
    else lengths[0] = lengths[1] = core_NoFile_NoDevice;
    return (Saves){start_writer(), {lengths[0], lengths[1]}};
}

static void take_job(void)
{
    snprintf(job.name, sizeof job.name, "%s", (const char *)core_fileName().data);
    job.bytes = core_fileBytes().data;
    job.length = core_fileLength();
}

/* Any call into the core may fault and never return, so `progress` first becomes what the next frame should find. */
void files_update(void)
{
    const int state = progress;
    switch (state) {
    case WRITTEN:
    case FAILED:
        progress = IDLE;
        core_fileWritten(state == WRITTEN);
        return;
    case RELOADED:
        progress = IDLE;
        core_finishReload(lengths[0], lengths[1]);
        return;
    case LOOKED:
        progress = ASKING;
        progress = core_mayWrite(lengths[0], lengths[1], name_taken) ? ALLOWED : REFUSED;
        break;
    case ASKING:
        progress = REFUSED;
        break;
    case IDLE:
        if (core_fileJob() != core_Job_None) {
            take_job();
            progress = LOOKING;
        } else if (core_beginReload()) {
            progress = RELOADING;
        } else {
            return;
        }
        break;
    default:
        return;
    }
    LWP_SemPost(work);
}
