/* The main loop fills a ring of buffers, and ASND's callback hands them to one voice. */
#include <asndlib.h>
#include <gctypes.h>
#include <string.h>

#include "platform.h"

#define VOICE 0
/* ASND mixes 1,024 samples at a time, and can change buffer only once in doing so. */
#define FRAMES_A_BUFFER 2
/* One playing, one queued in ASND, one ready, and one that the DSP may still be reading. */
#define BUFFERS 4

static int16_t buffers[BUFFERS][FRAMES_A_BUFFER][core_SAMPLES_PER_FRAME] ATTRIBUTE_ALIGN(32);
static volatile uint32_t filled;
static volatile uint32_t queued;
static volatile uint32_t gaps;

/* This runs in an interrupt, whenever the voice has room for another buffer. ASND flushes the cache for it. */
static void queue_next(s32 voice)
{
    if (queued == filled) {
        if (!ASND_TestPointer(voice, buffers[(queued - 1) % BUFFERS])) gaps++;
    } else if (ASND_AddVoice(voice, buffers[queued % BUFFERS], sizeof buffers[0]) == SND_OK) {
        queued++;
    }
}

void audio_feed(void)
{
    if (filled != queued) return;
    for (int frame = 0; frame < FRAMES_A_BUFFER; frame++) {
        memcpy(buffers[filled % BUFFERS][frame], core_nextSamples().data, sizeof buffers[0][0]);
    }
    /* The samples must be in memory before the callback can see the new count. */
    __sync_synchronize();
    filled++;
}

void audio_start(void)
{
    ASND_Init();
    filled = queued = 1;
    audio_feed();
    ASND_SetVoice(VOICE, VOICE_MONO_16BIT, core_SAMPLE_RATE, 0, buffers[0], sizeof buffers[0], MAX_VOLUME, MAX_VOLUME, queue_next);
    ASND_Pause(0);
}

uint32_t audio_gaps(void)
{
    return gaps;
}

void audio_stop(void)
{
    if (filled == 0) return;
    ASND_StopVoice(VOICE);
    ASND_Pause(1);
    ASND_End();
}
