#include <gccore.h>
#include <ogc/lwp_watchdog.h>
#include <stdlib.h>
#include <time.h>

#include "platform.h"

/* A card that hangs must not keep the console from switching off. */
#define MOST_FRAMES_TO_LEAVE 300

/* The Dolphin tests read these from the emulator's memory. Times are in microseconds. */
volatile struct {
    uint32_t frames;
    uint32_t dropped;
    uint32_t sound_gaps;
    uint32_t worst_frame;
    uint32_t worst_without_search;
    uint32_t upload;
    /* While this is set, the core is at rest and safe to read. */
    uint32_t waiting;
} timing;

/* These are set in interrupts, where nothing else may be done. */
static volatile bool asked_to_leave;
static volatile bool asked_to_power_off;

static void on_reset(u32 interrupt, void *context)
{
    (void)interrupt;
    (void)context;
    asked_to_leave = true;
}

static void on_power(void)
{
    asked_to_power_off = true;
    asked_to_leave = true;
}

static void on_remote_power(int32_t port)
{
    (void)port;
    on_power();
}

static _Noreturn void leave(int status)
{
    audio_stop();
    input_stop();
    video_stop();
    if (asked_to_power_off) SYS_ResetSystem(SYS_POWEROFF, 0, 0);
    exit(status);
}

/* The last save is still good, so the safe course is to go back to the loader. */
enum { DATE_FRAMES = 600 };

void core_fault(int line)
{
    (void)line;
    leave(EXIT_FAILURE);
}

/* The console's clock keeps local time, which libogc passes off as universal. */
static void tell_date(void)
{
    const time_t now = time(NULL);
    struct tm date;
    if (gmtime_r(&now, &date)) core_setDate(date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

static void run_frame(void)
{
    const u64 start = gettime();
    if (timing.frames % DATE_FRAMES == 0) tell_date();
    input_read();
    core_update(video_rate());
    files_update();
    audio_feed();
    core_draw();
    const u64 drawn = gettime();
    video_upload();
    timing.upload = diff_usec(drawn, gettime());
    const uint32_t busy = diff_usec(start, gettime());
    timing.waiting = true;
    video_show();
    timing.waiting = false;

    timing.frames++;
    timing.sound_gaps = audio_gaps();
    if (busy > timing.worst_frame) timing.worst_frame = busy;
    if (!core_hasSearched() && busy > timing.worst_without_search) timing.worst_without_search = busy;
    if (diff_usec(start, gettime()) > 1500000u / video_rate()) timing.dropped++;
}

static bool wait_a_frame(void)
{
    core_drawWaiting();
    video_upload();
    video_show();
    return !asked_to_leave;
}

static void boot(const char *program)
{
    static const char *saves[2];
    for (int32_t slot = 0; slot < 2; slot++) saves[slot] = (const char *)core_slotName(slot).data;
    const DriveSearch drive = drive_find(program, saves, wait_a_frame);
    int32_t lengths[2];
    for (int32_t slot = 0; slot < 2; slot++)
        lengths[slot] = drive == DRIVE_FOUND ? files_load(slot) : drive == DRIVE_NONE ? core_NoFile_Missing : core_NoFile_NoDevice;
    core_boot((int32_t)((u64)time(NULL) ^ gettime()), drive == DRIVE_FOUND && files_start(), lengths[0], lengths[1]);
}

int main(int count, char **arguments)
{
    if (!video_start()) return EXIT_FAILURE;
    SYS_SetResetCallback(on_reset);
    SYS_SetPowerCallback(on_power);
    input_start(on_remote_power);
    boot(count > 0 ? arguments[0] : NULL);
    audio_start();

    for (int leaving = 0; !core_hasEnded() && leaving < MOST_FRAMES_TO_LEAVE; leaving += asked_to_leave) {
        if (asked_to_leave) core_quit();
        run_frame();
    }
    leave(EXIT_SUCCESS);
}
