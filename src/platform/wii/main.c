#include <gccore.h>
#include <ogc/lwp_watchdog.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "platform.h"

/* A card that hangs must not keep the console from leaving or switching off. */
#define MOST_FRAMES_TO_LEAVE 300
/* The core gives up long before this, unless it is too broken even to count. */
#define MOST_TRIES_TO_RECOVER 1000
#define DATE_FRAMES 600

/* The Dolphin tests read these from the emulator's memory. Times are in microseconds. */
volatile struct {
    uint32_t frames;
    uint32_t dropped;
    uint32_t sound_gaps;
    uint32_t worst_frame;
    uint32_t worst_without_search;
    uint32_t worst_drawing;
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

/* Only the main thread calls the core, and never from an interrupt. */
static jmp_buf unwind;
static bool may_unwind;
static int32_t fault_line;
static const char *fault_file;

void core_fault(int line)
{
    if (!may_unwind) leave(EXIT_FAILURE);
    may_unwind = false;
    fault_line = line;
    fault_file = core_fault_file();
    longjmp(unwind, 1);
}

/* Returns false if the core faulted. A step must not attempt another. */
static bool attempt(void (*step)(void))
{
    if (setjmp(unwind)) return false;
    may_unwind = true;
    step();
    may_unwind = false;
    return true;
}

static void recover(void)
{
    core_recover(fault_line, (Uint8Array){(uint8_t *)fault_file, (int32_t)strlen(fault_file)});
}

static void survive(void (*step)(void))
{
    if (attempt(step)) return;
    for (int tries = 0; !attempt(recover); tries++) {
        if (tries == MOST_TRIES_TO_RECOVER) leave(EXIT_FAILURE);
    }
}

/* The console's clock keeps local time, which libogc passes off as universal. */
static void tell_date(void)
{
    const time_t now = time(NULL);
    struct tm date;
    if (gmtime_r(&now, &date)) core_setDate(date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

static void play(void)
{
    if (asked_to_leave) core_quit();
    if (timing.frames % DATE_FRAMES == 0) tell_date();
    input_read();
    core_update(video_rate());
}

static struct {
    bool searched;
    bool leaving;
    bool ended;
} said;

static void ask_core(void)
{
    said.searched = core_hasSearched();
    said.leaving = core_isLeaving();
    said.ended = core_hasEnded();
}

/* A fault ends only its own step, so that files, sound and the picture go on. */
static void run_frame(void)
{
    const u64 start = gettime();
    survive(play);
    survive(files_update);
    survive(audio_feed);
    const u64 fed = gettime();
    survive(core_draw);
    const u64 drawn = gettime();
    survive(video_upload);
    timing.upload = diff_usec(drawn, gettime());
    survive(ask_core);
    const uint32_t busy = diff_usec(start, gettime());
    timing.waiting = true;
    video_show();
    timing.waiting = false;

    timing.frames++;
    timing.sound_gaps = audio_gaps();
    if (diff_usec(fed, drawn) > timing.worst_drawing) timing.worst_drawing = diff_usec(fed, drawn);
    if (busy > timing.worst_frame) timing.worst_frame = busy;
    if (!said.searched && busy > timing.worst_without_search) timing.worst_without_search = busy;
    if (diff_usec(start, gettime()) > 1500000u / video_rate()) timing.dropped++;
}

/* Before the core has booted there is nothing to recover, and the notice can be done without. */
static bool wait_a_frame(void)
{
    if (attempt(core_drawWaiting)) attempt(video_upload);
    video_show();
    return !asked_to_leave;
}

static Saves saves;

static void boot(void)
{
    core_boot((int32_t)((u64)time(NULL) ^ gettime()), saves.can_write, saves.lengths[0], saves.lengths[1]);
}

int main(int count, char **arguments)
{
    if (!video_start()) return EXIT_FAILURE;
    SYS_SetResetCallback(on_reset);
    SYS_SetPowerCallback(on_power);
    input_start(on_remote_power);
    saves = files_start(count > 0 ? arguments[0] : NULL, wait_a_frame);
    survive(boot);
    survive(audio_feed);
    audio_start();

    for (int waited = 0; !said.ended && waited < MOST_FRAMES_TO_LEAVE; waited += asked_to_leave || said.leaving) run_frame();
    leave(EXIT_SUCCESS);
}
