/* Files live beside the program. A thread of low priority writes them, so that a slow card cannot stall the picture. */
#include <errno.h>
#include <fcntl.h>
#include <gccore.h>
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
/* The writer looks at the card, the core says whether to go on, and the writer writes. */
static volatile enum { IDLE, LOOKING, LOOKED, ALLOWED, REFUSED, WRITTEN, FAILED } progress;
static volatile int32_t lengths[2];
static volatile bool name_taken;

static int open_file(Uint8Array name, int flags)
{
    char path[PATH_SIZE];
    drive_path(path, (const char *)name.data);
    return open(path, flags, 0666);
}

/* Reads as much as fits. Returns the whole file's length, or a core_NoFile. */
static int32_t read_file(Uint8Array name, Uint8Array into)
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

/* The core leaves the name and the bytes alone until it is told the outcome. */
static bool write_file(void)
{
    const int file = open_file(core_fileName(), O_WRONLY | O_CREAT | O_TRUNC);
    if (file < 0) return false;
    const bool written = write(file, core_fileBytes().data, core_fileLength()) == core_fileLength();
    if (close(file) == 0 && written) return true;
    /* What is left would pass for a damaged save. Only under this mount is the file sure to be the one that we opened. */
    char path[PATH_SIZE];
    drive_path(path, (const char *)core_fileName().data);
    unlink(path);
    return false;
}

/* libdvm does not report a failure to flush its cache, so only a fresh mount shows what reached the card. */
static bool reads_back(void)
{
    if (!drive_mount()) return false;
    const int file = open_file(core_fileName(), O_RDONLY);
    uint8_t part[4096];
    int32_t at = 0;
    ssize_t count = -1;
    while (file >= 0 && (count = read(file, part, sizeof part)) > 0 && count <= core_fileLength() - at &&
           memcmp(part, core_fileBytes().data + at, count) == 0)
        at += count;
    if (file >= 0) close(file);
    drive_unmount();
    return count == 0 && at == core_fileLength();
}

static bool do_job(void)
{
    if (!drive_mount()) return false;
    for (int32_t slot = 0; slot < 2; slot++) lengths[slot] = read_file(core_slotName(slot), core_headBytes(slot));
    const int32_t length = read_file(core_fileName(), (Uint8Array){NULL, 0});
    name_taken = length != core_NoFile_Missing;
    progress = LOOKED;
    LWP_SemWait(work);
    const bool written = progress == ALLOWED && write_file();
    drive_unmount();
    return written && reads_back();
}

static void *run_writer(void *unused)
{
    while (LWP_SemWait(work) == 0) progress = do_job() ? WRITTEN : FAILED;
    return unused;
}

bool files_start(void)
{
    return LWP_SemInit(&work, 0, 1) == 0 && LWP_CreateThread(&writer, run_writer, NULL, NULL, WRITER_STACK, WRITER_PRIORITY) == 0;
}

int32_t files_load(int32_t slot)
{
    int32_t length = core_NoFile_Unreadable;
    for (int tries = 0; tries < READ_TRIES && length == core_NoFile_Unreadable; tries++) {
        if (!drive_mount()) continue;
        length = read_file(core_slotName(slot), core_slotBytes(slot));
        drive_unmount();
    }
    return length;
}

void files_update(void)
{
    if (progress == WRITTEN || progress == FAILED) {
        core_fileWritten(progress == WRITTEN);
        progress = IDLE;
    } else if (progress == LOOKED) {
        progress = core_mayWrite(lengths[0], lengths[1], name_taken) ? ALLOWED : REFUSED;
        LWP_SemPost(work);
    } else if (progress == IDLE && core_fileJob() != core_Job_None) {
        progress = LOOKING;
        LWP_SemPost(work);
    }
}
