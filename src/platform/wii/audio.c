/* The main loop fills a ring of buffers, and ASND's callback hands them to one voice. */
#include <asndlib.h>
#include <gccore.h>

#include "platform.h"

#define VOICE 0
/* ASND mixes 1,024 samples at a time, and can change buffer only once in doing so. It wants multiples of 32 bytes. */
#define BUFFER_SAMPLES 1040
/* Two buffers ready ride out a late frame. ASND holds two more, and the DSP may still be reading another. */
#define READY 2
#define BUFFERS 8

static int16_t buffers[BUFFERS][BUFFER_SAMPLES] ATTRIBUTE_ALIGN(32);
/* The voice starts on the first buffer, which is silent. */
static volatile uint32_t filled = 1;
static volatile uint32_t queued = 1;
static volatile uint32_t gaps;
static bool started;

/* This runs in an interrupt, whenever the voice has room for another buffer. ASND flushes the cache for it. */
static void queue_next(s32 voice)
{
    if (queued == filled) gaps++;
    else if (ASND_AddVoice(voice, buffers[queued % BUFFERS], sizeof buffers[0]) == SND_OK) queued++;
}

/* If the core faults, the buffer in hand is not counted, and is begun again next time. */
void audio_feed(void)
{
    static Int16Array source;
    static int32_t used;
    while (filled - queued < READY) {
        for (int i = 0; i < BUFFER_SAMPLES; i++) {
            if (used == source.length) {
                source = core_nextSamples();
                used = 0;
            }
            buffers[filled % BUFFERS][i] = source.data[used++];
        }
        /* The samples must be in memory before the callback can see the new count. */
        __sync_synchronize();
        filled++;
    }
}

void audio_start(void)
{
    ASND_Init();
    started = true;
    ASND_SetVoice(VOICE, VOICE_MONO_16BIT, core_SAMPLE_RATE, 0, buffers[0], sizeof buffers[0], MAX_VOLUME, MAX_VOLUME,
                  queue_next);
    ASND_Pause(0);
}

uint32_t audio_gaps(void)
{
    return gaps;
}

void audio_stop(void)
{
    if (!started) return;
    /* ASND_End would wait without limit for the DSP, which an old Dolphin does not run. Leaving resets it anyway. */
    AUDIO_StopDMA();
    AUDIO_RegisterDMACallback(NULL);
}
