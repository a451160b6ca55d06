/* Files live beside the program. A thread of low priority writes them, so that a slow card cannot stall the picture. */
#include <fat.h>
#include <gccore.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform.h"

#define PATH_SIZE 512
#define NAME_SIZE 64
/* The main thread's is 64. */
#define WRITER_PRIORITY 40
#define WRITER_STACK (32 * 1024)

static char folder[PATH_SIZE - NAME_SIZE];
static lwp_t writer = LWP_THREAD_NULL;
static sem_t work;
static volatile enum { IDLE, WRITING, WRITTEN, FAILED } progress;

static void path_to(char *path, Uint8Array name)
{
    snprintf(path, PATH_SIZE, "%s/%.*s", folder, NAME_SIZE - 2, (const char *)name.data);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool use_folder_of(const char *program)
{
    const char *end = program ? strrchr(program, '/') : NULL;
    if (!end || (size_t)(end - program) >= sizeof folder) return false;
    snprintf(folder, sizeof folder, "%.*s", (int)(end - program), program);
    return is_folder(folder);
}

/* Dolphin and network loaders give no path. */
static bool use_usual_folder(const char *device, bool create)
{
    snprintf(folder, sizeof folder, "%s:/apps", device);
    if (create) mkdir(folder, 0777);
    strcat(folder, "/horror-vacui");
    if (create) mkdir(folder, 0777);
    return is_folder(folder);
}

/* The core leaves the name and the bytes alone until it is told the outcome. */
static bool write_file(void)
{
    char path[PATH_SIZE];
    path_to(path, core_fileName());
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    const size_t length = core_fileLength();
    const bool written = fwrite(core_fileBytes().data, 1, length, file) == length && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

static void *run_writer(void *unused)
{
    while (LWP_SemWait(work) == 0) progress = write_file() ? WRITTEN : FAILED;
    return unused;
}

/* GRRLIB_Init has mounted whatever storage there is. */
bool files_start(const char *program)
{
    const bool found = use_folder_of(program) || use_usual_folder("sd", false) || use_usual_folder("usb", false) ||
                       use_usual_folder("sd", true) || use_usual_folder("usb", true);
    return found && LWP_SemInit(&work, 0, 1) == 0 &&
           LWP_CreateThread(&writer, run_writer, NULL, NULL, WRITER_STACK, WRITER_PRIORITY) == 0;
}

int32_t files_load(int32_t slot)
{
    char path[PATH_SIZE];
    path_to(path, core_slotName(slot));
    FILE *file = fopen(path, "rb");
    if (!file) return -1;
    const Uint8Array bytes = core_slotBytes(slot);
    const size_t length = fread(bytes.data, 1, bytes.length, file);
    fclose(file);
    return (int32_t)length;
}

void files_update(void)
{
    if (progress == WRITTEN || progress == FAILED) {
        core_fileWritten(progress == WRITTEN);
        progress = IDLE;
    } else if (progress == IDLE && core_fileJob() != core_Job_None) {
        progress = WRITING;
        LWP_SemPost(work);
    }
}

void files_stop(void)
{
    if (progress == WRITING) return;
    fatUnmount("sd:");
    fatUnmount("usb:");
}
